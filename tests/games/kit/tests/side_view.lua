local helpers = require("helpers")
local PLATFORM, STANDING = 14, 14 * 1600 - 450

local function enter()
  helpers.go_to("side", 5, 12)
  wait(30)
end

test("gravity acts along y, and only on that map", function()
  enter()
  hold(10, "up", "right")
  expect({ V.x, V.y, V.z, S.side_view }, { 8800 + 1500, STANDING, 0, true })
  helpers.go_to("room", 5, 5)
  wait(10)
  expect({ V.y, S.side_view }, { 8800, false })
end)

test("he jumps up through a platform, stands on it, and walks off its end", function()
  enter()
  helpers.paint(PLATFORM, 4, 12, 6)
  press("jump")
  wait(50)
  expect(V.y, 12 * 1600 - 450)
  hold(50, "right")
  expect(V.y, STANDING)
end)

test("a ceiling ends his jump", function()
  enter()
  helpers.paint(20, 3, 12, 7)
  press("jump")
  wait(15)
  expect(V.y, STANDING)
end)

test("a lift carries him up and down", function()
  enter()
  local lift = helpers.put("kit.lift", 10, 10, { properties = { speed_y = -50, time = 40 } })
  hero:place(10, 8)
  wait(25)
  for _ = 1, 140 do
    wait()
    expect(V.y + 450, lift.y - 1600)
  end
end)

test("things fall to the floor", function()
  enter()
  local heart = helpers.put("kit.heart", 10, 5)
  wait(200)
  expect(heart.y, 14 * 1600 - 500)
end)

test("after a pit he comes back on the wall that he last stood on", function()
  enter()
  helpers.paint(20, 4, 12, 5)
  helpers.paint(5, 6, 13, 12)
  hero:place(5, 11)
  wait(10)
  hold(20, "right")
  wait(150)
  expect({ V.health, V.y }, { 5, 12 * 1600 - 450 })
end)

test("a save keeps a side view that a script turned on", function()
  S.side_view = true
  save_game(1)
  wait()
  load_game(1)
  wait(2)
  expect(S.side_view, true)
end)

test("nothing casts a shadow on the backdrop", function()
  enter()
  local bare = pixel(168, 97)
  spawn(nil, 10, 5, { picture = "heart" }).z = 3000
  expect(pixel(168, 97), bare)
end)

test("his routes take the row for the tile, since he stands at its bottom", function()
  enter()
  expect(hero:walk_to(9, 13, { wait = true }), true)
  expect(hero:route { { "left", 2 }, wait = true }, true)
  expect({ V.tile_x, V.y }, { 7, STANDING })
end)

test("a route that gravity keeps undoing gives up", function()
  enter()
  hero:route { { "up", 6 }, speed = 10 }
  helpers.wait_until(function() return not hero.on_route end, 600)
  expect(hero:wait_for_route(), false)
end)
