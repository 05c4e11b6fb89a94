#!/usr/bin/env python3
"""Draw assets/window_skin.png, the built-in System sheet."""
from pathlib import Path

from PIL import Image, ImageDraw

NIGHT, CREAM, BRASS = "#0c1024", "#f4ecd0", "#a08858"
TEXT_COLORS = """
    ffffff 88c0ff ffb060 8890a8 ffe870 ff7878 d0a0ff ffa8d0 70e8e0 90e880
    d8d0b8 5888e8 d88038 585c70 d8b838 d84048 9868d8 d868a0 38b0b0 48b058
""".split()


def main():
    sheet = Image.new("RGBA", (160, 80))
    draw = ImageDraw.Draw(sheet)
    for y in range(32):
        draw.line([0, y, 31, y], (40 - y * 5 // 8, 52 - y * 7 // 8, 104 - y * 3 // 2))
    for inset, color in enumerate([NIGHT, CREAM, BRASS, NIGHT]):
        draw.rectangle([32 + inset, inset, 63 - inset, 31 - inset], outline=color)
    for x, inward_x in [(33, 1), (62, -1)]:
        for y, inward_y in [(1, 1), (30, -1)]:
            for step, color in enumerate([NIGHT, CREAM, BRASS]):
                draw.point([x + step * inward_x, y + step * inward_y], color)
    draw.polygon([42, 14, 53, 14, 48, 9, 47, 9], CREAM, NIGHT)
    draw.polygon([42, 16, 53, 16, 48, 21, 47, 21], CREAM, NIGHT)
    for x, fill, outline in [(64, "#4058a8", "#a8c0f8"), (96, "#3c52a0", "#90a8e8")]:
        draw.rounded_rectangle([x, 0, x + 31, 31], 2, fill, outline)
    draw.rectangle([0, 32, 31, 47], NIGHT)
    for index, color in enumerate(TEXT_COLORS):
        x, y = index % 10 * 16, 48 + index // 10 * 16
        draw.rectangle([x, y, x + 15, y + 15], "#" + color)
    sheet.save(Path(__file__).resolve().parent.parent / "assets" / "window_skin.png", optimize=True)


if __name__ == "__main__":
    main()
