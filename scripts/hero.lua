-- The hero's share of each lap of the main loop. The action kit builds on what this returns.

local DOWN, LEFT, RIGHT, UP = 1, 2, 3, 4
local STANDING, LEFT_FOOT, RIGHT_FOOT = 0, 1, 2
local SUBPIXELS, ROWS = 100, project.hero.rows
local place = picture.place

-- Each of these is one call into C for several variables, and they run on every frame.
local reader, writer = variables.reader, variables.writer
local get_walk =
  reader("is_still", "step_flip", "walk_phase", "walk_middle", "walk_limit", "walk_speed")
local set_walk = writer("walk_phase", "step_flip")
local get_place = reader("x", "y", "z", "direction")
local set_picture = writer("picture_x", "picture_y", "sprite")
local get_input = reader("input_h", "input_v", "hero_speed", "direction", "hold_action")
local set_stance = writer("direction", "is_still")
local set_speed = writer("speed_x", "speed_y")
local get_height, set_next_height = reader("z", "speed_z"), writer("next_z")

picture.sheet(project.hero.picture, { columns = 4, rows = ROWS })

---Advances the walk cycle. Each stop changes the foot that he next sets off on.
---@return integer row The pose, as a row of the sheet.
local function next_pose()
  local is_still, flip, phase, middle, limit, speed = get_walk()
  if is_still then
    if phase ~= 0 then set_walk(0, not flip) end
    return STANDING
  end
  phase = phase + speed
  if phase >= limit then phase, flip = 0, not flip end
  set_walk(phase, flip)
  if phase >= middle then return STANDING end
  return flip and RIGHT_FOOT or LEFT_FOOT
end

---Turns the hero the way that his input points.
---@return number speed_x The speed that he would walk at.
---@return number speed_y
---@return boolean acts The action key has just been pressed.
local function turn_to_input()
  local h, v, speed, direction, hold_action = get_input()
  if h ~= 0 then
    direction = h > 0 and RIGHT or LEFT
    if v ~= 0 then speed = speed * 7 / 10 end
  elseif v ~= 0 then
    direction = v > 0 and DOWN or UP
  end
  set_stance(direction, h == 0 and v == 0)
  return h * speed, v * speed, hold_action == 1
end

common("show_hero", function()
  local x, y, z, direction = get_place()
  local sprite = next_pose() % ROWS * 4 + direction
  x, y = x // SUBPIXELS, y // SUBPIXELS
  set_picture(x, y, sprite)
  place(1, x, y, sprite, z // SUBPIXELS)
end)

common("read_input", input.read_for_hero)

common("hero_action", function()
  local speed_x, speed_y, acts = turn_to_input()
  set_speed(speed_x, speed_y)
  if acts then call("interact") end
end)

common("interact", function()
  local faced = hero:faced_event()
  if faced then faced:start() else tiles.interact() end
end)

common("floor_collision", function()
  local z, speed_z = get_height()
  set_next_height(z + speed_z)
end)

common("wall_collision", correct_hero)

return { next_pose = next_pose, turn_to_input = turn_to_input }
