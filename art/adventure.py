"""The adventure's pictures."""
import numpy as np

from action import burst
from people import HAIR_AND_CLOTH, person
from pixels import GRIDS, blank, centered, compose, flip, oval, recolor, sheet, standing
from title import title


def portrait(name, colors, backdrop):
    return compose(48, 48, (oval(48, 48, "k"), 0, 0), (oval(46, 46, "e"), 1, 1),
                   (oval(42, 42, backdrop), 3, 3),
                   (recolor(GRIDS[f"face_{name}"], HAIR_AND_CLOTH, colors), 8, 8), (plaque(), 5, 39))


def plaque():
    return compose(38, 7, (blank(38, 7, "k"), 0, 0), (blank(36, 5, "c"), 1, 1), (blank(36, 3, "e"), 1, 1),
                   (blank(34, 1, "f"), 2, 1))


def warden():
    """The head asleep, awake and dazed; the jaw and the fists are pictures of their own."""
    def with_eyes(colors):
        head = GRIDS["warden"].copy()
        head[19:23, 6:42] = recolor(head[19:23, 6:42], "rRoyw", colors)
        return head
    return np.hstack([with_eyes(colors) for colors in ("kKKKK", "rRoyw", "789ww")])


def teleporter():
    def frame(step):
        y, x = np.mgrid[:24, :24] - 11.5
        distance = np.hypot(x, y)
        swirl = (np.arctan2(y, x) / np.pi * 4 + distance * .55 + step) % 4
        return np.select([distance > 12, distance > 11, distance > 9, distance > 8, distance < 2],
                         [".", "k", np.where(y < 0, "W", "s"), "p", "w"],
                         np.array(list("pPvi"))[swirl.astype(int)])
    return np.hstack([frame(step) for step in range(4)])


def cloud_shadows():
    """A picture that repeats."""
    y, x = np.mgrid[:384, :384] * np.pi / 192
    cover = (np.sin(x + 1) * np.sin(2 * y) + .7 * np.sin(2 * x + y) + .35 * np.sin(3 * x - 4 * y)
             + .16 * np.sin(9 * x + 2) * np.sin(11 * y) + .07 * np.sin(23 * x + 17 * y))
    return np.where(cover > .65, "_", ".")


def cloud():
    grid = blank(112, 52)
    y, x = np.mgrid[:52, :112]
    for middle_x, middle_y, radius in ((42, 16, 15), (66, 20, 14), (24, 27, 13), (86, 29, 12), (9, 35, 7),
                                       (102, 35, 7), (68, 37, 12), (44, 36, 14)):
        dx, dy = (x - middle_x) / radius / 1.25, (y - middle_y) / radius
        grid = np.where(np.hypot(dx, dy) < 1, np.where(np.hypot(dx + .15, dy + .3) < 1, "w", "W"), grid)
    return grid


def clouds():
    """What floats between the camera and the field, far apart in a picture that repeats."""
    return compose(560, 440, (cloud(), 10, 20), (flip(cloud()), 64, 42), (flip(cloud()), 330, 150),
                   (cloud(), 170, 320))


def pictures():
    treasures = [GRIDS[name] for name in ("arrow", "arrows", "scroll", "blade_slanted", "glove", "boots",
                                          "key",
                                          "big_heart", "flippers")]
    fires = [GRIDS["fire_0"], GRIDS["fire_1"], flip(GRIDS["fire_0"]), flip(GRIDS["fire_1"])]
    hen = [standing(GRIDS[f"hen_{step}"], 16, 16) for step in (0, 1, 0)]
    owl = GRIDS["owl"]
    return {
        "title": title(),
        "fisher": person("hero", "Kds234f"),
        "child": person("girl", "eoytTUi"),
        "hen": sheet([[pose, pose, flip(pose), flip(pose)] for pose in hen]),
        "face_elder": portrait("elder", "rRopPve", "t"),
        "face_guard": portrait("guard", "rRodsSr", "7"),
        "face_villager": portrait("girl", "bceqrRw", "2"),
        "face_fisher": portrait("fisher", HAIR_AND_CLOTH, "7"),
        "face_child": portrait("girl", "eoytTUi", "P"),
        "treasures": np.hstack([centered(treasure, 16, 16) for treasure in treasures]),
        "fire": np.hstack(fires),
        "leaves": burst(GRIDS["leaf"]),
        "owl": owl,
        "gate": GRIDS["gate"],
        "locked_gate": compose(32, 24, (GRIDS["gate"], 0, 0), (GRIDS["lock"], 10, 8)),
        "teleporter": teleporter(),
        "warden": warden(),
        "warden_jaw": GRIDS["warden_jaw"],
        "warden_fist": np.hstack([flip(GRIDS["fist"]), GRIDS["fist"]]),
        "clouds": clouds(),
        "cloud_shadows": cloud_shadows(),
    }
