#!/usr/bin/env python3
"""Time opening and drawing Tiled maps of three layers. See docs/tiled.md.

usage: maps.py RMRUN
"""
import base64
import gzip
import json
import subprocess
import sys
import zlib
from types import SimpleNamespace

import numpy
from PIL import Image

from run import measure

PACKERS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": gzip.compress,
    "zstd": lambda data: subprocess.check_output(["zstd", "-c"], input=data),
}
TILES = 64  # The first half are opaque, and the rest have holes.


def tileset_image():
    pixels = numpy.random.default_rng(1).integers(0, 256, (16, 16 * TILES, 4), dtype=numpy.uint8)
    pixels[..., 3] = 255
    pixels[::2, 8 * TILES:, 3] = 0
    return Image.fromarray(pixels)


def layers(side, count):
    """Ground in which no two neighbours need be alike, then layers with a tile on one cell in ten."""
    random = numpy.random.default_rng(2)
    yield random.integers(1, TILES // 2 + 1, side * side)
    for _ in range(count - 1):
        yield random.integers(TILES // 2 + 1, TILES + 1, side * side) * (random.random(side * side) < 0.1)


def encoded(gids, compression):
    if compression is None:
        return {"encoding": "csv"}, gids.tolist()
    data = base64.b64encode(PACKERS[compression](gids.astype("<u4").tobytes())).decode()
    return {"encoding": "base64", "compression": compression}, data


def as_json(side, parts):
    size = {"width": side, "height": side}
    tile = {"tilewidth": 16, "tileheight": 16}
    return json.dumps({
        **size, **tile, "tilesets": [{"firstgid": 1, "image": "tiles.png", **tile}],
        "layers": [{"type": "tilelayer", **size, **fields, "data": data} for fields, data in parts],
    })


def as_xml(side, parts):
    size, tile = f'width="{side}" height="{side}"', 'tilewidth="16" tileheight="16"'
    text = f'<map {size} {tile}><tileset firstgid="1" {tile}><image source="tiles.png"/></tileset>'
    for fields, data in parts:
        attributes = " ".join(f'{key}="{value}"' for key, value in fields.items())
        cells = data if isinstance(data, str) else ",".join(map(str, data))
        text += f"<layer {size}><data {attributes}>{cells}</data></layer>"
    return text + "</map>"


def run(rmrun, side, ending, compression, layer_count=3, frames=1):
    parts = [encoded(gids, compression) for gids in layers(side, layer_count)]
    files = {
        "project.json": {"start": {"map": "field", "x": 10, "y": 8}},
        "maps/tiles.png": tileset_image(),
        f"maps/field.{ending}": (as_xml if ending == "tmx" else as_json)(side, parts),
    }
    keys = f"{frames} right down"
    return measure(rmrun, SimpleNamespace(files=files, keys=keys, frames=frames, arguments=[]))


def main():
    rmrun = sys.argv[1]
    print("| Encoding | .tmj 500 x 500 | 1,581 x 1,581 | .tmx 500 x 500 | 1,581 x 1,581 |")
    print("|---|--:|--:|--:|--:|")
    for compression in (None, *PACKERS):
        times = [run(rmrun, side, ending, compression)["first_frame_ms"]
                 for ending in ("tmj", "tmx") for side in (500, 1581)]
        name = "CSV" if compression is None else compression or "Base64"
        print(f"| {name} | " + " | ".join(f"{time:.0f} ms" for time in times) + " |", flush=True)
    print("\n| Drawing a frame | 50 x 50 | 1,581 x 1,581 |\n|---|--:|--:|")
    for count in (1, 3):
        times = [run(rmrun, side, "tmj", "zlib", count, 600)["draw_us"] for side in (50, 1581)]
        print(f"| Layers: {count} | " + " | ".join(f"{time:.0f} µs" for time in times) + " |", flush=True)


if __name__ == "__main__":
    main()
