"""Image files as people really save them."""
import io
import struct
import zlib

from PIL import Image

from tests.harness import ProjectTest

PINK, GREEN, BLUE = (255, 0, 255), (0, 255, 0), (0, 0, 255)
SHOW = """common("show", { trigger = "parallel", run = function()
  picture.rect(2, 0, 0, 320, 240, { color = 0x0000ff })
  picture.show(3, "%s", 0, 0, { anchor = "top_left", %s })
end })"""


def encoded(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def chunk(content):
    return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))


def indexed(colors=256):
    """Indices 0, 1 and 2 in a row, where 0 and 1 have the same colour."""
    image = Image.new("P", (3, 1))
    image.putpalette([*PINK, *PINK, *GREEN] + [0] * 3 * (colors - 3))
    image.putdata([0, 1, 2])
    return image


class Images(ProjectTest):
    def shown(self, file, content, options=""):
        self.write("pictures/" + file, content)
        self.write("scripts/show.lua", SHOW % (file.split(".")[0], options))
        self.play("1", "--screenshot", "shot.png")
        with Image.open(self.folder / "shot.png") as shot:
            return [shot.convert("RGB").getpixel((x, 0)) for x in range(3)]

    def refused(self, content, *texts):
        self.write("pictures/bad.png", content)
        self.write("scripts/show.lua", SHOW % ("bad", ""))
        self.assert_fault("scripts/show.lua:3", "pictures/bad.png", *texts)

    def test_index_zero_is_clear_even_if_another_has_its_colour(self):
        self.assertEqual(self.shown("a.png", encoded(indexed(), "PNG")), [BLUE, PINK, GREEN])
        self.assertEqual(self.shown("b.bmp", encoded(indexed(), "BMP")), [BLUE, PINK, GREEN])
        self.assertEqual(self.shown("c.png", encoded(indexed(4), "PNG")), [BLUE, PINK, GREEN])

    def test_index_zero_can_be_kept(self):
        row = self.shown("a.png", encoded(indexed(), "PNG"), "transparent = false")
        self.assertEqual(row, [PINK, PINK, GREEN])

    def test_a_declared_charset_of_any_size_can_keep_index_zero(self):
        self.write("scripts/declare.lua", 'picture.sheet("a", { charset = true, transparent = false })')
        sheet = encoded(indexed().crop((0, 0, 24, 8)), "PNG")
        self.assertEqual(self.shown("a.png", sheet, "character = 5"), [PINK, PINK, BLUE])

    def test_a_file_with_alpha_keeps_its_own(self):
        self.assertEqual(self.shown("a.png", encoded(indexed(), "PNG", transparency=2)), [PINK, PINK, BLUE])
        partly = encoded(indexed(), "PNG", transparency=bytes([255, 0, 128]))
        self.assertEqual(self.shown("b.png", partly), [PINK, BLUE, (0, 128, 127)])
        direct = Image.new("RGBA", (3, 1))
        direct.putdata([(*PINK, 255), (*PINK, 0), (*GREEN, 255)])
        self.assertEqual(self.shown("c.png", encoded(direct, "PNG")), [PINK, BLUE, GREEN])

    def test_black_stays_black_in_greys_and_photographs(self):
        for number, (mode, kind) in enumerate([("L", "PNG"), ("1", "PNG"), ("RGB", "BMP"), ("RGB", "JPEG")]):
            black = encoded(Image.new(mode, (3, 1)), kind)
            self.assertEqual(self.shown(f"{number}.png", black), [(0, 0, 0)] * 3, kind)

    def test_the_size_limit_is_read_from_the_header(self):
        self.assertEqual(self.shown("a.png", encoded(Image.new("RGB", (8192, 1), GREEN), "PNG")), [GREEN] * 3)
        for kind in ("PNG", "BMP", "JPEG"):
            self.refused(encoded(Image.new("RGB", (1, 8193)), kind), "1 x 8193", "8192")
        small = encoded(indexed(), "PNG")
        header = chunk(b"IHDR" + struct.pack(">II", 900000, 900000) + small[24:29])
        self.refused(small[:8] + header + small[33:], "900000 x 900000")

    def test_a_faulty_colour_profile_is_passed_over_in_silence(self):
        plain = encoded(indexed(), "PNG")
        self.assertEqual(self.shown("a.png", plain[:33] + chunk(b"iCCP?") + plain[33:]), [BLUE, PINK, GREEN])
        self.assertEqual(self.play("1").stderr, "")

    def test_damaged_and_foreign_files_get_one_message(self):
        for content in (b"", b"BM", encoded(indexed(), "PNG")[:60], encoded(indexed(), "GIF")):
            self.refused(content, "not a readable image")

    def test_a_name_in_the_wrong_case_gives_both_spellings(self):
        self.write("pictures/cloud.png", encoded(indexed(), "PNG"))
        self.write("scripts/show.lua", SHOW % ("Cloud", ""))
        self.assert_fault("pictures/Cloud.png", "pictures/cloud.png")
