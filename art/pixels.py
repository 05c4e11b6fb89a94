"""Pixel grids: reading them from pixels/*.px, putting them together, and writing them as PNG.

A grid is a two-dimensional numpy array of the characters of palette.txt.
"""
from pathlib import Path

import numpy as np
from PIL import Image

ART = Path(__file__).resolve().parent
CLEAR = "."


def lines_of(path):
    return [line for line in path.read_text().splitlines() if line and not line.startswith("#")]


PALETTE = {CLEAR: bytes(4)} | {
    line[0]: bytes.fromhex(line.split()[1].ljust(8, "f")) for line in lines_of(ART / "palette.txt")}


def blank(width, height, color=CLEAR):
    return np.full((height, width), color)


def flip(grid):
    return grid[:, ::-1]


def paste(target, grid, x, y):
    """Draws `grid` on `target`, in place; what falls outside is lost."""
    for (row, column), color in np.ndenumerate(grid):
        if color != CLEAR and 0 <= y + row < target.shape[0] and 0 <= x + column < target.shape[1]:
            target[y + row, x + column] = color
    return target


def compose(width, height, *layers):
    """A new grid made of (grid, x, y) layers, the lowest first."""
    target = blank(width, height)
    for layer in layers:
        paste(target, *layer)
    return target


def over(ground, grid):
    return paste(ground.copy(), grid, 0, 0)


def centered(grid, width, height):
    return compose(width, height, (grid, (width - grid.shape[1]) // 2, (height - grid.shape[0]) // 2))


def standing(grid, width, height, lift=0):
    """`grid` in the middle of the bottom of a cell."""
    return compose(width, height, (grid, (width - grid.shape[1]) // 2, height - grid.shape[0] - lift))


def recolor(grid, old, new):
    result = grid.copy()
    for before, after in zip(old, new):
        result[grid == before] = after
    return result


def outline(grid, color="k"):
    solid = np.pad(grid != CLEAR, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    return np.where(beside & (grid == CLEAR), color, grid)


def repeat(grid, width, height):
    return np.tile(grid, (height // grid.shape[0] + 1, width // grid.shape[1] + 1))[:height, :width]


def oval(width, height, color):
    y, x = np.mgrid[:height, :width]
    return np.where(((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 <= 1, color, CLEAR)


def sheet(rows):
    return np.vstack([np.hstack(row) for row in rows])


def save(grid, path):
    colors, indices = np.unique(grid, return_inverse=True)
    image = Image.fromarray(indices.reshape(grid.shape).astype(np.uint8), "P")
    image.putpalette(b"".join(PALETTE[color] for color in colors), "RGBA")
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)


def read_grids(path):
    for block in "\n".join(lines_of(path)).split("= ")[1:]:
        header, *rows = block.splitlines()
        name, *options = header.split()
        width = max(map(len, rows))
        grid = np.array([list(row.ljust(width, CLEAR)) for row in rows])
        if "mirror" in options:
            grid = np.hstack([grid, flip(grid)])
        yield name, outline(np.pad(grid, 1, constant_values=CLEAR)) if "outline" in options else grid


GRIDS = {name: grid for path in sorted(ART.glob("pixels/*.px")) for name, grid in read_grids(path)}
