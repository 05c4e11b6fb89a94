---@meta
-- # Movement

---@alias rm.MoveType "still"|"random"|"toward"|"away"|"chase"|"patrol"|"left_right"|"up_down"
---@alias rm.Gait "walk"|"always"|"none"|"spin"

---A list of commands, and these options. A command is a name (`"up"`), a name with arguments
---(`{ "up", 3 }`), fields to set (`{ opacity = 50 }`), or a function of the mover.
---@class rm.Route
---@field [integer] string|table|fun(self: rm.Actor)
---@field wait? boolean Wait for its end.
---@field loop? boolean True by default for a page's `move`.
---@field skip? boolean Drop a blocked step, instead of trying it again.
---@field speed? integer For this route only.

---@class rm.Page
---@field move? rm.MoveType|rm.Route
---@field speed? integer Subpixels a frame; 100 by default.
---@field frequency? integer 1 to 8. At 8, the default, it does not rest between steps.
---@field range? integer How many tiles from its start `move` may take it.
---@field animation? rm.Gait
---@field facing_locked? boolean Neither its steps nor being spoken to turn it.
---@field yields? boolean It lets through a hero who pushes against it for a second.

---@class rm.Actor
---@field speed integer The hero's is `V.hero_speed`.
---@field frequency integer
---@field animation rm.Gait
---@field facing_locked boolean
---@field moving boolean A route or a move type has just moved it. Read-only.
---@field on_route boolean A `route` or `walk_to` is under way. Read-only.

---Starts a route, in place of any earlier one.
---@async
---@param route rm.Route
---@return boolean? arrived With `wait`: false if it gave up, or was halted or erased.
function Actor:route(route) end

---Starts walking around obstacles to a tile, or up to another actor.
---@async
---@param x integer
---@param y integer
---@param options? { wait?: boolean, speed?: integer }
---@return boolean? arrived With `wait`.
---@overload fun(self: rm.Actor, place: rm.Place, options?: table): boolean?
function Actor:walk_to(x, y, options) end

---Waits for the end of its route. Returns false at once if that loops.
---@async
---@return boolean arrived
function Actor:wait_for_route() end

---Ends its route where it stands. Its page's `move` goes on.
function Actor:halt() end

---Turns toward a tile, or another actor.
---@param x number
---@param y number
---@overload fun(self: rm.Actor, place: rm.Place)
function Actor:face(x, y) end

---Wall correction: where it would end up after a move, in subpixels. Does not move it.
---@param dx integer
---@param dy integer
---@return integer x
---@return integer y
---@return boolean blocked
function Actor:correct(dx, dy) end

---The stock `wall_collision`: corrects the hero's move of `speed_x` and `speed_y`, and writes
---`next_x` and `next_y`.
function correct_hero() end

---Waits until every route that does not loop has ended.
---@async
function wait_for_routes() end

---Halts the hero and every event.
function halt_routes() end
