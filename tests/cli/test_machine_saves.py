"""Machines in saves that an update, or a text editor, has got at."""
import json

from tests.harness import ROOM, ProjectTest

SCRIPT = """
machine("door", { start = "shut", data = { %s }, states = { shut = {}, %s = {} } })
common("player", { trigger = "parallel", run = function()
  local door = find_event("door")
  if key("up") then door:become("open") door.data.knocks = 2 save_game(1) end
  if key("down") then load_game(1) end
  if key("left") then print(door.mode, door.data.knocks, door.data.added) end
end })
"""


class MachineSaves(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("maps/room.json", {"rows": ROOM, "events": [{"name": "door", "x": 9, "y": 9, "machine": "door"}]})
        self.write("scripts/door.lua", SCRIPT % ("", "open"))
        self.saves = self.folder / "saves"
        self.play("1 up\n3", "--save-dir", self.saves)

    def load(self):
        return self.play("1 down\n2\n1 left", "--save-dir", self.saves)

    def test_data_gains_the_fields_that_an_update_added(self):
        self.write("scripts/door.lua", SCRIPT % ("added = 7", "open"))
        self.assertEqual(self.load().stdout.split(), ["open", "2", "7"])

    def test_a_state_that_an_update_removed_starts_the_machine_afresh(self):
        self.write("scripts/door.lua", SCRIPT % ("", "ajar"))
        self.assertEqual(self.load().stdout.split(), ["shut", "nil", "nil"])

    def test_a_number_out_of_range_is_refused_by_name(self):
        file = self.saves / "save-1.json"
        save = json.loads(file.read_text())
        save["events"]["machines"][0]["speed_z"] = 1e12
        file.write_text(json.dumps(save))
        self.assertIn("machines[0].speed_z", self.load().stderr)
