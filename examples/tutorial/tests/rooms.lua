local function stand(x, y)
  V.x, V.y = x * 1600 + 800, y * 1600 + 800
end

local function read_on()
  while busy() do
    press("action")
  end
end

test("the sign answers", function()
  hold(30, "up")
  press("action")
  assert(busy())
  read_on()
  expect(V.tile_y, 6)
end)

test("the guard is a wall only while he faces up", function()
  stand(16, 5)
  hold(30, "up")
  expect(V.tile_y, 5)
  press("action")
  read_on()
  hold(30, "up")
  assert(V.tile_y < 4)
end)

test("a secret passage leads to the chest", function()
  stand(9, 3)
  hold(30, "right")
  expect(V.tile_x, 9)
  stand(9, 2)
  hold(43, "right")
  hold(5, "up")
  press("action")
  expect(S.found_chest, true)
end)

test("the doors join the rooms, and the cutscene gives the hero back", function()
  stand(18, 7)
  hold(40, "right")
  expect(S.game, false)
  read_on()
  expect({ S.game, S.met_elder, V.tile_x }, { true, true, 5 })
  hold(52, "left")
  wait(40)
  assert(find_event("guard"))
end)
