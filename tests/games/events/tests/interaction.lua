local support = require("support")
local go = support.go

test("an event that has left is not spoken to", function()
  spawn("talker", 2, 3):route { { "down", 3 }, wait = true }
  press("action")
  expect(V.count, 0)
end)

test("of two stacked events, the higher id answers", function()
  spawn("tell_id", 2, 3)
  local top = spawn("tell_id", 2, 3)
  press("action")
  expect(V.other, top.id)
end)

test("holding action through a sign's text reads it once", function()
  spawn("sign", 2, 3)
  press("action")
  wait(40)
  hold(200, "action")
  expect({ V.count, busy() }, { 1, false })
end)

test("an event turns to the hero while it speaks, unless its facing is locked", function()
  local it = spawn("stare", 2, 3, { direction = "left" })
  press("action")
  wait(40)
  expect({ V.other, it.direction }, { 4, 2 })
  it.facing_locked = true
  press("action")
  expect(V.other, 2)
end)

test("the hero talks across counters only", function()
  spawn("talker", 2, 5)
  spawn(nil, 2, 3, { solid = true, counter = true })
  press("action")
  expect(V.count, 0)
  spawn(nil, 2, 4, { solid = true, counter = true })
  press("action")
  expect(V.count, 1)
end)

test("walking into a solid event is one contact, until there is a gap", function()
  spawn("plate", 4, 2, { solid = true })
  hold(60, "right")
  expect(V.count, 1)
  hold(1, "left")
  hold(9, "right")
  expect(V.count, 2)
end)

test("an event that walks into the idle hero is one contact", function()
  for done, move in ipairs { "toward", "chase" } do
    local enemy = spawn("plate", 6, 2, { solid = true, move = move })
    while V.count < done do wait() end
    enemy.speed = move == "chase" and 100 or 0
    wait(120)
    expect(V.count, done, move)
    enemy:erase()
  end
end)

test("being carried onto a plate is one contact", function()
  spawn("plate", 4, 2)
  for _ = 1, 40 do
    V.x = V.x + 80
    wait()
  end
  expect(V.count, 1)
end)

test("brushing past a solid event is no contact", function()
  spawn("plate", 4, 3, { solid = true })
  V.y = 3 * 1600 - 450
  hold(60, "right")
  expect({ V.count, V.tile_x }, { 0, 8 })
end)

test("a touch event in a wall answers a bump", function()
  spawn("plate", 2, 0)
  hold(40, "up")
  expect(V.count, 1)
end)

test("the thinnest event is touched once at any speed", function()
  spawn("plate", 4, 2, { size = 0 })
  V.hero_size = 0
  for done, speed in ipairs { 1, 150, 190, 1599, 9000 } do
    V.hero_speed, V.x = speed, 7200 - math.min(speed * 3 + done, 4000)
    hold(12, "right")
    expect(V.count, done, "speed " .. speed)
  end
end)

test("a fast event that flies through the hero touches him", function()
  local dart = spawn("plate", 12, 2, { through = true, size = 10, speed = 7000 })
  dart:route { { "left", 12 }, wait = true }
  wait()
  expect(V.count, 1)
end)

test("a wide event is one contact, even on its seam", function()
  go("yard", 3, 1)
  V.x = 4 * 1600
  hold(22, "down")
  wait(120)
  expect(V.count, 1)
end)

test("arriving on an event is no contact", function()
  go("yard", 1, 1)
  wait(30)
  hero:place(3, 3)
  wait(30)
  expect(V.count, 0)
  hold(15, "up")
  hold(15, "down")
  expect(V.count, 1)
end)

test("a jump clears a plate", function()
  spawn("plate", 3, 2)
  hero:route { { "jump", 2, 0 }, wait = true }
  wait(2)
  expect({ V.count, V.tile_x, V.z }, { 0, 4, 0 })
end)
