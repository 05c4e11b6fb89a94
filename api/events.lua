---@meta
-- # Map events

---A direction, by name or by number: 1 down, 2 left, 3 right, 4 up.
---@alias rm.Direction "down"|"left"|"right"|"up"|integer

---A position in subpixels. The hero and every event are one.
---@alias rm.Place rm.Actor|{ x: integer, y: integer }

---Tests that must all hold, 12 at most. The comparisons apply to `variable`, or to `state` when
---there is no variable.
---@class rm.Condition
---@field switch? integer|string|(integer|string)[] On.
---@field not_switch? integer|string|(integer|string)[] Off.
---@field state? string|string[] Keys of the event's `state` that are neither nil nor false.
---@field not_state? string|string[] Keys that are nil or false.
---@field variable? integer|string
---@field equals? integer|string Text only for a state.
---@field differs? integer|string
---@field at_least? integer
---@field at_most? integer
---@field above? integer
---@field below? integer

---A page of a map event, or a common event.
---@class rm.Page
---@field run? async fun(self: rm.Actor, ...): any
---@field trigger? "action"|"touch"|"parallel"|"autorun" "action" by default.
---@field when? rm.Condition
---@field picture? string
---@field character? integer 0 to 7, on an RPG Maker CharSet.
---@field cell? integer One cell of a sheet, from 1, whatever the direction.
---@field opacity? integer 0 to 100.
---@field hidden? boolean
---@field mirrored? boolean
---@field level? "same"|"below"|"above" How it is drawn beside the hero.
---@field solid? boolean By default, true if it has a picture.
---@field through? boolean Nothing stops its moves.
---@field counter? boolean The hero can talk across it.
---@field size? integer Half its box's side, in subpixels. By default the box is its tiles.
---@field direction? rm.Direction

---The hero, or an event. Once an event is gone, only `exists`, `state` and `properties` can be
---read.
---@class rm.Actor
---@field id integer 0 for the hero. Read-only.
---@field name string Read-only.
---@field exists boolean False once it is erased, or its map is left. Read-only.
---@field page integer The active page's number, or 0. Read-only.
---@field state table<string, boolean|number|string|nil> Kept across maps and in saves.
---@field properties table The map's `properties` for it: one table, for as long as the event lasts.
---@field x integer Its centre, in subpixels.
---@field y integer
---@field tile_x integer Read-only.
---@field tile_y integer Read-only.
---@field direction rm.Direction Reads as a number.
---@field solid boolean
---@field through boolean
---@field size integer
---@field picture string?
---@field character integer
---@field cell integer?
---@field opacity integer
---@field hidden boolean
---@field mirrored boolean
---@field level "same"|"below"|"above"
Actor = {}

---The hero. Functions added to the table `Actor` become methods of his and of every event.
---@type rm.Actor
---@diagnostic disable-next-line: missing-fields
hero = {}

---Defines the pages of the events that have this `script` or name. Use it at a file's top level.
---@param name string
---@param pages table<integer, function|rm.Page> Page 2 is the wall query. Any may be missing.
function event(name, pages) end

---Runs `body` each time the map is entered or loaded, before its first frame is drawn. It may not
---wait. In a file under `scripts/` it runs for every map. A transfer within the map does not run
---it. After a load or a reload, when what it wrote before is still there, `resumed` is true.
---@param body fun(resumed: boolean)
function on_enter(body) end

---The event of the current map with that id or name; of namesakes, the one with the lowest id.
---@param which integer|string
---@return rm.Actor?
function find_event(which) end

---The events with that name, or all of them, in order of id.
---@param name? string
---@return rm.Actor[]
function find_events(name) end

---The `state` of an event on any map.
---@param map string
---@param which integer|string Its id or name.
---@return table<string, boolean|number|string|nil>
function event_state(map, which) end

---Runs a page inside the calling script, whatever its condition and trigger. A missing event or
---page is skipped without an error, as in RPG Maker.
---@param which integer|string|rm.Actor
---@param page integer
---@param ... any Passed after `self`.
---@return any ...
function call_page(which, page, ...) end

---Fields for page 1, and these.
---@class rm.SpawnOptions: rm.Page
---@field name? string By default, the script's.
---@field properties? table
---@field state? table<string, boolean|number|string>
---@field saved? boolean By default, if it has a script or a machine and `on_enter` did not make it.

---Adds an event, which lasts until it is erased or the map is left.
---@param script string?
---@param x number Tiles; a fraction is fine.
---@param y number
---@param options? rm.SpawnOptions
---@return rm.Actor
---@overload fun(script: string?, place: rm.Place, options?: rm.SpawnOptions): rm.Actor
function spawn(script, x, y, options) end

---The terrain of a tile; 20 off the map.
---@param x integer
---@param y integer
---@return integer
function terrain_id(x, y) end

---The highest id among the events whose box is on a tile, or 0.
---@param x integer
---@param y integer
---@return integer
function event_id(x, y) end

---Whether a wall or a solid event on a tile would stop the hero. Asks page 2.
---@param x integer
---@param y integer
---@param dx? integer The way he would be going: -1, 0 or 1.
---@param dy? integer
---@return boolean
function is_wall(x, y, dx, dy) end

---Takes the event off the map until the map is entered again. Its parallel script stops at once,
---and its foreground script runs to its end. Erasing it again does nothing.
function Actor:erase() end

---Puts it in the middle of a tile, whatever is there.
---@param x number
---@param y number
---@param direction? rm.Direction
---@overload fun(self: rm.Actor, place: rm.Place, direction?: rm.Direction)
function Actor:place(x, y, direction) end

---Makes the two change places.
---@param other rm.Actor
function Actor:swap(other) end

---Covers it in a colour that fades. Does not wait.
---@param color? integer 0xRRGGBB; white by default.
---@param frames? integer 12 by default.
function Actor:flash(color, frames) end

---The event with an action page that it faces, or else stands on.
---@return rm.Actor?
function Actor:faced_event() end

---Queues the active page on the foreground, as the action key does.
---@return boolean started False if the page has no script, or is queued already.
function Actor:start() end
