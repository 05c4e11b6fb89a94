"""The tiles and pictures that every project gets."""
import numpy as np

from people import person
from pixels import GRIDS, over, repeat, standing


def tiles():
    grass = GRIDS["grass"]
    return np.hstack([
        grass, GRIDS["wall"], GRIDS["water"], over(GRIDS["wall"], GRIDS["door"]), over(grass, GRIDS["bush"]),
        GRIDS["dirt"], over(grass, GRIDS["flowers"]), repeat(GRIDS["planks"], 16, 16), GRIDS["flagstone"],
        over(grass, standing(GRIDS["rock"], 16, 16, 1))])


def pictures():
    stills = ("sign", "chest", "chest_open", "door", "pot", "block", "bush", "rock")
    return {name: standing(GRIDS[name], 16, 16) for name in stills} | {
        "hero": person("hero"),
        "villager": person("girl", "bceqrRw"),
        "guard": person("guard", "rRodsSr"),
        "elder": person("elder", "rRopPve"),
    }
