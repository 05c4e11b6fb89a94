"""Trees, houses and furniture: what is taller than a tile, and is sorted with the people."""
import numpy as np

from pixels import GRIDS, blank, compose, outline, oval, paste, recolor, repeat, standing
from tileset import Tileset


def foliage(width, height, lobes):
    """Round (x, y, radius) masses of leaves, the farthest first, lit from the upper left."""
    grid = blank(width, height)
    y, x = np.mgrid[:height, :width]
    leaves = repeat(GRIDS["leaves"], width, height).astype(int) - 4
    for middle_x, middle_y, radius in lobes:
        dx, dy = (x - middle_x) / radius, (y - middle_y) / radius
        light = 2.9 - dx * .55 - dy * 1.25 + leaves * .2 - y / height * 1.1
        shades = np.array(list("12345"))[light.astype(int).clip(0, 4)]
        grid = np.where(np.hypot(dx, dy) < 1 + leaves * .3 / radius, shades, grid)
    return grid


def tree(crown):
    trunk = outline(np.pad(GRIDS["trunk"], 1, constant_values="."))
    return compose(48, 64, (oval(38, 14, "_"), 5, 50), (trunk, 13, 49), (outline(crown), 0, 10))


def pine_crown():
    grid = blank(48, 44)
    y, x = np.mgrid[:44, :48]
    across = x - 23.5
    for top, height, spread in ((20, 22, 18), (12, 19, 15), (6, 15, 11), (1, 11, 7)):
        down = (y - top + np.array([0, 1, 2, 1])[x % 4] + (across / spread) ** 2 * 3) / (height + 1)
        light = down * 2.7 - across / spread * .9 + (x % 4 == 0) * .3 - (down > .92) * 2
        inside = (down <= 1) & (abs(across) <= (y - top + 1) / height * spread * 1.2)
        grid = np.where(inside, np.array(list("1234"))[light.astype(int).clip(0, 3)], grid)
    return grid


def trees():
    oak = foliage(48, 44, [(13, 31, 9), (34, 31, 9), (24, 34, 8), (11, 22, 8), (36, 22, 8), (17, 13, 9),
                           (31, 13, 9), (24, 9, 7), (24, 23, 10)])
    tiles = Tileset("trees", 5, tileoffset={"x": -8, "y": 0})
    tiles.add("oak", tree(oak))
    tiles.add("old_oak", tree(recolor(oak, "12345", "11234")))
    tiles.add("pine", tree(pine_crown()))
    tiles.add("cherry", tree(recolor(oak, "12345", "pPviw")))
    tiles.add("maple", tree(recolor(oak, "12345", "qrRoy")))
    return tiles


def roof(width, colors):
    grid = repeat(GRIDS["shingles"], width, 36)
    y, x = np.mgrid[:36, :width]
    inward = np.minimum(x, width - 1 - x) - (35 - y) // 5
    grid = np.where((y > 23) & (grid == "R"), "r", grid)
    grid = np.select([inward < 0, (y == 0) | (inward == 0), (y < 3) | (inward < 3), (y == 3) | (inward == 3),
                      y == 33, y > 33], [".", "e", "c", "a", "c", "b"], grid)
    return outline(np.pad(recolor(grid, "qrR", colors), 1, constant_values="."))


def house(tiles_wide, colors):
    """Its door is in the middle tile."""
    width = tiles_wide * 16
    front = repeat(GRIDS["plaster"], width - 8, 32)
    for x in (0, width // 2 - 15, width // 2 + 4, width - 11):
        front[:, x:x + 3] = list("cba")
    front[7:9], front[:7] = "b", recolor(front[:7], "fwcb", "eeba")
    paste(front, repeat(GRIDS["footing"], width - 8, 6), 0, 26)
    for x in (width // 4 - 13, width * 3 // 4 - 9):
        paste(front, GRIDS["window"], x + (2 if x < width // 2 - 16 else -2) * (tiles_wide > 4), 12)
    return compose(width, 72, (blank(width, 8, "_"), 2, 64), (blank(width - 6, 33, "k"), 3, 38),
                   (front, 4, 38),
                   (GRIDS["house_door"], width // 2 - 8, 52), (roof(width - 2, colors), 0, 4),
                   (GRIDS["chimney"], width - 28, 0))


def props():
    return {
        "red_house": house(5, "qrR"),
        "blue_house": house(5, "678"),
        "hall": house(7, "utT"),
        "well": standing(GRIDS["well"], 32, 32),
        "beacon": standing(GRIDS["beacon"], 32, 32),
        "archway": standing(GRIDS["archway"], 48, 36),
        "barrel": standing(GRIDS["barrel"], 16, 17),
        "pillar": GRIDS["pillar"],
        "bed": GRIDS["bed"],
        "shelf": GRIDS["shelf"],
        "table": standing(GRIDS["table"], 32, 17),
    }
