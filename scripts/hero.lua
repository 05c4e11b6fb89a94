-- The hero's share of each lap of the main loop. The action kit builds on what this returns.

local DOWN, LEFT, RIGHT, UP = 1, 2, 3, 4
local STANDING, LEFT_FOOT, RIGHT_FOOT = 0, 1, 2
local SUBPIXELS, ROWS = 100, project.hero.rows
local V, S, read, write = V, S, variables.read, variables.write
local hero, correct, place, keys = hero, hero.correct, picture.place, input.for_hero

picture.sheet(project.hero.picture, { columns = 4, rows = ROWS })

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

---Turns the hero the way that his input points.
---@return number speed_x The speed that he would walk at.
---@return number speed_y
local function turn_to_input()
  local h, v = read("input_h", 2)
  local speed = V.hero_speed
  if h ~= 0 then
    V.direction = h > 0 and RIGHT or LEFT
    if v ~= 0 then speed = speed * 7 / 10 end
  elseif v ~= 0 then
    V.direction = v > 0 and DOWN or UP
  end
  S.is_still = h == 0 and v == 0 and not hero.moving
  return h * speed, v * speed
end

local function read_input()
  local h, v, action, cancel, menu, hold_action, hold_cancel, hold_menu = keys()
  write("input_h", h, v, action, cancel, menu)
  write("hold_action", hold_action, hold_cancel, hold_menu)
end

common("show_hero", function()
  local x, y, z = read("x", 3)
  x, y = x // SUBPIXELS, y // SUBPIXELS
  local sprite = next_pose() % ROWS * 4 + V.direction
  write("picture_x", x, y, sprite)
  place(1, x, y, sprite, z // SUBPIXELS)
end)

common("read_input", read_input)

common("hero_action", function()
  write("speed_x", turn_to_input())
  if V.hold_action == 1 then call("interact") end
end)

common("interact", function()
  local faced = hero:faced_event()
  if faced then faced:start() else tiles.interact() end
end)

common("floor_collision", function() V.next_z = V.z + V.speed_z end)

common("wall_collision", function()
  local x, y = correct(hero, read("speed_x", 2))
  write("next_x", x, y)
end)

return { next_pose = next_pose, turn_to_input = turn_to_input, read_input = read_input }
