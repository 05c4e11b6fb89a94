"""Maps as Tiled saves them."""
import base64
import gzip
import struct
import zlib

import numpy
from PIL import Image

from tests.cli.maps import (BLACK, BLUE, FLIP_X, FLIP_Y, GREEN, RED, TRANSPOSE, YELLOW, MapTest, object_layer,
                            png,
                            properties, strip, tile_layer, tiled_map, tileset, tmx)

FIELD = [[1] * 6] * 4


def zstd_stored(data):
    """A Zstandard frame of one raw block."""
    return b"\x28\xb5\x2f\xfd\x20" + bytes([len(data)]) + (len(data) << 3 | 1).to_bytes(3, "little") + data


def packed(data, compression):
    pack = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd_stored}[compression]
    return base64.b64encode(pack(data)).decode()


def field_with(*objects, **fields):
    return tiled_map(tile_layer(FIELD), object_layer(*objects), **fields)


class DrawingTest(MapTest):
    def test_every_encoding_gives_the_same_cells(self):
        gids = [1, 2, 0, 4 | FLIP_X]
        expected = [[GREEN, RED], [BLACK, YELLOW]]
        layer = '<layer name="a" width="2" height="2"><data %s>\n%s\n</data></layer>'
        maps = [tiled_map(tile_layer([gids[:2], gids[2:]])),
                tiled_map(tile_layer([[1.0, 2.0], [0.0, 4.0]])),
                tmx(layer % ('encoding="csv"', "1,2,\r\n0,4")),
                tmx(layer % ("", '<tile gid="1"/><tile gid="2"/><tile/><tile gid="4"/>'))]
        for compression in ("", "zlib", "gzip", "zstd"):
            data = packed(struct.pack("<4I", *gids), compression)
            maps.append(tiled_map(tile_layer([[0, 0]] * 2, data=data, encoding="base64",
                                             compression=compression)))
            maps.append(tmx(layer % (f'encoding="base64" compression="{compression}"', data)))
        for content in maps:
            self.assertEqual(self.cells(content), expected, content)

    def test_flips_come_after_the_transposition(self):
        tile = numpy.random.default_rng(1).integers(0, 256, (16, 16, 3), dtype=numpy.uint8)
        self.write("pictures/colors.png", png(Image.fromarray(tile)))
        drawn = self.render(tiled_map(tile_layer([[1 | FLIP_X, 1 | FLIP_Y, 1 | TRANSPOSE | FLIP_X]])))
        self.assertTrue((drawn == numpy.hstack([tile[:, ::-1], tile[::-1], numpy.rot90(tile, -1)])).all())

    def test_an_infinite_map_starts_at_its_first_square_with_a_tile(self):
        body = """<layer name="a"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">2,3</chunk>
                  <chunk x="99" y="0" width="1" height="1">0</chunk></data></layer>
                  <layer><data encoding="csv"/></layer>
                  <objectgroup><object id="1" type="event" x="-8" y="-8"><point/></object></objectgroup>"""
        endless = tmx(body, 'width="5" height="5" infinite="1"')
        self.assertEqual(self.cells(endless)[15], [BLACK] * 14 + [RED, BLUE])
        self.assertEqual(tuple(self.render(endless, "--region", "-1,-1,1,1")[0, 0]), BLUE)
        self.expect_in_play(endless, "expect(event_id(15, 15), 1)")

    def test_groups_pass_on_offset_opacity_tint_and_visibility(self):
        inner = tile_layer([[4]], offsetx=1, opacity=0.5, tintcolor="#ff8080")
        hidden = {"type": "group", "visible": False, "layers": [tile_layer([[2]])]}
        group = {"type": "group", "offsetx": 2, "opacity": 0.5, "tintcolor": "#ffff00",
                 "layers": [inner, hidden]}
        drawn = self.render(tiled_map(group, width=1, height=1))
        self.assertEqual(drawn.shape, (16, 19, 3))
        self.assertEqual(tuple(drawn[0, 2]), BLACK)
        numpy.testing.assert_allclose(drawn[0, 3], (55, 28, 0), atol=1)

    def test_a_collection_may_have_gaps_and_parts_of_images(self):
        tiles = [{"id": 7, "image": "../pictures/colors.png", "x": 32, "y": 0, "width": 16, "height": 16},
                 {"id": 2, "image": "../pictures/colors.png", "x": 16, "y": 0, "width": 4, "height": 4}]
        collection = {"firstgid": 1, "tiles": tiles, "tilerendersize": "grid"}
        self.assertEqual(self.cells(tiled_map(tile_layer([[8, 3]]), tilesets=[collection])), [[BLUE, RED]])

    def test_tile_objects_follow_their_alignment_size_and_rotation(self):
        things = object_layer({"gid": 2, "x": 16, "y": 0, "width": 32, "height": 16, "rotation": 90})
        content = tiled_map(things, width=2, height=2, tilesets=[tileset(objectalignment="topleft")])
        self.assertEqual(self.cells(content), [[RED, BLACK], [RED, BLACK]])

    def test_an_image_layer_repeats_and_has_a_clear_color(self):
        body = '<imagelayer repeatx="1"><image source="../pictures/colors.png" trans="c80000"/></imagelayer>'
        self.assertEqual(self.cells(tmx(body, 'width="6" height="2"')),
                         [[GREEN, BLACK, BLUE, YELLOW, GREEN, BLACK], [BLACK] * 6])

    def test_render_needs_no_project_file_and_refuses_a_huge_image(self):
        (self.project / "project.json").unlink()
        self.assertEqual(self.cells(tiled_map(tile_layer([[3]]))), [[BLUE]])
        result = self.rmrun("render", self.project, "maps/room.json", "out.png", "--region", "0,0,9000,1",
                            status=1)
        self.assertIn("limit of 8192", result.stderr)


