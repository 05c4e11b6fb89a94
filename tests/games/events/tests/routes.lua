local support = require("support")
local go, refused, tile = support.go, support.refused, support.tile
local DOWN, LEFT, RIGHT, UP = 1, 2, 3, 4

local function frames_until(done)
  local frames = 0
  while not done() do
    wait()
    frames = frames + 1
    assert(frames < 3000, "it never happened")
  end
  return frames
end

test("each step and turn does what it says", function()
  local it = spawn("talker", 8, 2)
  for command, after in pairs {
    down = { 8, 3, DOWN }, left = { 7, 2, LEFT }, right = { 9, 2, RIGHT }, up = { 8, 1, UP },
    down_left = { 7, 3, LEFT }, down_right = { 9, 3, RIGHT },
    up_left = { 7, 1, LEFT }, up_right = { 9, 1, RIGHT },
    forward = { 8, 3, DOWN }, backward = { 8, 1, DOWN },
    toward = { 7, 2, LEFT }, away = { 9, 2, RIGHT },
    face_down = { 8, 2, DOWN }, face_left = { 8, 2, LEFT },
    face_right = { 8, 2, RIGHT }, face_up = { 8, 2, UP },
    face_hero = { 8, 2, LEFT }, face_away = { 8, 2, RIGHT },
    turn_right = { 8, 2, LEFT }, turn_left = { 8, 2, RIGHT }, turn_around = { 8, 2, UP },
  } do
    it:place(8, 2, "down")
    expect(it:route { command, wait = true }, true, command)
    expect({ it.tile_x, it.tile_y, it.direction }, after, command)
  end
end)

test("random steps and turns cover their choices", function()
  local it = spawn("talker", 8, 8, { speed = 1600 })
  for command, choices in pairs { random = 4, face_random = 4, turn_random = 2 } do
    local seen, count = {}, 0
    for _ = 1, 40 do
      it:place(8, 8, "down")
      it:route { command, wait = true }
      count, seen[it.direction] = count + (seen[it.direction] and 0 or 1), true
    end
    expect(count, choices, command)
  end
end)

test("a route takes its steps' and waits' time", function()
  local it = spawn("talker", 5, 5)
  it:route { { "right", 2 }, { "wait", 10 }, "faster", "down" }
  expect(frames_until(function() return not it.on_route end), 32 + 10 + 8)
  expect({ tile(it), it.speed }, { { 7, 6 }, 200 })
end)

test("a route sets fields and switches, plays sounds and calls functions", function()
  local it = spawn("talker", 1, 5)
  it:route {
    { through = true, picture = "guard", opacity = 40, facing_locked = true, animation = "none" },
    "left", { "switch", "night" }, { "sound", "step" }, "slower", "less_often", "less_often",
    "more_often", function(self) self:place(9, 9) end, "up", wait = true,
  }
  expect({ tile(it), it.picture, it.opacity, it.direction }, { { 9, 8 }, "guard", 40, DOWN })
  expect({ S.night, it.speed, it.frequency }, { true, 50, 7 })
end)

test("a jump crosses what a step cannot, and needs room to land", function()
  local it = spawn("talker", 5, 5)
  spawn("talker", 6, 5)
  expect(it:route { { "jump", 2, 0 }, "jump", wait = true }, true)
  expect(it:route { { "jump", -1, 0 }, wait = true }, false)
  expect(tile(it), { 7, 5 })
end)

test("a blocked route waits, then gives up; skip goes on", function()
  local it, blocker = spawn("talker", 5, 5), spawn("talker", 6, 5)
  it:route { "right", "down" }
  expect(frames_until(function() return not it.on_route end), 120)
  expect({ tile(it), it:wait_for_route() }, { { 5, 5 }, false })
  it:route { "right" }
  wait(60)
  blocker:place(7, 5)
  expect(it:wait_for_route(), true)
  it:route { "right", "down", skip = true, wait = true }
  expect(tile(it), { 6, 6 })
end)

test("all routes can be awaited or halted, and a loop is not awaited", function()
  local a, b, c = spawn("talker", 5, 5), spawn("talker", 5, 7), spawn("talker", 5, 9)
  a:route { "right" }
  b:route { { "right", 4 } }
  c:route { "right", "left", loop = true }
  wait_for_routes()
  expect({ a.tile_x, b.tile_x, c.on_route }, { 6, 9, true })
  a:route { { "right", 5 } }
  a:halt()
  halt_routes()
  local x = c.x
  wait(20)
  expect({ a.tile_x, c.x, c.moving }, { 6, x, false })
end)

