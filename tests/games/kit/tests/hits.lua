local helpers = require("helpers")
local kit = require("rmrun.kit.hero")
local put, wait_until = helpers.put, helpers.wait_until

local log = {}
local function note(self, hit) log[#log + 1] = { self = self, hit = hit } end

local function probe(name, area)
  machine(name, {
    size = 400,
    states = {
      only = {
        roll = true,
        areas = { area },
        { on = "hit", action = note },
        { on = "strike", action = note },
      },
    },
  })
end

shared_flags("fire")
probe("red blow", { group = "red", strikes = { "poke", "fire" } })
probe("red target", { group = "red", takes = "poke" })
probe("blue target", { group = "blue", takes = "poke" })
probe("blue straw", { group = "blue", takes = "fire" })
probe("long target", { group = "red", takes = "poke", x = 8000, size = 100 })

test("both sides learn of a contact in one frame, with the other's offset and speed", function()
  local blow, target = put("red blow", 10, 10), put("red target", 11, 10.1)
  blow.speed_x, target.speed_x = 300, -100
  wait_until(function() return #log > 0 end)
  local struck, striking = log[1].hit, log[2].hit
  expect({ #log, log[1].self, struck.other, striking.other }, { 2, target, blow, target })
  expect({ struck.x, struck.y, struck.speed_x, struck.flags }, { -400, -160, 300, { poke = true } })
  expect({ striking.x, striking.y, striking.speed_x, striking.first }, { 400, 160, -100, true })
  wait()
  expect({ #log, log[3].hit.first }, { 4, false })
end)

test("flags meet only within their group, unless they are shared", function()
  put("red blow", 10, 10)
  put("blue target", 10, 10)
  wait(2)
  expect(#log, 0)
  local straw = put("blue straw", 10, 10)
  wait()
  expect({ log[1].self, log[1].hit.flags }, { straw, { fire = true } })
end)

test("an area is found far outside its actor's box, but not far above it", function()
  put("long target", 5, 10)
  local blow = put("red blow", 10, 10)
  blow.z = 1000
  wait()
  expect(#log, 0)
  blow.z = 999
  wait()
  expect(#log, 2)
end)

machine("boomerang", { size = 300, states = { flying = { areas = { { strikes = "stun" } } } } })
machine("guard", {
  size = 600,
  start = "chasing",
  states = {
    chasing = {
      chase = { speed = 20 },
      areas = { { strikes = "hurt", takes = "stun" } },
      { on = "hit", flag = "stun", to = "stunned" },
    },
    stunned = { { on = "timer", time = 40, to = "chasing" } },
  },
})

test("a stunned enemy stands still and is harmless for a time", function()
  local guard = put("guard", 10, 5)
  local boomerang = put("boomerang", 10, 5)
  wait()
  boomerang:erase()
  guard:place(hero)
  wait(39)
  expect({ guard.mode, guard.x, V.health }, { "stunned", 8800, 6 })
  wait(2)
  expect({ guard.mode, V.health }, { "chasing", 5 })
end)

machine("bumper", { states = { only = { areas = { { strikes = "bump" } } } } })
machine("ball", {
  size = 400,
  roll = true,
  states = {
    only = {
      areas = { { takes = "bump" } },
      { on = "hit", action = function(self, hit) self:launch(-hit.x, -hit.y, 200) end },
    },
  },
})

test("a bumper sends a ball off at an angle that depends on where it is hit", function()
  put("bumper", 12, 10)
  local function bounce(y)
    local ball = put("ball", 10, y)
    ball.speed_x = 100
    wait_until(function() return ball.speed_x < 0 end)
    local speed = { ball.speed_x, ball.speed_y }
    ball:erase()
    return speed
  end
  expect(bounce(10), { -200, 0 })
  expect(bounce(10.5), { -161, 117 })
  expect(bounce(9.5), { -161, -117 })
end)

test("a bumper can throw the hero too", function()
  kit.listen("hit", function(hit)
    if hit.flags.bump then kit.act = { frames = 5, speed_x = -hit.x / 4, speed_y = -hit.y / 4 } end
  end)
  put("bumper", 6, 5)
  hold(3, "right")
  wait(10)
  assert(V.x < 8800 and V.health == 6)
end)

machine("marble", {
  size = 400,
  roll = true,
  areas = { { strikes = "marble", takes = "marble" } },
  states = { only = {} },
  {
    on = "hit",
    guard = function(_, hit) return hit.first end,
    action = function(self, hit)
      self.speed_x = ((self.weight - hit.weight) * self.speed_x + 2 * hit.weight * hit.speed_x)
        / (self.weight + hit.weight)
    end,
  },
})

test("momentum is passed on by weight", function()
  local function collide(weight, other_weight)
    local first, second = put("marble", 8, 10), put("marble", 10, 10)
    first.weight, second.weight, first.speed_x = weight, other_weight, 200
    wait(20)
    local speeds = { first.speed_x, second.speed_x }
    first:erase()
    second:erase()
    return speeds
  end
  expect(collide(10, 10), { 0, 200 })
  expect(collide(30, 10), { 100, 300 })
  expect(collide(10, 30), { -100, 100 })
end)

local function snap(self, hit)
  self:place(hit.other)
  self.z = 0
end

machine("spikes", {
  states = { only = { areas = { { strikes = { "hurt", "spike" }, height = 300 } } } },
})
machine("cork", {
  picture = "block",
  start = "resting",
  states = {
    resting = { solid = true, { on = "signal", name = "lift", to = "carried" } },
    carried = { size = 400, follow = true, { on = "signal", name = "throw", to = "flying" } },
    flying = {
      roll = true,
      fall = true,
      areas = { { takes = "spike", z = -2000, height = 3000 } },
      { on = "hit", to = "stuck", action = snap },
    },
    stuck = { size = 800, solid = true, height = 600 },
  },
})

test("a thrown thing snaps onto spikes, and becomes a platform over them", function()
  local cork, spikes = put("cork", 6, 5), put("spikes", 8, 5)
  hold(5, "right")
  press("action")
  wait(10)
  press("action")
  wait(30)
  expect({ cork.mode, cork.x, cork.y }, { "stuck", spikes.x, spikes.y })
  hero:place(6.75, 5)
  press("jump")
  hold(13, "right")
  wait(30)
  expect({ V.tile_x, V.z, V.health }, { 8, 600, 6 })
end)

test("nothing moves or strikes while a scene plays", function()
  foreground(function() wait(30) end)
  local guard = put("guard", 5.25, 5)
  wait(20)
  expect({ guard.x, V.health }, { 9200, 6 })
  wait(15)
  expect(V.health, 5)
end)

test("a striker that is erased by an earlier contact of the frame still does its damage", function()
  press("sword")
  local pellet = put("kit.pellet", 5, 5.25)
  pellet.data.damage = 3
  wait()
  expect({ pellet.exists, V.health }, { false, 3 })
end)

test("a contact that lasts through a scene is not the first again", function()
  helpers.put("talkative", 5, 5)
  wait(60)
  expect(V.count, 1)
end)
