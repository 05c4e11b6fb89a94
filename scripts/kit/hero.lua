-- What the hero's moves have in common. It replaces his share of the main loop with one that has
-- gravity, terrain and locks, and that each move can listen to.

local walking = require("rmrun.hero")

local SUBPIXELS, STATURE, FASTEST_FALL = 100, 1600, 600
local V, S = V, S

solid_floors(true)

for index, name in ipairs({ "left", "right", "up", "down" }) do
  switches.define("lock_" .. name, 300 + index)
end

---Something that the hero does instead of walking.
---@class rm.kit.Act
---@field frames integer How long it lasts.
---@field row? integer The row of his sheet that shows it.
---@field speed_x? integer With `speed_y`, a speed that terrain does not change.
---@field speed_y? integer
---@field step? fun(frames_left: integer): boolean? Runs each frame, and returns true to end early.
---@field finish? fun(interrupted: boolean?) A transfer interrupts it.
---@field helpless? boolean Nothing can strike him meanwhile.

---@class rm.kit.Hero
---@field act? rm.kit.Act Set it to begin one.
---@field carried? rm.Actor
local kit = {
  grounded = true,
  swimming = false,
  pushing = false,
  blinking = false,
  ---Rows of his sheet, from 1. With a sheet that lacks one, he shows the walk cycle.
  rows = { sword = 4, push = 5, carry = 6, jump = 9, swim = 10, hurt = 11 },
  ---By direction.
  step_x = { 0, -1, 1, 0 },
  step_y = { 1, 0, 0, -1 },
}

---@alias rm.kit.Moment
---| "frame" Each lap, before he acts.
---| "move" Each lap in which he is free. Returning true keeps the action key from `interact`.
---| "hit" One of his areas is struck; given the rm.Hit.
---| "fell" He is back from a pit, or from water that he cannot swim in.
---| "placed" A start, a load or a transfer has put him somewhere.
local listeners = { frame = {}, move = {}, hit = {}, fell = {}, placed = {} }

---@param moment rm.kit.Moment
---@param listener function
function kit.listen(moment, listener)
  if not listeners[moment] then error("the moments are frame, move, hit, fell and placed", 2) end
  table.insert(listeners[moment], listener)
end

---Runs the listeners until one returns true.
---@param moment rm.kit.Moment
function kit.announce(moment, ...)
  for _, listener in ipairs(listeners[moment]) do
    if listener(...) then return true end
  end
end

---Whether he stands on his feet, with nothing in his hands.
function kit.is_ready() return kit.grounded and not kit.swimming and not kit.carried end

---Whether the player has just pressed the key, and may use it.
---@param name string
function kit.pressed(name) return input.pressed(name) and not busy() end

machine("kit.hero", {
  states = {
    living = {
      areas = { { takes = { "hurt", "bump" }, strikes = "hero" } },
      {
        on = "hit",
        guard = function() return not (kit.act and kit.act.helpless) end,
        action = function(_, hit) kit.announce("hit", hit) end,
      },
      {
        on = "placed",
        action = function()
          local act = kit.act
          kit.act = nil
          if act and act.finish then act.finish(true) end
          kit.announce("placed")
        end,
      },
    },
  },
})
hero.machine = "kit.hero"

common("read_input", function()
  input.read_for_hero()
  local h, v = variables.read("input_h", 2)
  if h ~= 0 and S[h < 0 and "lock_left" or "lock_right"] then V.input_h = 0 end
  if v ~= 0 and (S.side_view or S[v < 0 and "lock_up" or "lock_down"]) then V.input_v = 0 end
end)

local function continue_act(act)
  S.is_still = true
  if act.speed_x then V.speed_x, V.speed_y = act.speed_x, act.speed_y else hero:steer(0, 0) end
  act.frames = act.frames - 1
  if act.step and act.step(act.frames) or act.frames <= 0 then
    kit.act = nil
    if act.finish then act.finish() end
  end
end

local last_x, last_y

---A wall takes his speed away, which matters on ice.
local function lose_blocked_speed()
  local x, y = variables.read("x", 2)
  if x == last_x then V.speed_x = 0 end
  if y == last_y and not S.side_view then V.speed_y = 0 end
  last_x, last_y = x, y
end

common("hero_action", function()
  lose_blocked_speed()
  kit.announce("frame")
  local wish_x, wish_y = 0, 0
  if not kit.act then
    wish_x, wish_y = walking.turn_to_input()
    if not kit.announce("move") and V.hold_action == 1 then call("interact") end
  end
  local falling = V.speed_y
  if kit.act then continue_act(kit.act) else hero:steer(wish_x, wish_y) end
  if S.side_view then V.speed_y = falling end
end)

local function fall_along_z()
  local floor, roof = hero:footing()
  -- A route that makes him jump sets his height itself.
  local on_a_route = V.z ~= V.next_z and hero.moving
  local speed = on_a_route and 0 or math.max(V.speed_z - V.gravity, -FASTEST_FALL)
  local z = V.z + speed
  if speed > 0 and z + STATURE > roof then z, speed = roof - STATURE, 0 end
  kit.grounded = z <= floor
  if kit.grounded then z, speed = floor, 0 end
  V.speed_z, V.next_z = speed, z
end

local function is_blocked(step_y)
  local _, y = hero:correct(0, step_y)
  return y == V.y
end

local function fall_along_y()
  local speed = math.min(V.speed_y + V.gravity, FASTEST_FALL)
  local blocked = is_blocked(speed < 0 and -1 or 1)
  kit.grounded = blocked and speed >= 0
  V.speed_y, V.next_z = blocked and 0 or speed, 0
end

common("floor_collision", function()
  local was_grounded = kit.grounded
  if S.side_view then fall_along_y() else fall_along_z() end
  if kit.grounded and not was_grounded then call("kit.land") end
end)

common("kit.land", function() sound.play("land") end)

local function choose_row()
  local rows, pose = kit.rows, walking.next_pose()
  local row = kit.act and kit.act.row
    or kit.swimming and rows.swim
    or kit.carried and rows.carry + pose
    or not kit.grounded and rows.jump
    or kit.pushing and rows.push
  return row and row <= project.hero.rows and row - 1 or pose % project.hero.rows
end

common("show_hero", function()
  local x, y, z = variables.read("x", 3)
  local sprite = choose_row() * 4 + V.direction
  -- From the side, his feet are at the bottom of his box, not of his tile.
  if S.side_view then z = map.tile_height * SUBPIXELS // 2 - V.hero_size end
  variables.write("picture_x", x // SUBPIXELS, y // SUBPIXELS, sprite)
  picture.place(1, x // SUBPIXELS, y // SUBPIXELS, kit.blinking and 0 or sprite, z // SUBPIXELS)
end)

return kit
