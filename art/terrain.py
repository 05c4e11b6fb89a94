"""The adventure's 16 px tiles, outdoors and indoors."""
import numpy as np

from pixels import GRIDS, blank, compose, flip, oval, over, recolor, repeat, standing
from tileset import Tileset, bands

FLOOR, WATER, PIT, WALL = 1, 4, 5, 20
Y, X = np.mgrid[:16, :16]
# Both repeat with the tile, so edges meet.
RIPPLE = .6 * np.sin((X + Y) * np.pi / 8) + .5 * np.sin((X - Y) * np.pi / 4 + 1)
BLADES = np.array([0, 1.4, .3, -.8])[(X + Y) % 4] + RIPPLE * .8
GRASS = GRIDS["grass"]


def texture(name):
    return repeat(GRIDS[name], 16, 16)


def at_foot(ground, name):
    return over(ground, standing(GRIDS[name], 16, 16))


def path(distance, northness):
    return [bands(distance + BLADES * .6, GRIDS["dirt"], (1.4, GRASS), (2.4, "3"),
                  (3.4 + northness * .7, "e"))]


def shade(distance, _):
    return [bands(distance + BLADES * 1.3, recolor(GRASS, "345", "234"), (3, GRASS))]


def crops(distance, _):
    return [bands(distance + RIPPLE * .3, GRIDS["crops"], (.4, GRASS), (1.2, "3"), (2, "b"))]


def water(distance, northness):
    distance = distance + RIPPLE * .45
    bank = 2.4 + np.maximum(northness, 0) * 3.2
    return [bands(distance, np.roll(GRIDS["water"], sway, 1), (.6, GRASS), (1.5, "3"), (2.4, "2"),
                  (bank - 1.4, np.where(X % 5 == 0, "b", "c")), (bank, "b"),
                  (bank + .9, "7"), (bank + 1.3 + sway * .4, "w"), (bank + 2.1 + sway * .2, "9"))
            for sway in (0, 1, 2, 1)]


def outdoors():
    tiles = Tileset("outdoors", 24)
    tiles.add("grass", GRASS)
    tiles.add("lawn", blank(16, 16, "4"))
    for name in ("tuft", "mushrooms", "pebbles", "stump", "lily", "reeds"):
        tiles.add(name, compose(16, 16, (GRIDS[name], 0, 0)))
    for name, petals in (("daisies", "wy"), ("poppies", "Ry"), ("bluebells", "9w")):
        flowers = compose(16, 16, (recolor(GRIDS["flowers"], "wy", petals), 0, 0))
        nodding = over(np.where(flowers == "3", "3", "."), np.roll(recolor(flowers, "3", "."), 1, 1))
        tiles.add(name, flowers, nodding, milliseconds=600)
    tiles.add("bush", GRIDS["bush"], kind="bush", terrain=WALL, used=tiles.ids["stump"])
    tiles.add("fence", standing(GRIDS["fence"], 16, 16, 1), terrain=WALL)
    for half, cliff in enumerate(np.hsplit(GRIDS["cliff"], 2)):
        tiles.add(("cliff_top", half), over(cliff, GRIDS["cliff_top"]), terrain=WALL)
        tiles.add(("cliff", half), cliff, terrain=WALL)
        tiles.add(("cliff_foot", half), at_foot(cliff, "cliff_foot"), terrain=WALL)
    tiles.add("gravel", compose(16, 16, (recolor(GRIDS["pebbles"], "WSs3", "wece"), 0, 0)))
    falling = [np.roll(GRIDS["waterfall"], step * 4, 0) for step in range(4)]
    tiles.add("waterfall", *falling, milliseconds=90, terrain=WALL)
    tiles.add("spray", *(compose(16, 16, (np.roll(GRIDS["foam"], step * 4, 1), 0, step % 2))
                         for step in range(4)), milliseconds=120)
    deck = texture("bridge")
    deck = np.where(X % 4 == 3, "b", np.where((X * 5 + Y) % 13 == 0, "c", deck))
    tiles.add("bridge", deck, terrain=FLOOR)
    tiles.add("rail_north", compose(16, 16, (deck[:3], 0, 13), (GRIDS["rail"], 0, 9)), terrain=WALL)
    tiles.add("rail_south", compose(16, 16, (deck[:4], 0, 0), (blank(16, 2, "a"), 0, 4),
                                    (GRIDS["rail"], 0, 0),
                                    (blank(16, 3, "_"), 0, 7)), terrain=WALL)
    tiles.add("blocked", np.where((X == Y) | (X == 15 - Y), "r", "_"), terrain=WALL)
    tiles.add_terrain("path", path)
    tiles.add_terrain("shade", shade)
    tiles.add_terrain("crops", crops, radius=4)
    tiles.add_terrain("water", water, milliseconds=260, terrain=WATER)
    tiles.add("rock", compose(16, 16, (oval(16, 6, "_"), 0, 10), (GRIDS["rock"], 0, 3)), terrain=WALL)
    return tiles


