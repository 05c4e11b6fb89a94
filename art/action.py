"""The built-in sheets of the action kit."""
import numpy as np

from people import four_ways, in_action, walking
from pixels import GRIDS, blank, centered, compose, flip, paste, recolor, repeat, sheet, standing


def trail(first, last):
    """The arc that a blade leaves between two angles, in degrees clockwise from the right."""
    y, x = np.mgrid[:48, :48] - 23.5
    progress = (np.degrees(np.arctan2(y, x)) - first) / (last - first)
    depth = 22 - np.hypot(x, y)
    inside = (progress > 0) & (progress < 1) & (depth > 0) & (depth < 1 + progress * 7)
    return np.where(inside, np.where(depth < 1 + progress * 3, "w", "9"), ".")


def sword():
    slanted = GRIDS["blade_slanted"]
    swing = [paste(trail(-85, -48), slanted, 26, 7), paste(trail(-70, -4), GRIDS["blade"], 29, 21),
             paste(trail(-35, 42), slanted[::-1], 26, 26)]
    return sheet([[np.roll(np.rot90(right, -1), -3, 0), flip(right), right, np.rot90(right)]
                  for right in swing])


def hearts():
    full = GRIDS["heart"]
    empty = recolor(full, "wRrq", "sddK")
    return np.hstack([full, np.hstack([full[:, :5], empty[:, 5:]]), empty])


def burst(piece):
    """Four frames, one above the other, of four pieces flying apart."""
    height, width = piece.shape
    corners = [compose(8, 8, (piece, (8 - width) * (3 - step) // 3, (8 - height) * (3 - step) // 3))
               for step in range(4)]
    return np.vstack([sheet([[corner, flip(corner)], [corner[::-1], np.rot90(corner, 2)]])
                      for corner in corners])


def spitter():
    def row(feet, lift, cap="qrR"):
        return four_ways(*(compose(16, 16, (feet, 0, 14),
                                   (recolor(GRIDS[f"spitter_{way}"], "qrR", cap), 0, lift))
                           for way in ("down", "left", "up")))
    feet = GRIDS["spitter_feet"]
    return sheet([row(feet, 0), row(flip(feet), 1), row(feet, 2, "Roy")])


def platform():
    deck = repeat(GRIDS["planks"], 26, 24)
    return compose(32, 32, (blank(32, 32, "k"), 0, 0), (blank(30, 30, "d"), 1, 1), (blank(30, 28, "S"), 1, 1),
                   (blank(30, 1, "W"), 1, 1), (deck, 3, 3), (blank(26, 1, "b"), 3, 3))


def pictures():
    return {
        "hero_kit": sheet(walking("hero") + in_action()),
        "sword": sword(),
        "hearts": hearts(),
        "heart": centered(GRIDS["heart"], 16, 16),
        "puff": np.vstack([centered(GRIDS[f"puff_{step}"], 16, 16) for step in range(4)]),
        "shards": burst(GRIDS["shard"]),
        "slime": np.hstack([standing(GRIDS[f"slime_{step}"], 16, 16) for step in range(2)]),
        "bat": np.hstack([centered(GRIDS[f"bat_{step}"], 16, 16) for step in range(2)]),
        "spitter": spitter(),
        "pellet": centered(GRIDS["pellet"], 8, 8),
        "lift": platform(),
    }
