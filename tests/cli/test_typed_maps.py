"""Maps typed by hand, and painted ones."""
from PIL import Image

from tests.cli.maps import BLACK, BLUE, GREEN, RED, YELLOW, MapTest, png, properties, strip, tileset
from tests.harness import ROOM


def room(legend=None, row="....", **fields):
    return {"tileset": "colors", "legend": legend or {}, "rows": [row, "....", "...."], **fields}


class TypedMapTest(MapTest):
    def test_a_legend_gives_any_character_a_tile_and_a_terrain(self):
        typed = room({"é": 2, "🌲": {"tile": 3, "terrain": 21}, "❤": {"terrain": 25}}, "é🌲❤\ufe0f#")
        self.assertEqual(self.cells(typed)[0], [BLUE, YELLOW, RED, RED])
        self.expect_terrains(typed, 1, 21, 25, 20)

    def test_a_letter_and_its_accent_are_one_character(self):
        self.assertEqual(self.cells(room({"e\u0301": 2, "e": 3}, "e\u0301e.#"))[0], [BLUE, YELLOW, GREEN, RED])

    def test_a_map_is_not_reached_by_a_path(self):
        self.write("scripts/a.lua", 'transfer("/room", 1, 1)')
        self.assert_fault("scripts/a.lua:1", '"/room" is no map\'s name')

    def test_a_missing_value_is_not_taken_for_the_end_of_the_file(self):
        for text, cause in ('{"rows": }', "expected a value"), ('{"x": NaN}', "expected a value"), \
                           ('{"rows": [}', "not valid JSON"), ('{"rows": [', "ends too early"):
            self.write("maps/room.json", text)
            self.assert_fault("maps/room.json:1", cause)

    def test_a_tile_shows_and_keeps_what_is_under_it(self):
        self.write("pictures/colors.png", png(strip([GREEN, RED, (0, 0, 0, 0)])))
        typed = room({"a": {"tile": 2, "under": "#"}, "b": 2, "c": {"tile": None, "terrain": 7}}, "abc ")
        self.assertEqual(self.cells(typed)[0], [RED, BLACK, BLACK, BLACK])
        self.expect_terrains(typed, 20, 1, 7, 1)

    def test_later_layers_cover_earlier_ones_except_at_spaces(self):
        typed = room({"b": 2}, layers=[{"rows": [" b #", "    ", "    "]}])
        self.assertEqual(self.cells(typed)[0], [GREEN, BLUE, GREEN, RED])

    def test_the_built_in_tiles_are_scaled_to_any_tile_size(self):
        small = self.render({"rows": [".#"]})
        large = self.render({"rows": [".#"], "tile_size": [32, 48]})
        self.assertTrue((large == small.repeat(3, axis=0).repeat(2, axis=1)).all())

    def test_a_tileset_from_tiled_brings_its_terrains(self):
        self.write("maps/set.tsj", tileset(tiles=[{"id": 2, "properties": properties(terrain=9)}]))
        self.expect_in_play(room({"~": 2}, "~...", tileset="set.tsj"), "expect(terrain_id(0, 0), 9)")

    def test_the_map_may_say_where_the_game_starts(self):
        self.write("project.json", {"start": {"map": "room"}})
        self.expect_in_play(room(start={"x": 3, "y": 1}), "expect(V.x, 5600) expect(V.y, 2400)")

    def test_each_fault_is_placed_and_explained(self):
        twins = [{"name": "a", "x": 0, "y": 0}, {"name": "a", "x": 1, "y": 0}]
        self.assert_refused(room(row="..é."), 'rows[0]: "é" at x = 2 is not in the legend')
        self.assert_refused(room(row="..."), "rows[1]: this row has 4 tiles, and the map's first has 3")
        self.assert_refused(room({"ab": 1}), "legend.ab: each key of a legend is one character")
        self.assert_refused(room({"a": 4}), "legend.a: the tileset has no tile 4")
        self.assert_refused(room({"a": {"tile": 3, "w": 2}}), "run off the tileset")
        self.assert_refused(room({"a": {"under": "z"}}), 'legend.a.under: "z" is not a character')
        self.assert_refused(room({"a": {"terain": 2}}), 'did you mean "terrain"')
        self.assert_refused(room(events=twins), 'events[1].name: events[0] is also named "a"')
        self.assert_refused(room(events=[{"x": 4, "y": 0}]), "events[0].x: expected a number from 0 to 3")
        self.assert_refused(room(layers=[{"rows": ["...."]}]), "this layer has 1 rows")
        self.assert_refused(room(layers=[{}]), 'either "rows" or an "image"')
        self.assert_refused(room(contents=[{"x": 1, "y": 1}] * 2), "given contents twice")
        self.assert_refused(room(cycle="#000000 blue"), "cycle: expected 2 to 32 colors")
        self.assert_refused(room(tile_size=32), "holds no tile of 32 x 32")
        self.assert_refused({"rows": []}, "at least one tile")
        self.assert_refused({"rows": ["." * 2001]}, "limit of 2000 x 2000")
        self.assert_refused({}, "rows: missing")
        self.assert_refused([], "expected an object")

    def test_a_name_in_the_wrong_case_gives_both_spellings(self):
        self.assert_refused(room(tileset="Colors"), "pictures/Colors.png", "pictures/colors.png")
        self.set_map({"rows": ROOM}).rename(self.project / "maps/Room.tmj")
        self.assert_fault("maps/room", "letter case matters", "maps/Room.tmj")

    def test_two_files_cannot_be_one_map(self):
        self.write("maps/room.tmx", "<map/>")
        self.assert_fault("maps/room.json and maps/room.tmx")


class PaintedMapTest(MapTest):
    def paint(self, mask, **fields):
        self.write("pictures/town.png", png(Image.new("RGB", (60, 40), GREEN)))
        self.write("pictures/mask.png", png(mask))
        return {"image": "town", "mask": "mask", **fields}

    def test_most_of_a_cell_decides_its_terrain(self):
        mask = Image.new("RGBA", (60, 40))
        mask.paste("black", (0, 0, 11, 8))
        mask.paste("gray", (11, 0, 12, 8))
        mask.paste((3, 0, 250), (24, 0, 32, 8))
        mask.paste("black", (56, 0, 60, 8))
        self.expect_terrains(self.paint(mask, colors={"#0000ff": 3}), 20, 1, 1, 3, 1, 1, 1, 20)

    def test_the_hero_stops_flush_against_the_mask(self):
        mask = Image.new("RGB", (8, 5), "white")
        mask.paste("black", (5, 0, 6, 5))
        self.expect_in_play(self.paint(mask), """
            hold(30, "right")
            expect(V.x, 5 * 800 - V.hero_size)
            expect(count_pixels(GREEN) > 60 * 30, true)""")

    def test_faults_in_a_mask_are_explained(self):
        self.assert_refused(self.paint(Image.new("RGB", (60, 40), "red")), "#ff0000, at the pixel 0, 0")
        self.assert_refused(self.paint(Image.new("RGB", (9, 9))), "make it 60 x 40 like the image, or 8 x 5")
        self.assert_refused({"image": "town"}, "mask: missing")
