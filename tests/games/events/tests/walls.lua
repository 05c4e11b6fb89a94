local support = require("support")
local go = support.go

local function trace(frames, ...)
  local from_x, from_y, places = V.x, V.y, {}
  for i = 1, frames do
    hold(1, ...)
    places[i] = { V.x - from_x, V.y - from_y }
  end
  return places
end

test("the hero is eased past a jamb, of terrain or of events alike", function()
  go("doorways", 2, 3)
  V.x = 2 * 1600 + 450 - 300
  local through_terrain = trace(30, "up")
  expect(V.tile_y, 1)
  V.x, V.y = 7 * 1600 + 450 - 300, 5600
  expect(trace(30, "up"), through_terrain)
end)

test("he does not drift along a flat wall", function()
  go("doorways", 4, 3)
  V.x = 4 * 1600 + 100
  expect(trace(30, "up")[30], { 0, -350 })
end)

test("a diagonal gets through a stair-stepped corridor", function()
  go("stairs", 5, 5)
  V.hero_size = 800
  for _, way in ipairs {
    { "down", "right", 9, 9 }, { "down", "left", 1, 9 },
    { "up", "right", 9, 1 }, { "up", "left", 1, 1 },
  } do
    hero:place(10 - way[3], 10 - way[4])
    local first = trace(260, way[1], way[2])
    expect({ V.tile_x, V.tile_y }, { way[3], way[4] })
    hero:place(10 - way[3], 10 - way[4])
    expect(trace(260, way[1], way[2]), first)
  end
end)

test("he rests flush against a solid event at any speed, and so does an event", function()
  spawn("talker", 6, 2)
  local block = spawn("talker", 9, 2)
  for _, speed in ipairs { 100, 150, 333, 700 } do
    V.x, V.hero_speed = 4000, speed
    block:place(9, 2)
    block:route { { "left", 5 }, speed = speed, skip = true }
    hold(60, "right")
    expect({ V.x, block.x }, { 9600 - 450, 11200 + 800 })
  end
end)

test("halfway into a one-way event, he cannot go the forbidden way", function()
  spawn("one_way", 3, 2)
  hold(10, "right")
  expect(trace(20, "up")[20], { 0, 0 })
  expect(trace(20, "down")[20], { 0, 3000 })
end)

test("he walks out of an event that appears on him, which then blocks him", function()
  go("maze", 1, 5)
  for _, script in ipairs { "talker", "wall" } do
    hero:place(1, 5)
    local it = spawn(script, 1, 5)
    hold(20, "down")
    assert(V.y <= 9600 - 450)
    hold(30, "up")
    hold(40, "down")
    expect(V.y, 8000 - 450, script)
    it:erase()
  end
end)

test("a wanderer that corners him lets him push through; a guard does not", function()
  go("maze", 1, 5)
  local guard = spawn("talker", 1, 4)
  hold(100, "up")
  expect(V.tile_y, 5)
  guard:erase()
  spawn("talker", 1, 4, { move = { "down" } })
  hold(100, "up")
  assert(V.tile_y < 4)
end)

test("a page 2 that moves the hero has the last word", function()
  hero:place(5, 5)
  spawn("trapdoor", 6, 5)
  hold(3, "right")
  wait()
  expect(V.x, 20000)
end)
