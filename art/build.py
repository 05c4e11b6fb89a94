"""Rebuilds every picture and sound of assets/ and examples/adventure/ from the sources beside this file."""
import builtin
from pixels import ART, save
from synth import build_score

ASSETS = ART.parent / "assets"


def save_all(grids, folder):
    for name, grid in grids.items():
        save(grid, folder / f"{name}.png")


if __name__ == "__main__":
    save(builtin.tiles(), ASSETS / "tiles.png")
    save_all(builtin.pictures(), ASSETS / "pictures")
    build_score(ART / "scores/builtin.txt", ASSETS / "audio")
