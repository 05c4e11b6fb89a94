---@meta
-- # Camera, zones and tiles

---Where the screen looks. Each map starts with the mode that it or the project names.
camera = {}

---@class rm.Glide
---@field frames? integer How long the camera takes to get there; 0 is at once.
---@field speed? integer Subpixels a frame, if `frames` is left out.
---@field wait? boolean Go on only once it is there.

---@class rm.RoomOptions: rm.Glide
---@field width? integer Of a room, in tiles. At first, the screen's.
---@field height? integer
---@field slide_frames? integer From one room to the next; at first 30.

---Follows the hero or an event, within the map's edges.
---@param target? rm.Actor The hero by default, and again once the event is gone.
---@param options? rm.Glide At once by default.
function camera.follow(target, options) end

---Shows the hero's room, and slides when he crosses into another.
---@param options? rm.RoomOptions
function camera.rooms(options) end

---Holds the camera still: where it is, or with a tile in the middle of the screen.
---@param x? number
---@param y? number
---@param options? rm.Glide At once by default.
function camera.fix(x, y, options) end

---Shifts the camera from where its mode puts it. Pans add up, and stop at the map's edge.
---@param dx number Tiles.
---@param dy number
---@param options? rm.Glide 200 subpixels a frame by default.
function camera.pan(dx, dy, options) end

---Pans until a tile is in the middle of the screen.
---@param x number
---@param y number
---@param options? rm.Glide
function camera.pan_to(x, y, options) end

---Undoes all pans.
---@param options? rm.Glide
function camera.pan_back(options) end

---@return integer x The map pixel at the screen's top left.
---@return integer y
function camera.position() end

---@return "follow"|"rooms"|"fixed"
function camera.mode() end

---Whether a pan, a glide or a slide is under way.
---@return boolean
function camera.is_moving() end

---The stock `update_camera`: looks at where the hero now is. A second call changes nothing.
function camera.update() end

---@class rm.ZoneTarget
---@field map? string
---@field x? integer
---@field y? integer
---@field direction? integer
---@field common? string For an exit, in place of the four above.
---@field sound? string
---@field flash? boolean

---@class rm.Zone
---@field name string
---@field kind "zone"|"teleport"|"exit"
---@field floor integer Subpixels.
---@field roof integer 200,000,000 if it has none.
---@field brightness integer Per cent.
---@field ambient? string
---@field footstep? string
---@field teleport? rm.ZoneTarget
---@field exit? rm.ZoneTarget
---@field properties table<string, any>

---Gives scripts to the zones of that name. Use it at a file's top level.
---@param name string
---@param scripts { enter?: fun(zone: rm.Zone), leave?: fun(zone: rm.Zone) }
function zone(name, scripts) end

---Questions about the map's zones.
zones = {}

---The hero's zone; of several inside each other, the innermost.
---@return rm.Zone?
function zones.current() end

---The zone that the hero would be in at a point.
---@param x integer Subpixels.
---@param y integer
---@return rm.Zone?
function zones.at(x, y) end

---Whether the hero's zone, or one around it, has that name.
---@param name string
---@return boolean
function zones.inside(name) end

---The heights of the hero's zone, or of the one at a point.
---@param x? integer Subpixels.
---@param y? integer
---@return integer floor 0 outside all zones.
---@return integer roof 200,000,000 where there is none.
function zones.heights(x, y) end

---@class rm.TerrainScripts
---@field enter? fun(x: integer, y: integer) His centre comes onto the terrain, at that tile.
---@field leave? fun(x: integer, y: integer) It goes off the terrain that it entered.
---@field touch? fun(x: integer, y: integer) His box meets the terrain, or pushes against it.

---Gives scripts to a terrain. Use it at a file's top level.
---@param terrain integer
---@param scripts rm.TerrainScripts
function terrain_trigger(terrain, scripts) end