class PlayingTest(MapTest):
    def test_terrain_comes_from_tiles_layers_and_shapes(self):
        tiles = [{"id": 2, "properties": properties(terrain=5)}]
        content = tiled_map(
            tile_layer([[1, 3, 3, 1, 1, 0]] + FIELD[1:]),
            tile_layer([[0, 0, 2, 0, 0, 0]] + [[0] * 6] * 3, name="Collision", visible=False),
            object_layer({"x": 50, "y": 0, "width": 20, "height": 14}, name="collision"),
            tilesets=[tileset(tiles=tiles)], properties=properties(terrain=2))
        self.expect_terrains(content, 2, 5, 20, 20, 2, 2)

    def test_objects_become_events_zones_contents_and_the_start(self):
        self.write("project.json", {"start": {"map": "room"}})
        self.write("scripts/all.lua", """
            event("greet", { function(self) V[1001] = self.properties.gold end })
            zone("pond", { enter = function() S[1001] = true end })
            tile_object("chest", { action = function(it) V[1002] = it.contents.gold it:use() end })""")
        chest = {"id": 3, "type": "chest", "properties": properties(used=2, terrain=20)}
        content = tiled_map(tile_layer([[1, 4, 1, 1, 1, 1]] + FIELD[1:]), object_layer(
            {"type": "start", "x": 24.5, "y": 24, "point": True},
            {"id": 40, "x": 16, "y": 32, "width": 16, "height": 16,
             "properties": properties(script="greet", solid=True, gold=7)},
            {"class": "Zone", "name": "pond", "x": 48, "y": 8, "width": 32, "height": 32, "ellipse": True},
            {"type": "contents", "x": 20, "y": 4, "point": True, "properties": properties(gold=9)},
            {"type": "ForAnotherEngine", "properties": properties(script="missing.lua")},
        ), tilesets=[tileset(tiles=[chest])])
        self.expect_in_play(content, """
            expect(V.x, 2450) expect(event_id(1, 2), 40)
            hold(9, "down") press("action") expect(V[1001], 7)
            hold(9, "up") press("action") expect(V[1002], 9) expect(terrain_id(1, 0), 1)
            hold(25, "right") expect(S[1001], true)""")

    def test_a_template_gives_its_tile_class_and_properties(self):
        self.write("sets/other.tsx", """<tileset name="1" tilewidth="16" tileheight="16">
            <image source="../pictures/colors.png"/></tileset>""")
        self.write("sets/npc.tx", """<template><tileset firstgid="1" source="other.tsx"/>
            <object name="npc" type="event" gid="4" width="16" height="16"><properties>
             <property name="a" type="int" value="1"/><property name="b" type="int" value="2"/>
             <property name="text">two\nlines &amp; é</property>
             <property name="deep" type="class">
              <properties><property name="on" type="bool" value="true"/></properties>
             </property>
            </properties></object></template>""")
        self.write("scripts/npc.lua", """event("npc", { function(self)
            local p = self.properties
            S[1001] = p.a == 1 and p.b == 3 and p.text == "two\\nlines & é" and p.deep.on
            self:erase()
        end })""")
        instance = {"template": "../sets/npc.tx", "x": 32, "y": 64, "properties": properties(b=3)}
        self.expect_in_play(field_with(instance), """
            hold(9, "down") expect(V.y, 4800 - V.hero_size) expect(count_pixels(YELLOW), 256)
            press("action") expect(S[1001], true) expect(count_pixels(YELLOW), 0)""")


