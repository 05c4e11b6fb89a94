test("ten frames of right move the hero by ten times his speed", function()
  hold(10, "right")
  expect({ V.x, V.y, V.direction }, { 4000 + 1500, 4000, 3 })
end)

test("page 1 runs once for each press", function()
  hold(20, "left")
  hold(30, "action")
  expect(V.count, 1)
  S.night = true
  wait()
  press("action")
  expect(V.count, 101)
end)

test("page 2 closes a floor and opens a wall", function()
  hold(30, "up")
  expect(V.y, 3200 + 450)
  S.gate_open = true
  hold(30, "up")
  expect(V.y, 1600 + 450)
  hold(90, "down")
  expect(V.tile_y, 5)
end)

test("a foreground script goes on after its transfer", function()
  find_event("door"):start()
  wait()
  expect({ V.x, V.y, V.direction, V.other, busy() }, { 2400, 2400, 4, 1, false })
end)

test("an event that spins for ever leaves the hero at full speed, and is reported once", function()
  S.spin = true
  hold(70, "right")
  expect(V.x, 4000 + 70 * 150)
  assert(take_warning():find("^scripts/commons.lua:%d+: warning.*common event spinner"))
  wait(120)
  expect(take_warning(), nil)
end)
