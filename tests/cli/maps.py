"""What the tests of maps share: plain-colored tiles, Tiled's files, and looking at what is drawn."""
import io

import numpy
from PIL import Image

from tests.harness import ProjectTest

BLACK, MAGENTA = (0, 0, 0), (255, 0, 255)
COLORS = GREEN, RED, BLUE, YELLOW = (0, 160, 0), (200, 0, 0), (0, 0, 200), (220, 220, 0)
FLIP_X, FLIP_Y, TRANSPOSE = 1 << 31, 1 << 30, 1 << 29
LUA_COLORS = "local GREEN, RED, BLUE, YELLOW, MAGENTA = 0x00a000, 0xc80000, 0x0000c8, 0xdcdc00, 0xff00ff\n"


def png(image):
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


def strip(colors, width=16, height=16):
    """An image of one row of tiles, each of one color."""
    image = Image.new("RGBA", (width * len(colors), height))
    for i, color in enumerate(colors):
        image.paste(color, (i * width, 0, (i + 1) * width, height))
    return image


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    return [{"name": name, "type": kinds[type(value)], "value": value} for name, value in values.items()]


def tileset(**fields):
    return {"firstgid": 1, "name": "colors", "image": "../pictures/colors.png", "tilewidth": 16,
            "tileheight": 16,
            **fields}


def tile_layer(rows, **fields):
    return {"type": "tilelayer", "name": "ground", "width": len(rows[0]), "height": len(rows),
            "data": sum(rows, []), **fields}


def object_layer(*objects, **fields):
    return {"type": "objectgroup", "name": "things",
            "objects": [{"id": i + 1, **thing} for i, thing in enumerate(objects)], **fields}


def tiled_map(*layers, **fields):
    return {"type": "map", "orientation": "orthogonal", "tilewidth": 16, "tileheight": 16,
            "width": layers[0].get("width", 4), "height": layers[0].get("height", 4),
            "tilesets": [tileset()], "layers": list(layers), **fields}


def tmx(body, size='width="2" height="2"'):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" {size} tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="colors" tilewidth="16" tileheight="16">
  <image source="../pictures/colors.png"/>
 </tileset>
 {body}
</map>"""


class MapTest(ProjectTest):
    """The project has the picture `colors`: a green, a red, a blue and a yellow tile."""

    def setUp(self):
        super().setUp()
        self.write("pictures/colors.png", png(strip(COLORS)))

    def set_map(self, content):
        """Make `content` the room: text as .tmx, and anything else as .json."""
        for old in self.project.glob("maps/room.*"):
            old.unlink()
        return self.write("maps/room.tmx" if isinstance(content, str) else "maps/room.json", content)

    def render(self, content, *arguments):
        path = self.set_map(content).relative_to(self.project)
        self.rmrun("render", self.project, path, "out.png", *arguments)
        return numpy.asarray(Image.open(self.folder / "out.png").convert("RGB"))

    def cells(self, content, side=16):
        """The color in the middle of each cell."""
        return [[tuple(pixel) for pixel in row] for row in self.render(content)[side // 2::side,
                                                                                side // 2::side]]

    def expect_in_play(self, content, body):
        """Run the Lua `body` as a test of the game."""
        self.set_map(content)
        self.write("tests/case.lua", f'{LUA_COLORS}test("case", function()\n{body}\nend)')
        self.rmrun("test", self.project)

    def expect_terrains(self, content, *terrains):
        """The top row starts with these."""
        self.expect_in_play(content, " ".join(
            f"expect(terrain_id({x}, 0), {terrain}, 'x = {x}')" for x, terrain in enumerate(terrains)))

    def assert_refused(self, content, *texts):
        with self.subTest(texts[-1]):
            name = self.set_map(content).name
            self.assert_fault(f"maps/{name}", *texts)
