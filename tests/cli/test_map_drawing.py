"""How a map is drawn in play."""
from PIL import Image

from tests.cli.maps import (BLUE, GREEN, MAGENTA, RED, YELLOW, MapTest, object_layer, png, properties, strip,
                            tile_layer, tiled_map, tileset)


def meadow(legend=None, row="", **fields):
    """As large as the screen; the hero starts on the third tile of `row`."""
    rows = ["." * 20] * 15
    rows[2] = row.ljust(20, ".")
    return {"tileset": "colors", "legend": legend or {}, "rows": rows, **fields}


class DrawingTest(MapTest):
    def setUp(self):
        super().setUp()
        self.write("pictures/hero.png", png(Image.new("RGB", (64, 48), MAGENTA)))

    def test_scrolling_by_fractions_of_a_pixel_shows_no_seam(self):
        atlas = Image.new("RGB", (56, 56), RED)
        atlas.paste(GREEN, (20, 20, 36, 36))
        self.write("pictures/colors.png", png(atlas))
        self.write("pictures/hero.png", png(Image.new("RGBA", (64, 48))))
        self.write("project.json", {"start": {"map": "room", "x": 12, "y": 9}, "hero": {"speed": 37}})
        content = tiled_map(tile_layer([[5] * 40] * 30), tilesets=[tileset(margin=2, spacing=2)],
                            backgroundcolor="#ff00ff")
        self.expect_in_play(content, """
            for _ = 1, 90 do hold(1, "right", "down") expect(count_pixels(GREEN), 320 * 240) end
            expect(camera.position() > 50, true)""")

    def assert_sorts_by_feet(self, content):
        """`content` shows something yellow, 16 x 32, that stands on the tile 2, 2."""
        self.expect_in_play(content, """
            for y = 2400, 5200, 100 do
              V.y = y
              wait(2)
              expect(pixel(40, math.min(y // 100, 47)), y < 4000 and YELLOW or MAGENTA, "at " .. y)
            end
            picture.rect(9, 0, 0, 64, 64, { color = BLUE })
            expect(count_pixels(BLUE), 64 * 64)""")

    def test_the_hero_passes_behind_and_before_what_is_tall(self):
        self.write("pictures/tree.png", png(strip([YELLOW], 16, 32)))
        sets = [tileset(tiles=[{"id": 3, "properties": properties(foot=0)}]),
                tileset(firstgid=5, image="../pictures/tree.png", tileheight=32),
                tileset(firstgid=6, tiles=[{"id": 3, "properties": properties(foot=1)}])]
        ground = tile_layer([[1] * 20] * 15)

        def column(top, bottom):
            return tile_layer([[0, 0, gid] + [0] * 17 for gid in [0, top, bottom] + [0] * 12])

        for layer in (column(0, 5), column(9, 4), object_layer({"gid": 5, "x": 32, "y": 48})):
            self.assert_sorts_by_feet(tiled_map(ground, layer, tilesets=sets))
        self.write("pictures/colors.png", png(strip([GREEN, YELLOW], 16, 32)))
        self.assert_sorts_by_feet(meadow({"T": {"tile": 1, "h": 2, "under": "."}}, "..T"))

    def test_a_layer_or_a_tile_can_lie_over_the_hero(self):
        check = "expect(pixel(40, 40), BLUE) hold(20, 'right') expect(count_pixels(MAGENTA), 256)"
        self.expect_in_play(meadow({"b": {"tile": 2, "level": "over"}}, "..b"), check)
        roof = {"rows": [row.replace(".", " ") for row in meadow(row="..b")["rows"]]}
        blank = {"rows": [" " * 20] * 15, "level": "over"}
        self.expect_in_play(meadow({"b": 2}, layers=[blank, roof]), check)

    def test_tiles_animate_by_frames_or_by_tileds_milliseconds(self):
        check = """
            local seen = {}
            for _ = 1, 36 do wait(1) seen[pixel(0, 32)] = (seen[pixel(0, 32)] or 0) + 1 end
            expect(seen[RED], %d) expect(seen[BLUE], %d)"""
        self.expect_in_play(meadow({"~": {"frames": [1, 2], "frame_time": 3}}, "~"), check % (18, 18))
        frames = [{"tileid": 1, "duration": 100}, {"tileid": 2, "duration": 200}]
        content = tiled_map(tile_layer([[1] * 20] * 15),
                            tilesets=[tileset(tiles=[{"id": 0, "animation": frames}])])
        self.expect_in_play(content, check % (12, 24))

    def test_colors_cycle(self):
        self.expect_in_play(meadow(row="#", cycle="#c80000 #0000c8, #dcdc00", cycle_frames=1), """
            local after = { [RED] = BLUE, [BLUE] = YELLOW, [YELLOW] = RED }
            for _ = 1, 4 do
              local before = pixel(0, 32)
              wait(1)
              expect(pixel(0, 32), after[before]) expect(pixel(0, 0), GREEN)
            end""")

    def test_a_foreground_scrolls_at_three_to_two(self):
        self.write("pictures/post.png", png(strip([BLUE], 1, 240)))
        post = {"image": "post", "level": "over", "parallax": 1.5, "offset": [300, 0]}
        self.expect_in_play({"tileset": "colors", "rows": ["." * 60] * 15, "layers": [post]}, """
            expect(pixel(300, 0), BLUE)
            V.x = 26000
            wait(2)
            expect(camera.position(), 100) expect(pixel(150, 0), BLUE)""")

    def test_tileds_parallax_is_measured_from_the_middle_of_the_screen(self):
        sky = {"type": "imagelayer", "image": "../pictures/colors.png", "parallaxx": 0.5}
        self.expect_in_play(tiled_map(sky, width=20, height=15),
                            "expect(pixel(79, 0), 0) expect(pixel(80, 0), GREEN)")

    def test_water_drifts_under_a_hole_in_the_ground(self):
        water = {"image": "colors", "repeat": True, "drift_x": -200}
        self.expect_in_play(meadow(row="    " * 4, behind=[water]), """
            local before = pixel(100, 40)
            wait(8)
            expect(pixel(84, 40), before) expect(pixel(100, 40) ~= before, true)
            expect(count_pixels(RED), 4 * 256) expect(count_pixels(GREEN, 0, 48, 320, 192), 320 * 192)""")

    def test_every_tile_object_in_view_is_found_whatever_its_size(self):
        things = [{"gid": 2, "x": x * 40, "y": y * 40 + 16} for x in range(50) for y in range(50)]
        things.append({"gid": 3, "x": 0, "y": 1010, "width": 2000, "height": 1010})
        content = tiled_map(object_layer(*reversed(things), draworder="index"), width=125, height=125)
        whole = self.render(content)
        self.assertEqual((whole == RED).all(axis=2).sum(), 2500 * 256)
        self.assertEqual(tuple(whole[1009, 1999]), BLUE)
        for x, y in ((125, 130), (1283, 1001)):
            self.assertTrue((self.render(content, "--region", f"{x},{y},320,240") == whole[y:y + 240,
                                                                                           x:x + 320]).all())

    def test_changes_made_in_play_are_drawn(self):
        self.write("pictures/winter.png", png(strip([BLUE] * 4)))
        self.expect_in_play(meadow(), """
            map.set_tile(0, 0, "#") expect(pixel(0, 0), RED)
            map.set_tileset("winter") expect(pixel(0, 0), BLUE)
            map.set_layer("ground", { visible = false }) expect(pixel(0, 0), 0)
            map.set_panorama("colors") expect(pixel(112, 200), YELLOW)""")
