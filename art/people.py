"""Character sheets: four columns (down, left, right, up) of 16x24 cells, one row per pose."""
from pixels import GRIDS, compose, flip, paste, recolor, sheet

HAIR_AND_CLOTH = "rRo678y"
WAYS = "down", "left", "up"


def figure(head, body, legs):
    return compose(16, 24, (legs, 0, 21), (body, 0, 15), (head, 0, 3))


def four_ways(down, left, up):
    return [down, left, flip(left), up]


def walking(head):
    """The rows for standing, the left foot and the right foot."""
    down, left, up = (GRIDS[f"{head}_{way}"] for way in WAYS)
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


def in_action():
    """The rows that the action kit adds: strike, push, carry (three rows), jump, swim and hurt."""
    heads = [GRIDS[f"hero_{way}"] for way in WAYS]
    still = [GRIDS["legs"], GRIDS["legs_left"], GRIDS["legs"]]
    step = [GRIDS["legs_step"], GRIDS["legs_left_step"], GRIDS["legs_step"]]
    other_step = [flip(step[0]), still[1], flip(step[2])]

    def pose(body, legs, faces=heads):
        return [figure(head, GRIDS[f"body_{way}_{body}"], feet) for head, way, feet in zip(faces, WAYS, legs)]

    def carrying(legs):
        arms = (GRIDS["arms_raised"], 0), (GRIDS["arm_raised"], 3), (GRIDS["arms_raised"], 0)
        return [paste(cell, raised, x, 5) for cell, (raised, x) in zip(pose("reach", legs), arms)]

    bowed = [compose(16, 13, (head, 0, 1)) for head in heads]
    wincing = [head.copy() for head in heads]
    wincing[0][8:10, 4:12] = [list("kmmmmmmk"), list("mkkmmkkm")]
    wincing[1][8:10, 3:6] = [list("mmk"), list("kkm")]
    pushing = pose("reach", step, bowed)
    pushing[1] = pose("strike", step, bowed)[1]
    swimming = [compose(16, 24, (head, 0, 10), (GRIDS["ripple"], 0, 19)) for head in heads]
    return [four_ways(*row) for row in (
        pose("strike", step), pushing, carrying(still), carrying(step), carrying(other_step),
        pose("step", step), swimming, pose("reach", step, wincing))]
