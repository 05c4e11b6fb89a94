"""Every feature at its usual size and at ten times that, through the interface that authors use."""
import base64
import json
import math
import random
import struct
import zlib

from PIL import Image

from workloads import Workload, dot, each_frame, populated, project, rocks, scatter, wandering_keys

FRAMES = 400


def field(count):
    """The side of a map that gives each of `count` things forty tiles."""
    return max(20, math.isqrt(count * 40))


def on_enter(body):
    return f"on_enter(function()\n{body}\nend)"


def pictures(options):
    def make(count):
        show = f'for i = 1, {count} do picture.show(i + 1, "dot", i * 37 % 317, i * 23 % 239, {options}) end'
        return project(script=on_enter(show), files=dot())
    return make


def texts(count):
    return project(script=each_frame(
        f'for i = 1, {count} do picture.text(i + 1, "Gold " .. random(1, 9999), i * 37 % 280, i * 23 % 230) end'))


def effect(lua):
    def make(times):
        scale = math.sqrt(times)
        screen = {"width": round(320 * scale), "height": round(240 * scale)}
        return project(rocks(70, 50), script=on_enter(lua), screen=screen)
    return make


def zones(count):
    side = field(count)
    files = project(rocks(side, side), script='zone("plot", { enter = function() V[1001] = V[1001] + 1 end })')
    files["maps/room.json"]["zones"] = [
        {"name": "plot", "polygon": [[x, y], [x + 2, y], [x + 1, y + 1], [x, y + 2]]}
        for x, y in scatter(files["maps/room.json"]["rows"], count)
    ]
    return files


def tile_objects(count):
    side = math.isqrt(count) + 1
    files = project(["g" * side] * side, script='tile_object("grass", { touch = function(self) self:use() end })')
    files["maps/room.json"]["legend"] = {"g": {"tile": 6, "object": "grass", "used": "."}}
    return files


def path_finders(count):
    roam = """event("roamer", { { trigger = "parallel", picture = "hero", run = function(self)
      local x, y = self.tile_x + random(-10, 10), self.tile_y + random(-10, 10)
      if not is_wall(x, y) then self:walk_to(x, y) end
      wait(random(30, 90))
    end } })"""
    return populated(field(count), count, roam, script="roamer")


def machines(*kinds):
    def make(count):
        files = populated(field(count), count, 'require("rmrun.kit.all")\n' + each_frame("V.health = 6"))
        for event, kind in zip(files["maps/room.json"]["events"], kinds * count):
            event["machine"] = kind
        return files
    return make


