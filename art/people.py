"""Character sheets: four columns (down, left, right, up) of 16x24 cells, one row per pose."""
from pixels import GRIDS, compose, flip, recolor, sheet

HAIR_AND_CLOTH = "rRo678y"


def figure(head, body, legs):
    return compose(16, 24, (legs, 0, 21), (body, 0, 15), (head, 0, 3))


def four_ways(down, left, up):
    return [down, left, flip(left), up]


def walking(head):
    """The rows for standing, the left foot and the right foot."""
    down, left, up = (GRIDS[f"{head}_{way}"] for way in ("down", "left", "up"))
    step, stride = GRIDS["legs_step"], GRIDS["legs_left_step"]
    return [
        four_ways(figure(down, GRIDS["body_down"], GRIDS["legs"]),
                  figure(left, GRIDS["body_left"], GRIDS["legs_left"]),
                  figure(up, GRIDS["body_up"], GRIDS["legs"])),
        four_ways(figure(down, GRIDS["body_down_step"], step),
                  figure(left, GRIDS["body_left_step"], stride),
                  figure(up, GRIDS["body_up_step"], step)),
        four_ways(figure(down, flip(GRIDS["body_down_step"]), flip(step)),
                  figure(left, GRIDS["body_left_back"], stride),
                  figure(up, flip(GRIDS["body_up_step"]), flip(step))),
    ]


def person(head, colors=HAIR_AND_CLOTH):
    return recolor(sheet(walking(head)), HAIR_AND_CLOTH, colors)
