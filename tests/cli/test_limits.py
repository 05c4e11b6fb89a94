"""Each limit is refused by name, under a cap on memory and processor time."""
import io
import os
import resource
import struct
import zipfile
import zlib
from pathlib import Path

from PIL import Image

from tests.cli.maps import MapTest, object_layer, tile_layer, tiled_map
from tests.harness import RMRUN, ROOM

MEBIBYTE = 1 << 20
# The sanitizer's shadow memory fits under no cap.
SANITIZED = b"__asan_init" in Path(RMRUN).read_bytes()


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MEBIBYTE,) * 2)


class LimitTest(MapTest):
    def rmrun(self, *arguments, **options):
        return super().rmrun(*arguments, preexec_fn=cap, **options)

    def assert_script_refused(self, script, text):
        self.write("scripts/a.lua", script)
        self.assertIn(text, self.play("100", status=1).stderr)


class Files(LimitTest):
    def zip_with(self, content):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(self.project / "project.json", "project.json")
            archive.writestr("maps/room.json", content)
        self.project = self.folder / "game.zip"
        return bytearray(data.getvalue())

    def test_a_map_of_the_largest_size_plays_and_a_larger_one_does_not(self):
        self.set_map({"rows": ["." * 2000] * 2000})
        self.play("1")
        self.assert_refused({"rows": ["." * 2001] * 2}, "limit of 2000 x 2000")
        self.assert_refused({"rows": ["..."] * 2001}, "limit of 2000 x 2000")
        self.assert_refused(tiled_map(tile_layer([[1]]), width=2 ** 31 - 1, height=2 ** 31 - 1), "limit of 2000 x 2000")

    def test_events_on_a_map(self):
        self.assert_refused({"rows": ROOM, "events": [{"x": 1, "y": 1}] * 100001}, "limit of 100000 events")
        crowd = object_layer(*[{"type": "event"}] * 100001)
        self.assert_refused(tiled_map(tile_layer([[1]]), crowd), "limit of 100000 events")

    def test_a_huge_file_of_any_kind(self):
        self.write("scripts/use.lua", 'picture.size("huge") sound.play("huge")')
        for name in "project.json", "maps/room.json", "scripts/a.lua", "locales/fr.json", "audio/huge.ogg", \
                    "pictures/huge.png":
            with self.subTest(name):
                self.write("pictures/huge.png", (self.project / "pictures/colors.png").read_bytes())
                self.write("audio/huge.ogg", b"OggS" + bytes(30))
                path = self.project / name
                kept = path.read_bytes() if path.exists() else None
                os.truncate(self.write(name, ""), 8192 * MEBIBYTE)
                self.assert_fault(name, "limit of 64 MiB")
                path.unlink() if kept is None else path.write_bytes(kept)

    def test_a_huge_input_file_or_save(self):
        huge = self.write("save-1.json", "")
        os.truncate(huge, 8192 * MEBIBYTE)
        self.assertIn("limit of 64 MiB", self.rmrun(self.project, "--headless", "--input", huge, status=1).stderr)
        self.write("scripts/a.lua", "foreground(load_game)")
        self.assertIn("limit of 64 MiB", self.play("2", "--save-dir", self.project).stderr)

    def test_a_small_archive_that_unpacks_to_a_huge_file(self):
        archive = self.zip_with(b" " * 65 * MEBIBYTE)
        self.project.write_bytes(archive)
        self.assert_fault("maps/room.json", "limit of 64 MiB")

    def test_an_archive_that_claims_a_huge_file(self):
        archive = self.zip_with("{}")
        for mark, size_at in (b"PK\3\4", 22), (b"PK\1\2", 24):
            struct.pack_into("<I", archive, archive.rindex(mark) + size_at, 4_000_000_000)
        self.project.write_bytes(archive)
        self.assert_fault("maps/room.json", "limit of 64 MiB")

    def test_an_image_that_is_or_claims_to_be_too_large(self):
        path = self.project / "pictures/huge.png"
        Image.new("1", (8193, 8193)).save(path)
        self.assert_script_refused('picture.size("huge")', "limit of 8192 px")
        small = (self.project / "pictures/colors.png").read_bytes()
        header = b"IHDR" + struct.pack(">II", 2 ** 31 - 1, 2 ** 31 - 1) + small[24:29]
        path.write_bytes(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])
        self.assert_script_refused('picture.size("huge")', "limit of 8192 px")

    def test_json_nested_without_end(self):
        self.write("maps/room.json", "[" * 1000000)
        self.assert_fault("maps/room.json:1")


class Scripts(LimitTest):
    def assert_pile_refused(self, step, text):
        """`step` is made again and again by an event, with the budget at its highest."""
        self.write("project.json", {"start": {"map": "room", "x": 2, "y": 2}, "budget": 10000000})
        self.assert_script_refused(f"""
            local long = ("x"):rep(4000)
            machine("idle", {{ states = {{ idle = {{}} }} }})
            common("pile", {{ trigger = "parallel", run = function()
              local kept, listener = {{}}, spawn(nil, 9, 9, {{ machine = "idle" }})
              for i = 1, math.huge do {step} end
            end }})""", text)

    def test_lua_memory(self):
        self.assert_pile_refused("kept[i] = long .. i", "limit of 256 MiB")
        self.assert_script_refused('local text = ("x"):rep(1 << 29)', "limit of")

    def test_calls(self):
        self.assert_script_refused('common("again", function() call("again") end) foreground(call, "again")',
                                   "limit of 150")

    def test_spawned_events(self):
        self.assert_pile_refused("spawn(nil, 5, 5)", "limit of 100000 events")

    def test_queued_scripts(self):
        self.assert_pile_refused("foreground(print, long .. i)", "limit of 256 MiB")

    def test_pictures(self):
        self.assert_pile_refused("picture.text(i + 1, long .. i, 0, 0)", "limit of 256 MiB")

    def test_names(self):
        self.assert_pile_refused("listener:signal(long .. i)", "limit of 256 MiB")

    def test_routes(self):
        self.assert_pile_refused("""local text = long .. i
            spawn(nil, 5, 5):route({ { "wait", 999 }, function() return text end })""", "limit of 256 MiB")

    def test_definitions(self):
        for step, text in (('event("e" .. i, { [99] = print })', "limit of 300000"),
                           ('common("c" .. i, print)', "limit of 100000"),
                           ('pcall(picture.size, "missing")', "hard limit")):
            with self.subTest(step):
                self.assert_script_refused(f"for i = 1, math.huge do {step} end", text)

    def test_a_huge_fast_hero_in_the_walls_does_not_stall_the_frame(self):
        self.play("3 right down", "--set", "hero_size=100000", "--set", "hero_speed=100000")