def packed_crowd(count):
    return populated(math.isqrt(count * 3 // 2) + 4, count, picture="hero", move="random", speed=100)


def with_page_two(count):
    lua = 'event("fussy", { [2] = function(self, mover, dx, dy) return dx > 0 end })'
    return populated(field(count) // 2, count, lua, script="fussy", picture="hero", move="random", speed=100)


def cycling(times):
    files = effect("")(times)
    files["maps/room.json"]["cycle"] = "#2040c0 #4060e0 #80a0ff"
    return files


def scaled_tiles(times):
    files = effect("")(times)
    files["maps/room.json"]["tile_size"] = 24
    return files


def each_frame_features():
    for name, make, count in [
        ("text pictures, rewritten", texts, 20),
        ("tinted pictures", pictures("{ red = 150, saturation = 50, transparency = 30 }"), 100),
        ("zoomed pictures", pictures("{ zoom = 200 }"), 100),
        ("rotating pictures", pictures("{ spin = 3 }"), 100),
        ("screen of tiles", effect(""), 1),
        ("screen of scaled tiles", scaled_tiles, 1),
        ("screen of tiles that cycle colours", cycling, 1),
        ("screen, tinted", effect("screen.tint(60, 70, 130, 50, 0)"), 1),
        ("screen, in a fade", effect("screen.fade_out(1000, { wait = false })"), 1),
        ("screen, in rain", effect('screen.weather("rain", 3)'), 1),
        ("screen, in fog", effect('screen.weather("fog", 3)'), 1),
        ("screen, with a message", effect('foreground(message, ("Once upon a time. "):rep(10))'), 1),
        ("zones", zones, 1000),
        ("tile objects", tile_objects, 10000),
        ("path finders", path_finders, 100),
        ("machines at rest", machines("kit.block"), 2000),
        ("enemies with machines and hit areas", machines("kit.wanderer", "kit.chaser", "kit.shooter"), 2000),
        ("in a packed crowd", packed_crowd, 1000),
        ("wanderers with a page 2", with_page_two, 1000),
    ]:
        yield name, count, lambda size, make=make: Workload("", make(size), FRAMES, keys=wandering_keys(FRAMES))


def tiled_layers(side):
    rng = random.Random(1)
    return [rng.choices(range(3), k=side * side) for _ in range(3)]


def with_map(name, content):
    files = {**project(), name: content, "maps/tiles.png": Image.new("RGB", (32, 16), "green")}
    if name != "maps/room.json":
        del files["maps/room.json"]
    return files


def tiled_json(encode):
    def make(area):
        side = math.isqrt(area)
        size = {"width": side, "height": side}
        tile = {"tilewidth": 16, "tileheight": 16}
        return with_map("maps/room.tmj", json.dumps({
            "type": "map", "orientation": "orthogonal", **size, **tile,
            "tilesets": [{"firstgid": 1, "name": "tiles", "image": "tiles.png", **tile}],
            "layers": [{"type": "tilelayer", "name": "", **size, **encode(gids)} for gids in tiled_layers(side)],
        }))
    return make


def compressed(gids):
    data = base64.b64encode(zlib.compress(struct.pack(f"<{len(gids)}I", *gids), 1)).decode()
    return {"encoding": "base64", "compression": "zlib", "data": data}


def tiled_xml(area):
    side = math.isqrt(area)
    size, tile = f'width="{side}" height="{side}"', 'tilewidth="16" tileheight="16"'
    layers = "".join(
        f'<layer {size}><data encoding="csv">{str(gids)[1:-1]}</data></layer>' for gids in tiled_layers(side))
    tileset = f'<tileset firstgid="1" name="tiles" {tile}><image source="tiles.png"/></tileset>'
    return with_map("maps/room.tmx", f'<map orientation="orthogonal" {size} {tile}>{tileset}{layers}</map>')


def painted(area):
    size = (math.isqrt(area) * 8,) * 2
    return {**with_map("maps/room.json", {"image": "view", "mask": "mask"}),
            "pictures/view.png": Image.new("RGB", size, "green"), "pictures/mask.png": Image.new("RGB", size, "white")}


def scripts(count):
    page = 'event("e%d", { function(self) V[1001] = V[1001] + 1 message("Hello.") end })\n'
    return project(script="".join(page % i for i in range(count)))


def transfers(count):
    files = populated(field(count), count, picture="hero")
    return {**files, "maps/other.json": files["maps/room.json"]}, 'transfer("other", 10, 7)'


def saving(lua):
    def make(count):
        fill = f"for i = 1, {count} do data[i], V[1000 + i] = {{ name = 'item' .. i, count = i }}, i end save_game(1)"
        return project(script=on_enter(fill), budget=10000000), lua
    return make


def one_off_features():
    """Each has a name, a usual size, a maker of workloads, and the figure of --stats that times it."""
    for name, make, count in [
        ("start: events in scripts", scripts, 1000),
        ("start: tiles, hand-typed", lambda area: project(rocks(math.isqrt(area), math.isqrt(area))), 250000),
        ("start: tiles in 3 layers, Tiled JSON", tiled_json(lambda gids: {"data": gids}), 250000),
        ("start: tiles in 3 layers, Tiled JSON with zlib", tiled_json(compressed), 250000),
        ("start: tiles in 3 layers, TMX", tiled_xml, 250000),
        ("start: cells, painted", painted, 10000),
    ]:
        yield name, count, lambda size, make=make: Workload("", make(size), 1), "first_frame_ms"
    for name, make, count in [
        ("transfer: events on the new map", transfers, 1000),
        ("save: variables and records", saving("save_game(1)"), 1000),
        ("load: variables and records", saving("load_game(1)"), 1000),
    ]:
        def workload(size, make=make):
            files, lua = make(size)
            act = each_frame(f"if S[1001] then S[1001] = false {lua} end")
            return Workload("", {**files, "scripts/act.lua": act}, 210, keys="150\nlua S[1001] = true\n")
        yield name, count, workload, "load_max_us"
    yield "check: events in scripts", 1000, lambda size: Workload("", scripts(size)), "check_ms"
