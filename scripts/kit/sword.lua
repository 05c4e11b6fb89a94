-- The key `sword`: a swing that strikes with the flag "sword", and hits tile objects.

local kit = require("rmrun.kit.hero")

local FRAME_TIME, AHEAD, ACROSS, ALONG = 4, 1100, 1100, 900
local SWING_TIME = 3 * FRAME_TIME

input.define("sword", { "C", "pad x" })
switches.define("lock_sword", 305)
variables.define("sword_damage", 306)
if V.sword_damage == 0 then V.sword_damage = 1 end
picture.sheet("sword", { columns = 4, rows = 3 })

machine("kit.sword", {
  picture = "sword",
  size = 100,
  states = {
    swinging = {
      animation = { { row = 1 }, { row = 2 }, { row = 3 }, y = 16, time = FRAME_TIME },
      areas = { { strikes = "sword", ahead = AHEAD, size = { ACROSS, ALONG } } },
      follow = true,
      in_scenes = true,
      { on = "done", action = function(self) self:erase() end },
    },
  },
})

local function cut_tiles()
  local step_x, step_y = kit.step_x[V.direction], kit.step_y[V.direction]
  local x, y = V.x + step_x * AHEAD, V.y + step_y * AHEAD
  local half_x, half_y = step_x == 0 and ACROSS or ALONG, step_x == 0 and ALONG or ACROSS
  tiles.hit(x - half_x, y - half_y, x + half_x, y + half_y, "sword")
end

common("kit.sword", function()
  local blade = spawn(nil, hero, { machine = "kit.sword", direction = V.direction, saved = false })
  blade.data.damage = V.sword_damage
  -- One pixel back puts the blade behind him when he faces up, and one forward in front.
  blade:attach(hero, 0, kit.step_y[V.direction] < 0 and -100 or 100)
  sound.play("sword")
  kit.act = {
    frames = SWING_TIME,
    row = kit.rows.sword,
    step = function(frames_left)
      if frames_left == SWING_TIME - FRAME_TIME then cut_tiles() end
    end,
  }
end)

kit.listen("move", function()
  if kit.pressed("sword") and not (kit.swimming or kit.carried or S.lock_sword) then
    call("kit.sword")
    return true
  end
end)