test("the hero follows a route, deaf to the keys, with the loop running or stopped", function()
  V.x = V.x + 300
  hero:route { { "down", 2 }, "right" }
  hold(20, "up")
  assert(busy() and hero.moving)
  hero:wait_for_route()
  expect({ V.x, V.y, V.direction, busy() }, { 5600, 7200, RIGHT, false })
  S.stop = true
  wait(3)
  hero:route { "right", wait = true }
  expect(V.picture_x, 72)
end)

test("walk_to takes the shortest way through a maze", function()
  go("maze", 1, 5)
  local it = spawn("talker", 1, 1, { speed = 400 })
  it:walk_to(9, 5)
  expect(frames_until(function() return not it.on_route end) // 4, 20)
  expect({ it.x, it.y }, { 15200, 8800 })
  expect(hero:walk_to(it, { wait = true, speed = 400 }), true)
  expect({ tile(hero), V.direction }, { { 8, 5 }, RIGHT })
end)

test("walk_to gives up as near as it can get", function()
  go("maze", 1, 1)
  expect(hero:walk_to(9, 7, { wait = true, speed = 800 }), false)
  expect({ tile(hero), busy() }, { { 9, 5 }, false })
end)

test("walk_to goes around what gets in its way, and asks page 2", function()
  local it = spawn("talker", 4, 5)
  it:walk_to(12, 5)
  wait(10)
  spawn("gate", 7, 5)
  spawn("talker", 9, 5)
  expect({ it:wait_for_route(), tile(it) }, { true, { 12, 5 } })
end)

test("an event typed into a map wanders", function()
  go("maze", 1, 1)
  local walker = find_event("walker")
  frames_until(function() return walker.tile_x < 7 end)
  expect({ walker.y, walker.solid }, { 12000, true })
end)

test("a wanderer keeps to its range, and a patrol turns at its ends", function()
  local free = spawn("talker", 10, 10, { move = "random", range = 1, speed = 800 })
  local guard = spawn("talker", 3, 5, { move = "left_right", range = 4, speed = 400 })
  local sentry = spawn("talker", 16, 9, { move = "patrol", direction = "up", speed = 400 })
  local low, high, top, bottom = 99, 0, 99, 0
  for _ = 1, 300 do
    wait()
    assert(math.abs(free.tile_x - 10) <= 1 and math.abs(free.tile_y - 10) <= 1)
    low, high = math.min(low, guard.tile_x), math.max(high, guard.tile_x)
    top, bottom = math.min(top, sentry.tile_y), math.max(bottom, sentry.tile_y)
  end
  expect({ low, high, top, bottom }, { 1, 7, 1, 13 })
end)

test("away flees the hero", function()
  local it = spawn("talker", 4, 4, { move = "away", speed = 400 })
  wait(200)
  assert(it.tile_x + it.tile_y > 16)
end)

test("frequency rests between steps, and a page's list repeats", function()
  local it = spawn("talker", 5, 5, { move = { "right" }, frequency = 4 })
  wait(16 + 32 + 16)
  expect(it.x, 12000)
end)

test("events make no move of their own while the game is busy, but obey routes", function()
  local own, led = spawn("talker", 5, 5, { move = "left_right" }), spawn("talker", 5, 7)
  foreground(function() led:route { { "right", 2 }, wait = true } end)
  wait(30)
  expect({ own.x, led.tile_x }, { 8800, 7 })
  wait(10)
  assert(own.x > 8800)
end)

test("a page's route resumes after a forced one, even one that it began", function()
  local step_down = function(self) self:route { "down" } end
  local it = spawn("talker", 5, 5, { move = { step_down, "right", loop = false } })
  wait(100)
  expect(tile(it), { 6, 6 })
end)

test("walking and animations on the spot change the picture", function()
  local function frames_seen(it)
    local seen, count = {}, 0
    for _ = 1, 32 do
      wait()
      local sum = 0
      for i = 0, 63 do sum = sum * 3 + pixel(it.x // 100 - 4 + i % 8, it.y // 100 + i // 8) end
      count, seen[sum] = count + (seen[sum] and 0 or 1), true
    end
    return count
  end
  local it = spawn("talker", 8, 8)
  expect(frames_seen(it), 1)
  it.animation = "always"
  expect(frames_seen(it), 3)
  it.animation = "spin"
  wait(8)
  expect(it.direction, LEFT)
end)

test("a wrong route is refused where it is written", function()
  local it = spawn("talker", 5, 5)
  refused('command 2: "rihgt" is unknown (did you mean "right"?)', it.route, it, { "up", "rihgt" })
  refused('no field "sped"', it.route, it, { { sped = 1 } })
  refused("no end to wait for", it.route, it, { "up", loop = true, wait = true })
  refused("is not from", it.route, it, { { "up", 1e99 } })
  refused("inside pause", pause, it.wait_for_route, it)
  expect(it.on_route, false)
  expect(it:route { function() error("oops") end, "up", wait = true }, false)
  assert(take_error():find("oops"))
end)

test("a row that pushes against a wall stays put, and asks no distant event", function()
  local row = {}
  for i = 1, 15 do row[i] = spawn("talker", 19 - i, 5, { move = { "right" } }) end
  for i = 0, 499 do spawn("asked", 1 + i % 18, 8 + i // 18 % 6) end
  wait(60)
  expect({ V.count, row[15].x }, { 0, 7200 })
  row[1]:erase()
  wait()
  for i = 2, 15 do expect(row[i].x, (19 - i) * 1600 + 900) end
end)

test("nobody in a crowd of mixed sizes and speeds ever overlaps another, or the hero", function()
  local all = { hero }
  for i = 0, 39 do
    local fields = { move = i % 4 == 0 and "toward" or "random", yields = false }
    fields.speed, fields.size = 50 + i * 23, ({ 800, 800, 300 })[i % 3 + 1]
    all[#all + 1] = spawn("talker", 4 + i % 8, 2 + i // 8, fields)
  end
  for frame = 0, 299 do
    hold(1, ({ "right", "down", "left", "up" })[frame // 40 % 4 + 1])
    for i, a in ipairs(all) do
      local x, y, size = a.x, a.y, a.size
      assert(x >= 1600 + size and y >= 1600 + size)
      for j = 1, i - 1 do
        local b = all[j]
        assert(math.max(math.abs(x - b.x), math.abs(y - b.y)) >= size + b.size)
      end
    end
  end
end)

test("what is put in a walker's way in mid-step stops it flush", function()
  local it = spawn("talker", 5, 5)
  it:route { "right" }
  wait(3)
  spawn("talker", { x = 10900, y = 8800 }, { size = 100 })
  wait(30)
  expect(it.x, 10000)
end)

test("a wall that appears on either of a walker's two tiles is noticed", function()
  for row, column in pairs({ [5] = 5, [7] = 6 }) do
    local it = spawn("talker", { x = 8300, y = row * 1600 + 800 }, { size = 200 })
    it:route { "right" }
    wait(2)
    map.set_terrain(column, row, 20)
    wait(40)
    expect(it.tile_x, 5)
  end
end)

test("with `events_move` on, only the event whose script runs stands still", function()
  S.events_move = true
  local other = spawn("talker", 5, 5, { move = "left_right" })
  local speaker = spawn(nil, 5, 7, { move = "left_right", run = function() message("Hm.") end })
  speaker:start()
  wait(10)
  expect({ busy(), other.x, speaker.x }, { true, 9800, 8800 })
end)

test("walk_to reaches a tile that is far away", function()
  local it = spawn("talker", 2, 2, { through = true })
  it:walk_to(100, 2, { speed = 1600 })
  wait(120)
  expect(it.tile_x, 100)
end)

test("an event that is erased in mid-step leaves its tiles to others", function()
  local it = spawn("talker", 5, 5)
  it:route { "right" }
  wait(3)
  it:erase()
  wait()
  local other = spawn("talker", 7, 5)
  other:route { { "left", 2 } }
  wait(40)
  expect(other.tile_x, 5)
end)

test("a jump that is halted comes down at its nearer end", function()
  local it = spawn("talker", 5, 5)
  for _, case in ipairs { { passed = 6, lands = 5 }, { passed = 8, lands = 9 } } do
    it:place(5, 5)
    it:route { { "jump", 4, 0 } }
    frames_until(function() return it.tile_x == case.passed end)
    it:halt()
    expect({ it.x, it.z }, { case.lands * 1600 + 800, 0 })
  end
end)

test("a route whose mover is put back again and again gives up", function()
  local it = spawn("talker", 5, 5)
  it:route { { "right", 3 } }
  frames_until(function()
    if it.tile_x == 6 then it:place(5, 5) end
    return not it.on_route
  end)
  expect(it:wait_for_route(), false)
end)
