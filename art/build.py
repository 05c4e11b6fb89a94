"""Rebuilds every picture and sound of assets/ and examples/adventure/ from the sources beside this file."""
import action
import adventure
import builtin
import scenery
import terrain
from pixels import ART, save
from synth import build_score
from tileset import write_collection

ASSETS = ART.parent / "assets"
ADVENTURE = ART.parent / "examples/adventure"


def save_all(grids, folder):
    for name, grid in grids.items():
        save(grid, folder / f"{name}.png")


if __name__ == "__main__":
    save(builtin.tiles(), ASSETS / "tiles.png")
    save_all(builtin.pictures() | action.pictures(), ASSETS / "pictures")
    build_score(ART / "scores/builtin.txt", ASSETS / "audio")
    for tileset in (terrain.outdoors(), terrain.indoors(), scenery.trees()):
        tileset.write(ADVENTURE / "tilesets")
    write_collection(ADVENTURE / "tilesets", "props", scenery.props())
    save_all(adventure.pictures(), ADVENTURE / "pictures")
    build_score(ART / "scores/adventure.txt", ADVENTURE / "audio")
