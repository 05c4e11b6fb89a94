"""The readers that are fuzzed, and the scratch project in which each one's inputs are tried."""
import json
import os
import re
import shutil
from typing import NamedTuple

from PIL import Image

from tests.harness import ROOT


class Reader(NamedTuple):
    file: str  # What an input stands for, in the scratch project.
    sources: list  # The words that this code quotes are the dictionary.
    samples: list = []  # Seeds, beside those in inputs/.


MAP_CODE = ["maps/read/*.c", "events/page.c", "events/map_events/looks.c"]
TILED_CODE = MAP_CODE + ["maps/read/tiled/*.c"]
READERS = {
    "project": Reader("project.json", ["events/project.c", "events/flow/*.c", "events/world/camera.c",
                                       "events/messages/text.c"]),
    "typed_map": Reader("maps/start.json", MAP_CODE, ["examples/*/maps/*.json", "tests/games/*/maps/*.json"]),
    "tiled_json": Reader("maps/start.tmj", TILED_CODE, ["examples/adventure/maps/hall.tmj"]),
    "tiled_xml": Reader("maps/start.tmx", TILED_CODE),
    "mask": Reader("pictures/mask.png", ["pictures/image_file.c"]),
    "save": Reader("save-1.json", ["events/*/*save*.c", "events/flow/*.c", "events/world/*.c", "events/screen/*.c"],
                   ["tests/data/format_1/save-1.json"]),
    "input_file": Reader("input.txt", ["runtime/input_file.c", "events/input.c", "events/variable_names.c"],
                         ["tools/demo-walk.txt"]),
    "message": Reader("message.txt", ["pictures/text/codes.c"]),
}


def matches(patterns):
    return sorted(path for pattern in patterns for path in ROOT.glob(pattern))


def write_masks(folder):
    """A mask in each format that is read."""
    mask = Image.new("RGB", (12, 10), "white")
    mask.paste("black", (0, 0, 12, 2))
    mask.paste("blue", (6, 4, 10, 8))
    for mode, ending in ("RGB", "bmp"), ("P", "bmp"), ("1", "bmp"), ("RGBA", "png"), ("P", "png"), ("RGB", "jpg"):
        mask.convert(mode).save(folder / f"sound-{mode}.{ending}", quality=100, subsampling=0)


def prepare(name, folder):
    """Make the project in `folder`, with seeds in seeds/. Return the harness's environment."""
    reader = READERS[name]
    shutil.copytree(ROOT / "tests/data/format_1", folder, ignore=shutil.ignore_patterns("scripts"))
    shutil.copytree(ROOT / "tests/games/world/pictures", folder / "pictures")
    shutil.copytree(ROOT / "examples/adventure/tilesets", folder / "tilesets")
    shutil.copy(ROOT / "tests/games/messages/pictures/system.png", folder / "pictures")
    shutil.copy("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf", folder / "font.ttf")
    shutil.copytree(ROOT / "tests/fuzz/files", folder, dirs_exist_ok=True)

    project = json.loads((folder / "project.json").read_text())
    project["screen"] = {"width": 96, "height": 96}
    if reader.file.startswith(("maps/", "pictures/")):
        project["start"] = {"map": "painted" if name == "mask" else "start", "x": 0, "y": 0}
    (folder / "project.json").write_text(json.dumps(project))

    seeds = folder / "seeds"
    seeds.mkdir()
    for number, path in enumerate(matches(reader.samples + [f"tests/fuzz/inputs/{name}/*"])):
        shutil.copy(path, seeds / f"{path.name}.{number}")
    if name == "mask":
        write_masks(seeds)

    code = "".join(path.read_text() for path in matches(reader.sources))
    words = set(re.findall(r'"([\w$#:/-]+)"', code, re.ASCII))
    (folder / "dictionary.txt").write_text("".join(f'"{word}"\n' for word in sorted(words)))
    return {**os.environ, "FUZZ_FILE": reader.file}
