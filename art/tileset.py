"""Tiled tilesets: a picture and a .tsj file. Maps know tiles by id, so new tiles go at the end."""
import json
from itertools import product

import numpy as np

from pixels import blank, save, sheet

# Clockwise from north, as in a Tiled terrain. A corner counts only between two sides.
NEIGHBOURHOODS = [around for around in product((0, 1), repeat=8)
                  if all(around[corner] <= around[corner - 1] * around[(corner + 1) % 8]
                         for corner in (1, 3, 5, 7))]


def edge_distance(around, radius):
    """For each pixel of a tile: how far inside its terrain it lies, and how much that edge is a north one."""
    north, north_east, east, south_east, south, south_west, west, north_west = around
    distance, northness = np.full((16, 16), 99.), np.zeros((16, 16))
    for y, x in np.ndindex(16, 16):
        dx, dy = min(x, 15 - x) + .5, min(y, 15 - y) + .5
        beside, above = (west, east)[x > 7], (north, south)[y > 7]
        if beside and above:
            if ((north_west, north_east), (south_west, south_east))[y > 7][x > 7]:
                continue
            distance[y, x], slope = np.hypot(dx, dy), dy / np.hypot(dx, dy)
        elif beside or above or max(dx, dy) > radius:
            vertical = beside or (not above and dy < dx)
            distance[y, x], slope = (dy, 1) if vertical else (dx, 0)
        else:
            reach = np.hypot(radius - dx, radius - dy)
            distance[y, x], slope = radius - reach, (radius - dy) / reach
        northness[y, x] = slope if y < 8 else -slope
    return distance, northness


def bands(distance, inside, *limits):
    """Paints (limit, colour or grid) bands from the edge inward, and `inside` past the last."""
    return np.select([distance < limit for limit, _ in limits], [paint for _, paint in limits], inside)


def properties(**values):
    types = {int: "int", str: "string"}
    return [{"name": name, "type": types[type(value)], "value": value} for name, value in values.items()]


class Tileset:
    def __init__(self, name, columns, **fields):
        self.name, self.columns, self.fields = name, columns, fields
        self.grids, self.tiles, self.terrains, self.ids = [], [], [], {}

    def add(self, key, *frames, kind=None, milliseconds=180, **values):
        first = self.ids[key] = len(self.grids)
        self.grids += frames
        tile = {"type": kind, "properties": properties(**values), "animation": len(frames) > 1 and [
            {"tileid": first + index, "duration": milliseconds} for index in range(len(frames))]}
        if any(tile.values()):
            self.tiles.append({"id": first} | {field: value for field, value in tile.items() if value})
        return first

    def add_terrain(self, name, paint, radius=8, **options):
        """The 47 tiles of a terrain brush. `paint(distance, northness)` gives a tile's frames."""
        tiles = [{"tileid": self.add((name, around), *paint(*edge_distance(around, radius)), **options),
                  "wangid": around} for around in NEIGHBOURHOODS]
        color = {"name": name, "color": "#f29b3a", "probability": 1, "tile": -1}
        self.terrains.append({"name": name, "type": "mixed", "tile": tiles[-1]["tileid"], "colors": [color],
                              "wangtiles": tiles})

    def write(self, folder):
        height, width = self.grids[0].shape
        cells = self.grids + [blank(width, height)] * (-len(self.grids) % self.columns)
        image = sheet([cells[start:start + self.columns] for start in range(0, len(cells), self.columns)])
        save(image, folder / f"{self.name}.png")
        write_tileset(folder, self.name, tilewidth=width, tileheight=height, tilecount=len(cells),
                      columns=self.columns, image=f"{self.name}.png", imagewidth=image.shape[1],
                      imageheight=image.shape[0], tiles=self.tiles, wangsets=self.terrains, **self.fields)


def write_tileset(folder, name, **fields):
    header = {"type": "tileset", "version": "1.8", "name": name, "margin": 0, "spacing": 0}
    (folder / f"{name}.tsj").write_text(json.dumps(header | fields) + "\n")


def write_collection(folder, name, grids):
    """A tileset of pictures of any size."""
    for picture, grid in grids.items():
        save(grid, folder / name / f"{picture}.png")
    tiles = [{"id": index, "image": f"{name}/{picture}.png", "imagewidth": grid.shape[1],
              "imageheight": grid.shape[0]} for index, (picture, grid) in enumerate(grids.items())]
    write_tileset(folder, name, columns=0, tilecount=len(tiles), tiles=tiles,
                  tilewidth=max(tile["imagewidth"] for tile in tiles),
                  tileheight=max(tile["imageheight"] for tile in tiles))
