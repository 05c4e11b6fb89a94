-- Leaning on a solid event sends its machine the signal "push". A block then slides one tile.

local kit = require("rmrun.kit.hero")

local LEAN_TIME, SLIDE_TIME, SUBPIXELS = 12, 16, 100

switches.define("lock_push", 307)

common("kit.push", function(event) event:signal("push", V.direction) end)

-- For puzzles: runs when a block has come to rest.
common("kit.block_moved", function() end)

local leaned = 0

kit.listen("frame", function()
  local h, v = variables.read("input_h", 2)
  local straight = (h == 0) ~= (v == 0) and kit.step_x[V.direction] == h
    and kit.step_y[V.direction] == v
  local event = straight and not kit.act and kit.is_ready() and not S.lock_push and hero:obstacle()
  kit.pushing = event and event.machine ~= nil or false
  leaned = kit.pushing and leaned + 1 or 0
  if leaned == LEAN_TIME then
    leaned = 0
    call("kit.push", event)
  end
end)

local function tile_toward(direction)
  return kit.step_x[direction] * map.tile_width * SUBPIXELS,
    kit.step_y[direction] * map.tile_height * SUBPIXELS
end

local function has_room(self, direction)
  local _, _, blocked = self:correct(tile_toward(direction))
  return not blocked
end

local function note_place(self) self.data.x, self.data.y = self.x, self.y end

---Whether a script has put it somewhere since the frame before, as when a puzzle is reset.
local function was_placed(self)
  local x, y = self.x - self.data.x, self.y - self.data.y
  return x * self.speed_x + y * self.speed_y < 0 or math.abs(x) > map.tile_width * SUBPIXELS / 2
    or math.abs(y) > map.tile_height * SUBPIXELS / 2
end

---Moves it to the nearest place that is a whole number of tiles from its goal and has room.
local function line_up(self)
  local width, height = map.tile_width * SUBPIXELS, map.tile_height * SUBPIXELS
  local x = (self.data.to_x - self.x + width // 2) % width - width // 2
  local y = (self.data.to_y - self.y + height // 2) % height - height // 2
  if select(3, self:correct(x, y)) then
    local ahead_x, ahead_y = tile_toward(self.data.direction)
    x, y = x - ahead_x, y - ahead_y
  end
  self.x, self.y = self:correct(x, y)
end

local function slide(self, direction)
  local x, y = tile_toward(direction)
  self.data.to_x, self.data.to_y, self.data.direction = self.x + x, self.y + y, direction
  note_place(self)
  self.speed_x, self.speed_y = x / SLIDE_TIME, y / SLIDE_TIME
  sound.play("push")
end

local function arrive(self)
  line_up(self)
  if self.ground == "pit" then
    sound.play("fall")
    self:erase()
  else
    call("kit.block_moved", self)
  end
end

machine("kit.block", {
  picture = "block",
  weight = 100,
  solid = true,
  bold = true,
  fall = true,
  start = "resting",
  states = {
    resting = {
      { on = "signal", name = "push", guard = has_room, action = slide, to = "sliding" },
    },
    sliding = {
      roll = true,
      { on = "timer", time = 1, guard = was_placed, action = line_up, to = "resting" },
      { on = "timer", time = 1, action = note_place },
      { on = "timer", time = SLIDE_TIME, action = arrive, to = "resting" },
    },
  },
})
