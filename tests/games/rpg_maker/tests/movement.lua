local DOWN, LEFT, RIGHT, UP = 1, 2, 3, 4

local function tile_of(actor) return { actor.tile_x, actor.tile_y } end

-- The guard, after a route from 10, 7, facing down. The hero is to his left.
local function after(route)
  local e = find_event("guard")
  e:place(10, 7, "down")
  e:route(route)
  wait_for_routes()
  return e
end

test("Transfer Player, Memorize Location and Recall to Location", function()
  data.place = { map.name, hero.tile_x, hero.tile_y }
  transfer("yard", 3, 4, "up")
  wait(2)
  expect({ map.name, tile_of(hero), hero.direction }, { "yard", { 3, 4 }, UP })
  transfer(table.unpack(data.place))
  wait(2)
  expect({ map.name, tile_of(hero) }, { "room", { 2, 7 } })
end)

test("Change Screen Transitions", function()
  data.fades = true
  local grass = pixel(100, 50)
  transfer("room", 3, 4)
  wait(3)
  assert(pixel(100, 50) < grass)
  expect(tile_of(hero), { 2, 7 })
  wait(15)
  expect({ tile_of(hero), pixel(100, 50) }, { { 3, 4 }, grass })
end)

test("Set Event Location and Swap Event Locations", function()
  local e = find_event("guard")
  e:place(7, 8)
  e:swap(hero)
  wait()
  expect({ tile_of(e), tile_of(hero) }, { { 2, 7 }, { 7, 8 } })
end)

test("Set Move Route, Wait for All Movement and Halt All Movement", function()
  local e = find_event("guard")
  e:place(10, 1)
  e:route({ "up", "left", skip = true })
  wait_for_routes()
  expect(tile_of(e), { 9, 1 })
  e:route({ "down", loop = true })
  wait(48)
  halt_routes()
  wait(48)
  expect(tile_of(e), { 9, 4 })
end)

test("steps", function()
  for command, tile in pairs({
    ["up"] = { 10, 6 }, ["right"] = { 11, 7 }, ["down"] = { 10, 8 }, ["left"] = { 9, 7 },
    ["up_right"] = { 11, 6 }, ["down_right"] = { 11, 8 },
    ["down_left"] = { 9, 8 }, ["up_left"] = { 9, 6 },
    ["toward"] = { 9, 7 }, ["away"] = { 11, 7 }, ["forward"] = { 10, 8 },
    [{ "right", 3 }] = { 13, 7 }, [{ "jump", 2, 0 }] = { 12, 7 },
  }) do
    expect(tile_of(after({ command })), tile, tostring(command))
  end
  local e = after({ "random" })
  expect(math.abs(e.tile_x - 10) + math.abs(e.tile_y - 7), 1)
end)

test("turns", function()
  for command, direction in pairs({
    ["face_up"] = UP, ["face_right"] = RIGHT, ["face_down"] = DOWN, ["face_left"] = LEFT,
    ["turn_right"] = LEFT, ["turn_left"] = RIGHT, ["turn_around"] = UP,
    ["face_hero"] = LEFT, ["face_away"] = RIGHT,
  }) do
    expect(after({ command }).direction, direction, command)
  end
  local turned, faced = {}, {}
  for _ = 1, 40 do
    turned[after({ "turn_random" }).direction] = true
    faced[after({ "face_random" }).direction] = true
  end
  expect(turned, { [LEFT] = true, [RIGHT] = true })
  expect(faced, { true, true, true, true })
end)

test("waits in a route", function()
  for command, frames in pairs({ ["wait"] = 20, [{ "wait", 60 }] = 60 }) do
    local before = play_time()
    after({ command })
    assert(math.abs(play_time() - before - frames) <= 2)
  end
end)

test("a route changes its mover", function()
  expect(after({ { facing_locked = true }, "left" }).direction, DOWN)
  expect(after({ { facing_locked = false }, "left" }).direction, LEFT)
  expect(after({ "faster" }).speed, 200)
  expect(after({ "slower" }).speed, 100)
  expect(after({ "less_often" }).frequency, 7)
  expect(after({ "more_often" }).frequency, 8)
  expect(after({ { through = true }, { "up", 7 } }).tile_y, 0)
  expect(after({ { through = false }, { "up", 7 }, skip = true }).tile_y, 1)
  expect(after({ { animation = "none" } }).animation, "none")
  expect(after({ { animation = "walk" } }).animation, "walk")
  expect(after({ { opacity = 50 } }).opacity, 50)
  expect(after({ { picture = "rock" } }).picture, "rock")
end)

test("a route sets switches and plays sounds", function()
  after({ { "switch", "gate" }, { "sound", "jump" } })
  expect({ S.gate, sound.recent() }, { true, { "jump" } })
  after({ { "switch", "gate", false } })
  expect(S.gate, false)
end)

-- The box of tiles that an event goes through in five seconds from 10, 10, as width and height,
-- and where it ends.
local function roam(move)
  local e = spawn(nil, 10, 10, { picture = "rock", move = move })
  local left, right, top, bottom = 10, 10, 10, 10
  for _ = 1, 300 do
    wait()
    left, right = math.min(left, e.tile_x), math.max(right, e.tile_x)
    top, bottom = math.min(top, e.tile_y), math.max(bottom, e.tile_y)
  end
  local x = e.tile_x
  e:erase()
  return right - left, bottom - top, x
end

test("move types", function()
  find_event("guard"):erase()
  expect({ roam("still") }, { 0, 0, 10 })
  local width, height = roam("random")
  assert(width > 0 and height > 0)
  width, height = roam("up_down")
  assert(width == 0 and height > 5)
  width, height = roam("left_right")
  assert(width > 5 and height == 0)
  assert(select(3, roam("toward")) < 5)
  assert(select(3, roam("away")) > 15)
  width, height = roam({ "right", "down", "left", "up" })
  expect({ width, height }, { 1, 1 })
end)
