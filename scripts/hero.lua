-- The hero's share of each lap of the main loop.

local DOWN, LEFT, RIGHT, UP = 1, 2, 3, 4
local STANDING, LEFT_FOOT, RIGHT_FOOT = 0, 1, 2
local SUBPIXELS = 100
local V, S, read, write = V, S, variables.read, variables.write

picture.sheet(project.hero.picture, { columns = 4, rows = project.hero.rows })

---Advances the walk cycle. Each stop changes the foot that he next sets off on.
---@return integer row The pose, as a row of the sheet.
local function next_pose()
  local phase, middle, limit, speed = read("walk_phase", 4)
  if S.is_still then
    if phase ~= 0 then V.walk_phase, S.step_flip = 0, not S.step_flip end
    return STANDING
  end
  phase = phase + speed
  if phase >= limit then phase, S.step_flip = 0, not S.step_flip end
  V.walk_phase = phase
  if phase >= middle then return STANDING end
  return S.step_flip and RIGHT_FOOT or LEFT_FOOT
end

common("show_hero", function()
  local x, y = V.x // SUBPIXELS, V.y // SUBPIXELS
  local sprite = next_pose() % project.hero.rows * 4 + V.direction
  write("picture_x", x, y, sprite)
  picture.place(1, x, y, sprite)
end)

common("read_input", function()
  local h, v, action, cancel, menu, hold_action, hold_cancel, hold_menu = input.for_hero()
  write("input_h", h, v, action, cancel, menu)
  write("hold_action", hold_action, hold_cancel, hold_menu)
end)

common("hero_action", function()
  local h, v = read("input_h", 2)
  local speed = V.hero_speed
  if h ~= 0 then
    V.direction = h > 0 and RIGHT or LEFT
    if v ~= 0 then speed = speed * 7 / 10 end
  elseif v ~= 0 then
    V.direction = v > 0 and DOWN or UP
  end
  write("speed_x", h * speed, v * speed)
  S.is_still = h == 0 and v == 0
  if V.hold_action == 1 then call("interact") end
end)

common("interact", function()
  local faced = hero:faced_event()
  if faced then faced:start() end
end)

common("floor_collision", function() V.next_z = V.z + V.speed_z end)

common("wall_collision", function()
  local x, y = hero:correct(read("speed_x", 2))
  write("next_x", x, y)
end)
