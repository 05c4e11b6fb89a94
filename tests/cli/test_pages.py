"""Faults in events' pages."""
from tests.harness import ProjectTest


class Pages(ProjectTest):
    def test_a_wrong_field_names_its_event_and_page(self):
        self.write("events/room.lua", 'event("sign", { {}, [3] = { pictur = "guard" } })')
        self.assert_fault("events/room.lua:1", "pictur", "event sign, page 3")

    def test_a_machine_is_named_by_text(self):
        self.write("events/room.lua", 'event("sign", { { machine = 5 } })')
        self.assert_fault("events/room.lua:1", "machine", "event sign, page 1")

    def test_a_machine_s_frames_are_a_table(self):
        self.write("scripts/crab.lua", 'machine("crab", { frames = 5, states = { only = {} } })')
        self.assert_fault("scripts/crab.lua:1", "frames: table expected")
