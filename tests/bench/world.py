#!/usr/bin/env python3
"""Time a hero who walks among many tile objects and zones. See docs/world.md.

usage: world.py RMRUN
"""
import sys
from types import SimpleNamespace

from run import measure

SIDE = 400
FRAMES = 2000
SCRIPTS = """
tile_object("grass", { hit = function(self) self:use() end })
zone("plot", { enter = function() V[1001] = V[1001] + 1 end })
"""


def workload(objects=0, zones=0):
    cells = "g" * objects + "." * (SIDE * SIDE - objects)
    plots = [{"name": "plot", "x": i % SIDE, "y": i // SIDE} for i in range(zones)]
    field = {
        "rows": [cells[y * SIDE:(y + 1) * SIDE] for y in range(SIDE)],
        "legend": {"g": {"tile": 6, "object": "grass", "used": "."}},
        "zones": plots,
    }
    files = {
        "project.json": {"start": {"map": "field", "x": 2, "y": 2}},
        "maps/field.json": field,
        "scripts/field.lua": SCRIPTS,
    }
    return SimpleNamespace(files=files, keys=f"{FRAMES} right", frames=FRAMES, arguments=[])


if __name__ == "__main__":
    for sizes in [{}, {"objects": 100_000}, {"zones": 5_000}, {"zones": 100_000}]:
        print(sizes or "empty", f"{measure(sys.argv[1], workload(**sizes))['update_us']:.1f} us")