---@class rm.TileScript
---@field action? async fun(self: rm.TileObject) On the action key.
---@field used_action? async fun(self: rm.TileObject) The same, once it is used up.
---@field touch? async fun(self: rm.TileObject) When the hero walks into it.
---@field hit? fun(self: rm.TileObject, ...: any) On `tiles.hit`. It may not wait.
---@field liftable? boolean `tiles.lift` takes it.
---@field regrows? boolean It is whole again once the hero has left the map.
---@field picture? string What the lifting kit shows over his head.
---@field properties? table For the game's own use.

---Gives a script to the tiles whose `object` is `kind`. Use it at a file's top level.
---@param kind string
---@param script rm.TileScript
function tile_object(kind, script) end

---@class rm.TileObject
---@field kind string
---@field map string
---@field x integer Its top left tile.
---@field y integer
---@field w integer Tiles.
---@field h integer
---@field centre_x integer Subpixels.
---@field centre_y integer
---@field used boolean When this table was made, or last changed through it.
---@field contents table<string, any> What the map says is in it; empty if nothing.
---@field properties table<string, any> Those of its tile.
---@field script rm.TileScript
local TileObject = {} -- luacheck: ignore 241

---Uses it up: it shows its `used` tiles, with their terrain.
---@return boolean changed False if it was used up already, or the hero has left its map.
function TileObject:use() end

---Makes it whole again.
---@return boolean changed
function TileObject:restore() end

---Finding and reaching tile objects.
tiles = {}

---The object on a tile, used up or not.
---@param x integer
---@param y integer
---@return rm.TileObject?
function tiles.at(x, y) end

---The unused object that the hero faces, or else stands on.
---@return rm.TileObject?
function tiles.ahead() end

---For `interact`: queues the `action` or `used_action` of the object ahead.
---@return boolean found
function tiles.interact() end

---Runs the `hit` of each unused object in a box, once each.
---@param left integer Subpixels.
---@param top integer
---@param right integer
---@param bottom integer
---@param ... any Passed to `hit`; 9 at most.
---@return integer count
function tiles.hit(left, top, right, bottom, ...) end

---Uses up the liftable object ahead.
---@return rm.TileObject?
function tiles.lift() end

---The current map. What scripts change in it lasts until the hero leaves, and is saved.
---@class rm.Map
---@field name string
---@field width integer Tiles.
---@field height integer
---@field tile_width integer Pixels.
---@field tile_height integer
---@field properties table<string, any> A fresh copy each time.
map = {}

---The name of a tile: its `name` property, or else its legend character or "tileset:id".
---@param x integer
---@param y integer
---@param layer? string|integer By default, the topmost visible one that has a tile there.
---@return string?
function map.tile(x, y, layer) end

---@param tile string
---@return table<string, any>
function map.tile_properties(tile) end

---Puts a tile down, and gives the cell the terrain of its tiles.
---@param x integer
---@param y integer
---@param tile string? nil takes the tile away.
---@param layer? string|integer As for `map.tile`; on an empty cell, the lowest tile layer.
function map.set_tile(x, y, tile, layer) end

---Puts one tile in the place of another, wherever it is.
---@param from string
---@param to string?
---@param layer? string|integer By default, all.
---@return integer count
function map.replace_tile(from, to, layer) end

---Sets what `terrain_id` gives, and leaves the tiles as they are.
---@param x integer
---@param y integer
---@param terrain integer 0 to 255.
function map.set_terrain(x, y, terrain) end

---Draws a tileset from another picture of the same layout.
---@param picture string? nil goes back to the map's own.
---@param tileset? string By default, the first.
function map.set_tileset(picture, tileset) end

---Shows or hides a layer, which keeps its terrain, or changes an image layer's picture.
---@param layer string|integer A name, or a number from 1 at the back.
---@param options { visible?: boolean, picture?: string }
function map.set_layer(layer, options) end

---@class rm.PanoramaOptions
---@field parallax? number 0 stays on the screen and 1 moves with the map; 0.5 by default.
---@field drift_x? integer Subpixels a frame.
---@field drift_y? integer

---Repeats a picture behind all the layers.
---@param picture string? nil takes it away.
---@param options? rm.PanoramaOptions
function map.set_panorama(picture, options) end
