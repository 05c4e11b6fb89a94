"""Faults in zones and camera settings, and used objects in a map that was edited after the save."""
from tests.harness import ROOM, START, ProjectTest


class ZoneFaults(ProjectTest):
    def zones(self, *zones):
        self.write("maps/room.json", {"rows": ROOM, "zones": zones})

    def test_a_tile_that_a_script_puts_down_gets_what_is_under_it(self):
        bush = {"tile": 4, "terrain": 20, "object": "bush", "under": "."}
        self.write("maps/room.json", {"rows": ["....."] * 5, "legend": {"*": bush}})
        self.write("scripts/bush.lua", 'tile_object("bush", {})')
        plant = 'map.set_tile(1, 1, "*") tiles.at(1, 1):restore() tiles.at(1, 1):use() print(map.tile(1, 1))'
        self.assertEqual(self.play(f"lua {plant} {plant}\n1").stdout.split(), [".", "."])

    def test_a_wrong_zone_is_named_with_its_cause(self):
        spot = {"x": 3, "y": 2}
        for zone, cause in [
            ({"polygon": [[1, 1], [2, 2]]}, "3 to 1000 corners"),
            ({"polygon": [[1, 1], [2], [3, 3]]}, "two numbers"),
            ({**spot, "w": 0}, "no width"),
            ({**spot, "flor": 1}, 'did you mean "floor"'),
            ({**spot, "floor": 10, "roof": 5}, "roof"),
            ({**spot, "teleport": {"map": "room"}}, "`x` and `y`"),
            ({**spot, "teleport": {"x": 99, "y": 1}}, "0 to 19"),
            ({**spot, "teleport": spot, "exit": spot}, "not both"),
        ]:
            with self.subTest(cause):
                self.zones({"name": "pad", **zone})
                self.assert_fault("maps/room.json", "pad", cause)

    def test_too_many_zones_around_one_are_refused(self):
        self.zones(*[{"x": 1, "y": 1}] * 200)
        self.assert_fault("limit of 100 zones around one")

    def test_a_teleport_to_nowhere_names_its_zone(self):
        self.zones({"name": "pad", "x": 3, "y": 2, "teleport": {"map": "cave", "x": 1, "y": 1}})
        message = self.play("20 right", status=1).stderr
        self.assertRegex(message, 'maps/room.json: the teleport "pad" at tile 3, 2: .*cave')

    def test_flat_properties_make_a_teleport(self):
        self.zones({"x": 3, "y": 2, "properties": {"teleport_x": 9, "teleport_y": 5}})
        self.assertEqual(self.trace("6 right", "tile_x,tile_y")[-1], (9, 5))

    def test_a_script_defined_twice_gives_both_places(self):
        self.write("scripts/a.lua", 'zone("pad", {})\nzone("pad", {})')
        self.assert_fault("scripts/a.lua:2", "already defined, at scripts/a.lua:1")

    def test_a_wrong_camera_property_names_the_map(self):
        self.write("maps/room.json", {"rows": ROOM, "properties": {"camera": "room"}})
        self.assert_fault("maps/room.json", "camera", '"rooms"')

    def test_the_project_chooses_the_camera_of_maps_that_do_not(self):
        self.write("project.json", {"start": START, "camera": "rooms"})
        self.write("scripts/a.lua", "on_enter(function() print(camera.mode()) end)")
        result = self.play("1")
        self.assertIn("rooms", result.stdout + result.stderr)


class EditedMap(ProjectTest):
    def garden(self, row):
        legend = {"*": {"object": "bush", "used": "."}, "p": {"object": "pot", "used": "."}}
        self.write("maps/room.json", {"rows": [row] + ["." * len(row)] * 3, "legend": legend})

    def run_script(self, body):
        self.write("scripts/a.lua", """
            common("steps", { trigger = "parallel", run = function()
              if key("action") then %s end
              if key("cancel") then for x = 0, map.width - 1 do print(map.tile(x, 0)) end end
            end })""" % body)
        result = self.play("1 action\n1\n1 cancel", "--save-dir", self.folder / "saves")
        return "".join((result.stdout + result.stderr).split())

    def test_used_objects_are_known_by_place_and_kind(self):
        self.garden("*****")
        self.assertEqual(self.run_script("for x = 1, 4 do tiles.at(x, 0):use() end save_game(1)"), "*....")
        self.garden("**p#***")
        self.assertEqual(self.run_script("load_game(1)"), "*.p#.**")
        self.garden("***")
        self.assertEqual(self.run_script("load_game(1)"), "*..")