def wall_top(colors):
    def paint(distance, _):
        joints = np.where((X % 8 == 7) | (Y % 8 == 7), "s", "S")
        rim = bands(distance, "k", (1, "k"), (2, "W"), (5, joints), (6, "d"), (7, "K"))
        return [recolor(rim, "WSsdK", colors)]
    return paint


def pit(distance, northness):
    depth = np.maximum(northness, 0)
    return [bands(distance, "k", (1, "T"), (1 + depth * 4, np.where(X % 4 == 0, "K", "d")),
                  (2 + depth * 4, "K"), (2 + depth * 6, np.where((X + Y) % 2, "K", "k")))]


def rug(distance, _):
    pattern = np.where(abs(X % 8 - 3.5) + abs(Y % 8 - 3.5) == 2, "r", "q")
    return [bands(distance, pattern, (1, "a"), (2, "r"), (3, "o"), (5, "r"))]


def pool(distance, northness):
    side = 3 + np.maximum(northness, 0) * 4
    return [bands(distance, recolor(np.roll(GRIDS["water"], sway, 1), "789", "678"), (1, "W"), (2, "S"),
                  (3, "s"),
                  (side, "d"), (side + 1, "6"), (side + 2, "8")) for sway in (0, 2)]


def mosaic():
    """A sun, four tiles wide."""
    y, x = np.mgrid[:64, :64] - 31.5
    distance, ray = np.hypot(x, y), abs(np.arctan2(y, x) / np.pi * 6 % 1 - .5) * 2
    sun = bands(distance, ".", (6, "U"), (9, "T"), (11, "u"), (12 + ray * 10, "T"), (13 + ray * 11, "t"),
                (26, "u"), (27, "U"), (29, "T"), (30, "t"), (31, "u"))
    return over(repeat(GRIDS["flagstone"], 64, 64), sun)


def add_ornaments(tiles):
    for name in ("bones", "rubble", "cobweb"):
        tiles.add(name, compose(16, 16, (GRIDS[name], 0, 0)))
    tiles.add("cobweb_right", flip(tiles.grids[-1]))
    for half in range(2):
        tiles.add(("banner", half), compose(16, 16, (GRIDS["banner"], 0, -16 * half)))
    tiles.add("brazier", *(compose(16, 16, (GRIDS["brazier"], 0, 9), (GRIDS[f"flame_{step}"], 4, 2))
                           for step in range(3)), milliseconds=120, terrain=WALL)
    sun = mosaic()
    for row, column in np.ndindex(4, 4):
        tiles.add(("mosaic", column, row), compose(16, 16, (sun, -16 * column, -16 * row)))


def indoors():
    tiles = Tileset("indoors", 16)
    floor, bricks = GRIDS["flagstone"], texture("bricks")
    tiles.add("floor", floor)
    for name in ("crack", "moss", "rune"):
        tiles.add(name, over(floor, GRIDS[name]))
    tiles.add("small_tiles", repeat(np.delete(np.delete(floor, range(4, 12), 0), range(4, 12), 1), 16, 16))
    tiles.add("shadow", compose(16, 16, (blank(16, 5, "_"), 0, 0)))
    tiles.add("bricks", bricks, terrain=WALL)
    tiles.add("bricks_foot", at_foot(bricks, "skirting"), terrain=WALL)
    tiles.add("vines", over(bricks, GRIDS["vines"]), terrain=WALL)
    lit = np.where(np.hypot(X - 7.5, Y - 6.5) < 8, recolor(bricks, "Kds", "abc"), bricks)
    tiles.add("torch", *(compose(16, 16, (lit, 0, 0), (GRIDS[f"flame_{step}"], 4, 1),
                                 (GRIDS["sconce"], 0, 10))
                         for step in range(3)), milliseconds=120, terrain=WALL)
    tiles.add("planks", recolor(texture("planks"), "fec", "cba"))
    plaster = compose(16, 16, (texture("plaster"), 0, 0), (blank(2, 16, "b"), 0, 0))
    tiles.add("plaster", plaster, terrain=WALL)
    tiles.add("plaster_foot", at_foot(plaster, "panelling"), terrain=WALL)
    tiles.add("window", compose(16, 16, (plaster, 0, 0), (GRIDS["window"], 2, 4)), terrain=WALL)
    tiles.add("plate", over(floor, GRIDS["plate"]), name="plate")
    tiles.add("moss_right", over(floor, flip(GRIDS["moss"])))
    tiles.add_terrain("wall", wall_top("WSsdK"), radius=2, terrain=WALL)
    tiles.add_terrain("beam", wall_top("ecbaa"), radius=2, terrain=WALL)
    tiles.add_terrain("pit", pit, radius=1, terrain=PIT)
    tiles.add_terrain("rug", rug, radius=1)
    tiles.add_terrain("pool", pool, radius=1, milliseconds=400, terrain=WALL)
    add_ornaments(tiles)
    return tiles
