local helpers = require("helpers")
local put, paint, wait_until = helpers.put, helpers.paint, helpers.wait_until

local function count() V.count = V.count + 1 end

machine("hound", { size = 400, states = { only = { chase = { speed = 100, dead_zone = 1600 } } } })
machine("coward", { size = 400, states = { only = { chase = { speed = -100 } } } })

test("a chaser stops at the edge of its dead zone, and a negative speed flees", function()
  local hound, coward = put("hound", 12, 5.5), put("coward", 5, 8)
  wait(200)
  expect({ hound.x, hound.y, hound.direction }, { 8800 + 1600, 9600, 2 })
  expect(coward.y, 14 * 1600 - 400)
end)

machine("puck", {
  size = 400,
  start = "sliding",
  states = {
    sliding = {
      roll = { friction = 2, bounce = 100 },
      { on = "wall", action = count },
      { on = "stop", to = "still" },
    },
    still = {},
  },
})

test("a rolling thing bounces off a wall, slows and stops", function()
  local puck = put("puck", 17, 10)
  puck.speed_x = 200
  expect(wait_until(function() return puck.mode == "still" end), 100)
  expect(V.count, 1)
  assert(puck.tile_x < 16)
end)

machine("rubber", {
  states = { only = { fall = { bounce = 50 }, { on = "landing", action = count } } },
})

test("a falling thing bounces a few times, and falls again when its support goes", function()
  local table_top = spawn(nil, 10, 10, { solid = true })
  table_top.height = 1000
  local ball = put("rubber", 10, 10)
  ball.z = 4000
  wait(100)
  expect({ ball.z, V.count }, { 1000, 3 })
  table_top:erase()
  wait(100)
  expect(ball.z, 0)
end)

machine("puffer", {
  start = "small",
  states = { small = { size = 300 }, big = { size = 1200 } },
})

test("a box that grows moves away from the walls", function()
  local puffer = put("puffer", 0.75, 0.75)
  puffer:become("big")
  wait()
  expect({ puffer.x, puffer.y, puffer.size }, { 1600 + 1200, 1600 + 1200, 1200 })
end)

test("a box with no room grows as far as it can, and the rest once there is room", function()
  paint(20, 11, 8, 11, 12)
  paint(20, 9, 8, 9, 12)
  local puffer = put("puffer", 10, 10)
  puffer:become("big")
  wait(3)
  expect({ puffer.x, puffer.size }, { 16800, 800 })
  paint(1, 11, 8, 11, 12)
  wait()
  expect({ puffer.x, puffer.size }, { 16000 + 1200, 1200 })
end)

local function has_key(self) return self.data.keys > 0 end

machine("door", {
  data = { keys = 0 },
  start = "shut",
  states = {
    shut = {
      enter = count,
      { on = "signal", name = "key", action = function(self, n) self.data.keys = n end },
      { on = "signal", name = "open", guard = has_key, to = "open" },
    },
    open = {},
  },
  { on = "signal", name = "slam", to = "shut" },
})

test("a guard holds a transition back, and each event has its own data", function()
  local door, other = put("door", 10, 10), put("door", 11, 10)
  expect({ door:signal("open"), door:signal("key", 2), door:signal("open") }, { false, true, true })
  expect({ door.mode, other.data.keys, other:signal("dance") }, { "open", 0, false })
  expect({ door:signal("slam"), door.mode, V.count }, { true, "shut", 3 })
end)

event("sleeper", { { machine = "door" }, [3] = { when = { switch = "awake" }, machine = "hound" } })

test("a change of page changes the machine", function()
  local sleeper = spawn("sleeper", 12, 5)
  wait(5)
  expect(sleeper.machine, "door")
  S.awake = true
  wait(5)
  expect({ sleeper.machine, sleeper.x }, { "hound", 20000 - 500 })
end)

machine("clam", {
  frames = { shut = 1, ajar = 2, bite = { cell = 3, time = 2 } },
  start = "resting",
  states = {
    resting = {
      animation = { "shut" },
      { on = "signal", to = "biting", via = { "ajar", time = 3 } },
    },
    biting = {
      animation = { "shut", "bite", time = 1 },
      areas = { { strikes = "hurt", during = "bite" } },
      { on = "frame", name = "bite", action = count },
      { on = "done", to = "resting" },
    },
  },
})

test("an animation on the way comes first, then the state's own, frame by frame", function()
  local clam, frames = put("clam", 10, 10), {}
  clam:signal("go")
  for index = 1, 7 do
    frames[index] = clam.frame
    wait()
  end
  expect(frames, { "ajar", "ajar", "ajar", "shut", "bite", "bite", "shut" })
  expect({ clam.mode, V.count }, { "resting", 1 })
end)

test("an area can be limited to one named frame", function()
  local clam = put("clam", 5, 5)
  clam:signal("go")
  wait(3)
  expect(V.health, 6)
  wait()
  expect(V.health, 5)
end)

machine("totem", {
  start = "one",
  states = {
    one = { animation = { { picture = "block" } } },
    three = {
      animation = { { { x = -16 }, { picture = "lift", y = -16 }, { x = 16 }, picture = "block" } },
    },
  },
})

test("the number and sizes of a sprite's parts differ between animations", function()
  local function looks()
    return { pixel(168, 168), pixel(152, 168), pixel(184, 168), pixel(158, 136) }
  end
  local bare = looks()
  local totem = put("totem", 10, 10)
  local one = looks()
  assert(one[1] ~= bare[1])
  expect({ one[2], one[3], one[4] }, { bare[2], bare[3], bare[4] })
  totem:become("three")
  local three = looks()
  expect({ three[1], three[2], three[3] }, { bare[1], one[1], one[1] })
  assert(three[4] ~= bare[4])
end)

machine("head", { states = { only = { roll = true } } })
machine("fist", {
  states = {
    only = { follow = true, { on = "orphaned", action = function(self) self:erase() end } },
  },
})
machine("tail", { states = { only = { follow = { speed = 50, dead_zone = 800 } } } })

test("parts follow their holder, at once or lagging, and hear when it is gone", function()
  local head, fist, tail = put("head", 10, 10), put("fist", 1, 1), put("tail", 10, 10)
  fist:attach(head, 1600, 0, 300)
  tail:attach(head)
  head.speed_x = 100
  wait(20)
  expect({ fist.x, fist.y, fist.z, tail.x }, { head.x + 1600, head.y, 300, 16800 + 600 })
  head:erase()
  wait()
  expect({ fist.exists, tail.holder }, { false })
end)

machine("faulty", {
  states = { only = { { on = "timer", time = 1, action = function() error("oops") end } } },
})

test("a failing script is reported once, and stops only its machine", function()
  local faulty, hound = put("faulty", 10, 10), put("hound", 15, 5)
  wait(5)
  assert(take_error():find("tests/machines.lua:%d+: oops"))
  expect({ take_error(), faulty.mode, hound.x }, { nil, nil, 24800 - 500 })
end)

test("a machine that a script gave to an event ends with that event", function()
  local event = spawn(nil, 10, 10)
  event.machine = "faulty"
  event:erase()
  wait(3)
  expect(take_error(), nil)
end)

local function snap_back(self) self:become("only") end
machine("dizzy", { states = { only = { enter = snap_back } } })

test("states that lead to each other for ever are stopped", function()
  local dizzy = put("dizzy", 10, 10)
  wait(3)
  assert(take_error():find("nested past the limit"))
  expect({ take_error(), dizzy.mode }, {})
end)
