"""The hero against positions recorded from EasyRPG Player."""
import json

from tests.harness import ROOT, ProjectTest

DATA = ROOT / "tests" / "data"
HORIZONTAL = {-1: "left", 0: "", 1: "right"}
VERTICAL = {-1: "up", 0: "", 1: "down"}


class Traces(ProjectTest):
    def follow(self, pattern):
        paths = sorted(DATA.glob(f"traces/{pattern}"))
        self.assertEqual(len(paths), 3)
        for path in paths:
            with self.subTest(path.name):
                trace = json.loads(path.read_text())
                x, y = trace["start"]
                self.write("maps/room.json", {"rows": trace["rows"]})
                self.write("project.json", {
                    "start": {"map": "room", "x": x, "y": y},
                    "hero": {"size": trace["size"], "speed": trace["speed"]},
                    "budget": 10000,
                })
                keys = "".join(f"1 {HORIZONTAL[h]} {VERTICAL[v]}\n" for h, v, _, _ in trace["frames"])
                played = self.trace(keys, "input_h,input_v,x,y")
                self.assertEqual(len(played), len(trace["frames"]))
                for frame, (actual, expected) in enumerate(zip(played, trace["frames"])):
                    self.assertEqual(list(actual), expected, f"frame {frame}")

    def test_the_stock_engine_in_an_empty_room(self):
        self.follow("box-*.json")

    def test_two_passes_in_lua_among_rocks(self):
        self.write("scripts/walls.lua", (DATA / "two_passes.lua").read_text())
        self.follow("rocks-*.json")
