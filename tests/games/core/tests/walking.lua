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

test("diagonals are no faster, opposites agree, and a new speed applies next frame", function()
  hero.through = true
  for _, speed in ipairs({ 155, 75 }) do
    V.hero_speed = speed
    local gone = {}
    for _, keys in ipairs({ { "left" }, { "right" }, { "up" }, { "down" }, { "left", "up" },
      { "right", "down" }, { "left", "down" }, { "right", "up" } }) do
      local x, y = V.x, V.y
      hold(100, table.unpack(keys))
      gone[#gone + 1] = math.sqrt((V.x - x) ^ 2 + (V.y - y) ^ 2)
      assert(math.abs(gone[#gone] / (100 * speed) - 1) < 0.02)
    end
    expect({ V.x, V.y, gone[1] }, { 4000, 4000, 100 * speed })
  end
end)

test("facing follows the keys while he is blocked", function()
  V.x, V.y = 3650, 4000
  hold(3, "down", "left")
  expect(V.direction, 2)
  V.y = 4000
  hold(1, "up")
  hold(1, "up", "left")
  hold(1, "left")
  press("action")
  expect({ V.direction, V.count }, { 2, 1 })
end)

test("right beats left, up beats down, and holds are counted", function()
  hold(3, "left", "right", "up", "down", "cancel", "menu")
  expect({ V.input_h, V.input_v, V.input_cancel, V.hold_cancel, V.hold_menu }, { 1, -1, 1, 3, 3 })
  wait()
  expect({ V.hold_cancel, S.is_still }, { 0, true })
end)

test("the walk cycle goes foot, rest, other foot, rest", function()
  local rows = {}
  for _ = 1, 4 do
    hold(8, "right")
    rows[#rows + 1] = (V.sprite - 1) // 4
    hold(7, "right")
  end
  expect(rows, { 1, 0, 2, 0 })
  wait(2)
  expect(V.sprite, 3)
end)

test("without the kit, a zone's raised floor is no wall", function()
  hold(60, "right")
  expect(V.x, 4000 + 60 * 150)
  expect(hero:footing(), 800)
end)
