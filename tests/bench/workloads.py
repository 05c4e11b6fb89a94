"""The workloads that EasyRPG Player was measured on, as rmrun projects."""
import json
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

TWO_PASSES = Path(__file__).resolve().parent.parent / "data" / "two_passes.lua"


@dataclass
class Workload:
    name: str
    files: dict
    frames: int = 1100
    # EasyRPG Player 0.8.1's recorded median microseconds a frame, and how many times faster we aim to be.
    peer_update: float = 0
    update_target: float = 0
    peer_draw: float = 0
    draw_target: float = 0
    keys: str = ""


def last_json_line(command, **options):
    return json.loads(subprocess.check_output(command, **options).splitlines()[-1])


def rocks(width=20, height=15):
    """A walled room with a tenth of its floor turned to wall, and tile 10, 7 free."""
    rng = random.Random(1)

    def is_wall(x, y):
        return x in (0, width - 1) or y in (0, height - 1) or (rng.random() < 0.1 and (x, y) != (10, 7))

    return ["".join("#" if is_wall(x, y) else "." for x in range(width)) for y in range(height)]


def scatter(rows, count):
    free = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "." and (x, y) != (10, 7)]
    return random.Random(1).sample(free, count)


def project(rows=None, events=(), script="", files=None, **settings):
    return {
        "project.json": {"start": {"map": "room", "x": 10, "y": 7}, **settings},
        "maps/room.json": {"rows": rows or rocks(), "events": list(events)},
        "scripts/bench.lua": script,
        **(files or {}),
    }


def populated(side, count, lua="", **fields):
    rows = rocks(side, side)
    return project(rows, ({"x": x, "y": y, **fields} for x, y in scatter(rows, count)), lua)


def each_frame(body, before=""):
    return f'{before}\ncommon("bench", {{ trigger = "parallel", run = function()\n{body}\nend }})'


def wandering_keys(frames):
    rng = random.Random(1)
    lines = (
        f"{rng.randint(1, 40)} {rng.choice(['left', '', 'right'])} {rng.choice(['up', '', 'down'])}\n"
        for _ in range(frames // 10)
    )
    return "".join(lines)


def dot():
    image = Image.new("RGBA", (16, 16))
    image.putdata([(200, 55, 120, 255 * ((x - 7.5) ** 2 + (y - 7.5) ** 2 < 60)) for y in range(16) for x in range(16)])
    return {"pictures/dot.png": image}


def crowd(count, side):
    files = populated(side, count, 'picture.sheet("walker", { columns = 4, rows = 3 })',
                      picture="walker", move="random", speed=100)
    walker = Image.new("RGBA", (96, 96))
    walker.putdata([(90, 165, 118, 255 * (4 < x % 24 < 20 and y % 32 > 8)) for y in range(96) for x in range(96)])
    return {**files, "pictures/walker.png": walker}


def refresh(count):
    rows = rocks(200, 200)
    events = ({"x": x, "y": y, "script": f"e{i}"} for i, (x, y) in enumerate(scatter(rows, count), 1))
    pages = f'for i = 1, {count} do event("e" .. i, {{ {{}}, [3] = {{ when = {{ switch = 1000 + i }} }} }}) end'
    return project(rows, events, each_frame("for i = 1001, 1010 do S[i] = not S[i] end", pages))


PARALLEL = """event("count", { { trigger = "parallel", run = function()
  V[1300] = V[1300] + 1
  if V[1300] >= 1000000 then V[1300] = 0 end
end } })"""

PICTURES = """local x, y, show = V[1051], V[1052], picture.show
for id = 2, 1001 do
  x, y = (x + 37) % 317, (y + 23) % 239
  show(id, "dot", x, y)
end
V[1051], V[1052] = x, y"""

LOCALS = """local a, b = V[1301], 0
for _ = 1, 2000 do a = a * 75; a = a + 74; a = a % 65537; b = a end
V[1301], V[1300] = a, b"""

LITERAL = """local V = V
for _ = 1, 2000 do
  V[1301] = V[1301] * 75; V[1301] = V[1301] + 74; V[1301] = V[1301] % 65537; V[1300] = V[1301]
end"""

RANGES = """variables.apply(1001, 3000, "*", 75); variables.apply(1001, 3000, "+", 74)
variables.apply(1001, 3000, "%", 65537); variables.copy(3001, 1001, 2000)"""


def against_the_peer():
    keys = wandering_keys(20000)
    yield Workload("hero", project(), 20000, 18.4, 5, 69, 2, keys)
    yield Workload("hero, walls in Lua", project(script=TWO_PASSES.read_text()), 20000, 18.4, 2, keys=keys)
    yield Workload("crowd 1,000", crowd(1000, 200), 2100, 820, 10, 200, 4)
    yield Workload("crowd 5,000", crowd(5000, 200), 1100, 13900, 30, 910)
    yield Workload("crowd 50,000", crowd(50000, 640), 300)
    yield Workload("parallel 1,000", populated(200, 1000, PARALLEL, script="count"), 1100, 1150, 4)
    yield Workload("refresh 1,000", refresh(1000), 5100, 210, 25)
    yield Workload("pictures 1,000", project(script=each_frame(PICTURES), files=dot()), 1100, 850, 5, 460, 3)
    yield Workload("variables, locals", project(script=each_frame(LOCALS)), 1100, 280, 3)
    yield Workload("variables, literal", project(script=each_frame(LITERAL)), 1100, 280, 0.5)
    yield Workload("variables, by range", project(script=each_frame(RANGES)), 1100, 280)
