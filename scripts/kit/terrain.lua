-- The stock terrains, and what pits, water and ledges do to the hero. These go by a kind's name, so
-- a game may give them other numbers with `terrain_kind`.

local kit = require("rmrun.kit.hero")

local SUBPIXELS, WALL = 100, 20
local CURRENT, FALL_TIME, HOP_SPEED, HOP_RISE, LONGEST_HOP = 75, 30, 150, 180, 60

terrain_kind(2, { name = "ice", grip = 5 })
terrain_kind(3, { name = "mud", speed = 50 })
terrain_kind(4, { name = "water", speed = 60, hazard = true })
terrain_kind(5, { name = "pit", hazard = true })
for direction = 1, 4 do
  local x, y = kit.step_x[direction] * CURRENT, kit.step_y[direction] * CURRENT
  terrain_kind(5 + direction, { name = "current", current_x = x, current_y = y })
  terrain_kind(9 + direction, { name = "ledge", ledge = direction })
end
terrain_kind(14, { name = "platform", platform = true })
terrain_kind(21, { name = "low wall", height = 800 })

switches.define("lock_swim", 310)

variables.define("safe_x", 307)
variables.define("safe_y", 308)
variables.define("safe_z", 309)

---The middle of his tile, unless he may be standing on the very edge of something.
local function note_safe_place()
  local x, y, z = variables.read("x", 3)
  if not S.side_view and z <= zones.heights() then
    x = x - V.mod_x + map.tile_width * SUBPIXELS // 2
    y = y - V.mod_y + map.tile_height * SUBPIXELS // 2
  end
  V.safe_x, V.safe_y, V.safe_z = x, y, z
end

---@param ground? string
local function swallows(ground) return ground == "pit" or ground == "water" and S.lock_swim end

---@type rm.Actor?
local last_support

local function come_back(interrupted)
  hero.opacity = 100
  if interrupted then return end
  hero:place({ x = V.safe_x, y = V.safe_y })
  V.z = V.safe_z
  -- He arrived on a raft, and has had no firm ground since.
  if swallows(hero.ground) and last_support and last_support.exists then
    hero:place(last_support)
    V.z = last_support.z + last_support.height
  end
  kit.announce("fell")
end

-- `ground` is "pit", or "water" if he cannot swim.
common("kit.fall", function(ground)
  sound.play(ground == "water" and "splash" or "fall")
  hero:halt()
  kit.act = {
    frames = FALL_TIME,
    row = kit.rows.hurt,
    speed_x = 0,
    speed_y = 0,
    helpless = true,
    step = function(frames_left) hero.opacity = 100 * frames_left // FALL_TIME end,
    finish = come_back,
  }
end)

---Something was in the way on the far side, and on a ledge he could go nowhere.
local function back_off_ledge(direction)
  V.speed_x, V.speed_y = 0, 0
  while hero.ledge == direction do
    V.x, V.y = V.x - kit.step_x[direction] * SUBPIXELS, V.y - kit.step_y[direction] * SUBPIXELS
  end
end

common("kit.hop", function(direction)
  sound.play("jump")
  V.speed_z = HOP_RISE
  kit.act = {
    frames = LONGEST_HOP,
    speed_x = kit.step_x[direction] * HOP_SPEED,
    speed_y = kit.step_y[direction] * HOP_SPEED,
    step = function() return not hero.ledge or hero:obstacle() ~= nil end,
    finish = function(interrupted)
      if hero.ledge and not interrupted then back_off_ledge(direction) end
    end,
  }
end)

local function hop_if_on_ledge()
  local way = hero.ledge
  if way and kit.step_x[way] * V.speed_x + kit.step_y[way] * V.speed_y > 0 then
    call("kit.hop", way)
  end
end

local function has_firm_footing()
  if S.side_view then return kit.grounded and terrain_id(V.tile_x, V.tile_y + 1) >= WALL end
  local floor, _, support = hero:footing()
  last_support = support or last_support
  return V.z <= floor and not support
end

local playing = false

kit.listen("frame", function()
  playing = true
  if kit.act and kit.act.helpless then return end
  local ground = hero.ground
  local swimming = ground == "water" and not S.lock_swim
  if swimming and not kit.swimming then sound.play("splash") end
  kit.swimming = swimming
  if not ground and has_firm_footing() and not hero.ledge then note_safe_place() end
  if swallows(ground) then
    call("kit.fall", ground)
  elseif not kit.act then
    hop_if_on_ledge()
  end
end)

-- A game may have been saved over a pit, so a load keeps the safe place that was saved with it.
kit.listen("placed", function()
  if playing or V.safe_x == 0 then note_safe_place() end
end)