class FaultTest(MapTest):
    def test_each_fault_is_placed_by_the_name_that_tiled_shows(self):
        start = {"type": "start", "x": 1, "y": 1}
        pad = {"type": "zone", "name": "pad", "width": 9, "height": 9, "properties": properties(floor="high")}
        wet = tileset(tiles=[{"id": 1, "properties": properties(terrain="wet")}])
        self.assert_refused(field_with(orientation="isometric"), '"isometric" maps are not supported')
        self.assert_refused(tiled_map(tile_layer([[1, 9]])), 'layer "ground": the cell 1, 0 holds tile 9')
        self.assert_refused(tiled_map(tile_layer([[1, 1]], data=[1])), "holds 1 cells")
        self.assert_refused(field_with(start, start), "object 2: this map already has a start")
        self.assert_refused(field_with({"type": "event", "name": "far", "x": -9}), 'object 1 "far"',
                            "outside the map")
        self.assert_refused(field_with(pad), 'zone "pad"', "floor: expected a number")
        self.assert_refused(field_with(tilesets=[wet]),
                            'tileset "colors": tile 1: terrain: expected a number')
        self.assert_refused(tmx("<layer>"), "room.tmx:7: this is not valid XML")
        self.assert_refused("<svg/>", "not a map")
        self.assert_refused("<tileset/>", "is a tileset, not a map")

    def test_paths_stay_in_the_project_and_keep_their_case(self):
        self.write("maps/set.tsj", tileset(image="../pictures/Colors.png"))
        for source, *texts in (("../../set.tsx", "leaves the project"), ("C:/set.tsx", "leaves the project"),
                               ("Set.tsj", "maps/Set.tsj", "named maps/set.tsj"),
                               ("set.tsj", "pictures/Colors.png", "named pictures/colors.png"),
                               ("room.json", "not a tileset")):
            self.assert_refused(field_with(tilesets=[{"firstgid": 1, "source": source}]), *texts)

    def test_a_small_file_cannot_stand_for_a_huge_one(self):
        bomb = tile_layer([[0]], data=packed(bytes(20_000_000), "zlib"), encoding="base64",
                          compression="zlib")
        self.assert_refused(tiled_map(bomb), "does not unpack to the 1 cells")
        self.assert_refused(field_with(width=2_000_000_000), "limit of 2000 x 2000")
        chunks = [{"x": x, "y": 0, "width": 1, "height": 1, "data": [1]} for x in (0, 50000)]
        self.assert_refused(tiled_map(tile_layer([[0]], chunks=chunks), infinite=True),
                            "limit of 2000 x 2000")
        self.assert_refused(tiled_map(*[tile_layer([[0]])] * 17, width=2000, height=2000),
                            "limit of 64000000 cells")
        self.assert_refused(tiled_map(*[tile_layer([[0]])] * 257), "limit of 256 layers")
        self.write("pictures/large.png", png(strip([RED], 800, 800)))
        specks = tileset(image="../pictures/large.png", tilewidth=1, tileheight=1)
        self.assert_refused(field_with(tilesets=[specks]), "limit of 500000 tiles")
        self.assert_refused('<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', "declares entities")
        self.assert_refused(tmx("<group>" * 40 + "</group>" * 40), "limit of 32 groups")
        self.assert_refused(tmx("<a>" * 200 + "</a>" * 200), "limit of 100 elements")
        self.write("maps/loop.tj", {"object": {"template": "loop.tj"}})
        self.assert_refused(field_with({"template": "loop.tj"}), "made from another template")
