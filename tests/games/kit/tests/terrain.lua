local helpers = require("helpers")
local paint, put = helpers.paint, helpers.put
local ICE, MUD, WATER, PIT, CURRENT_RIGHT, LEDGE_DOWN, LOW_WALL = 2, 3, 4, 5, 8, 10, 21

test("on plain ground the kit walks as the stock loop does", function()
  hold(10, "right")
  hold(10, "left", "up")
  wait(3)
  expect({ V.x, V.y, V.z }, { 8800 + 1500 - 1050, 8800 - 1050, 0 })
end)

test("mud halves his speed", function()
  paint(MUD, 4, 5, 9)
  hold(10, "right")
  expect(V.x, 8800 + 750)
end)

test("on ice he gathers speed, and slides on", function()
  paint(ICE, 1, 5, 18)
  hold(10, "right")
  expect(V.speed_x, 50)
  hold(30, "right")
  local released_at = V.x
  wait(40)
  expect({ V.x - released_at, V.speed_x }, { 145 * 30 // 2, 0 })
end)

test("a wall takes away the speed that he had on ice", function()
  paint(ICE, 1, 5, 18)
  hold(90, "left")
  hold(2, "right")
  assert(V.x > 1600 + 450)
end)

test("a current carries him, but not while he is in the air", function()
  paint(CURRENT_RIGHT, 4, 5, 12)
  wait(10)
  expect(V.x, 8800 + 750)
  press("jump")
  local x = V.x
  wait(10)
  expect(V.x, x)
end)

test("he swims slowly, and has no sword or jump in the water", function()
  paint(WATER, 4, 5, 9)
  hold(10, "right")
  expect({ V.x, helpers.row() }, { 8800 + 900, 10 })
  press("sword", "jump")
  expect({ V.z, helpers.row() }, { 0, 10 })
end)

test("while swimming is locked, water puts him back on the bank", function()
  S.lock_swim = true
  paint(WATER, 6, 5)
  hold(8, "right")
  wait(40)
  expect({ V.x, V.health }, { 8800, 5 })
end)

test("a pit costs half a heart, and he comes back on the last firm tile", function()
  paint(PIT, 7, 5)
  hold(25, "right")
  assert(hero.opacity < 100)
  wait(40)
  expect({ V.tile_x, V.mod_x, V.health, hero.opacity }, { 6, 800, 5, 100 })
end)

test("a transfer in the middle of a fall leaves him whole", function()
  paint(PIT, 6, 5)
  hold(15, "right")
  helpers.go_to("yard", 2, 2)
  wait(40)
  expect({ V.tile_x, V.tile_y, V.health, hero.opacity }, { 2, 2, 6, 100 })
end)

test("a jump rises, casts a shadow and lands", function()
  local ground = pixel(88, 92)
  hero.opacity = 0
  local bare = pixel(88, 92)
  hero.opacity = 100
  press("jump")
  wait(10)
  expect({ V.z, helpers.row() }, { 1560, 9 })
  assert(pixel(88, 92) ~= ground and pixel(88, 92) < bare)
  press("jump")
  wait(12)
  expect({ V.z, V.speed_z, helpers.row() }, { 0, 0, 1 })
end)

test("a jump clears a pit", function()
  paint(PIT, 6, 5)
  hold(30, "right", "jump")
  expect({ V.tile_x, V.health }, { 8, 6 })
end)

test("a low wall stops a walk, but can be jumped onto and walked off", function()
  paint(LOW_WALL, 6, 5)
  hold(20, "right")
  expect(V.x, 9600 - 450)
  hold(10, "right", "jump")
  wait(30)
  expect({ V.tile_x, V.z }, { 6, 800 })
  hold(30, "right")
  expect(V.z, 0)
end)

test("no jump clears a true wall", function()
  paint(20, 6, 5)
  hold(30, "right", "jump")
  expect(V.x, 9600 - 450)
end)

test("he hops down a ledge, and cannot come back up or enter from the side", function()
  paint(LEDGE_DOWN, 4, 6, 6)
  hold(6, "down")
  assert(V.z > 0)
  wait(30)
  expect({ V.tile_y, V.z }, { 7, 0 })
  hold(30, "up", "jump")
  expect(V.y, 11200 + 450)
  hero:place(3, 6)
  hold(20, "right")
  expect(V.x, 6400 - 450)
end)

test("other events keep out of pits and water, and off ledges", function()
  for _, terrain in ipairs({ PIT, WATER, LEDGE_DOWN }) do
    paint(terrain, 10, 9)
    local walker = spawn(nil, 10, 8)
    expect({ walker:correct(0, 500) }, { walker.x, walker.y, true })
    walker:erase()
  end
end)

test("a lift carries him over a pit without a shiver", function()
  paint(PIT, 7, 1, 12, 13)
  local lift = put("kit.lift", 5, 5, { properties = { speed_x = 100, time = 64 } })
  for _ = 1, 100 do
    wait()
    expect({ V.x, V.picture_x }, { lift.x, lift.x // 100 })
  end
  expect({ V.x, V.health }, { 8800 + 6400, 6 })
end)

test("a lift that rises takes him up, and he falls when he walks off", function()
  local lift = put("kit.lift", 5, 5, { properties = { speed_z = 50, time = 40 } })
  wait(75)
  expect({ lift.z, V.z }, { 2000, 2000 })
  hold(30, "right")
  expect(V.z, 0)
end)

test("a solid event with a height can be stood on", function()
  local crate = spawn(nil, 6, 5, { solid = true })
  crate.height = 1000
  hold(10, "right")
  expect(V.x, 9600 - 450)
  hold(12, "right", "jump")
  wait(30)
  expect({ hero:footing() }, { 1000, 200000000, crate })
  expect(V.z, 1000)
end)

test("a zone's roof cuts a jump short", function()
  helpers.go_to("yard", 11, 2)
  local _, roof = hero:footing()
  local highest = 0
  for _ = 1, 30 do
    hold(1, "jump")
    highest = math.max(highest, V.z)
  end
  expect({ roof, highest }, { 2400, 800 })
end)

test("he and enemies stand on a zone's floor, and meet there", function()
  helpers.go_to("yard", 16, 2)
  wait()
  local slime = put("kit.wanderer", 16, 2)
  wait(2)
  expect({ V.z, slime.z, V.health }, { 1600, 1600, 5 })
end)

test("saved on a lift over a pit, he keeps his safe place, and the lift its course", function()
  helpers.go_to("yard", 6, 5)
  hold(10, "right")
  wait(70)
  save_game(1)
  wait()
  load_game(1)
  local leftmost, rightmost = math.huge, 0
  for _ = 1, 400 do
    wait()
    local x = find_event("raft").x
    leftmost, rightmost = math.min(leftmost, x), math.max(rightmost, x)
  end
  expect({ leftmost, rightmost, V.health, V.safe_x }, { 12000, 12000 + 11200, 6, 10400 })
end)

test("a route can make him jump over a pit", function()
  paint(PIT, 6, 5, 8)
  foreground(function() hero:route({ { "jump", 4, 0 }, wait = true }) end)
  wait(90)
  expect({ V.tile_x, V.z, V.health }, { 9, 0, 6 })
end)

test("a zone's floor that is too high to step onto stops him, until he is as high", function()
  helpers.go_to("yard", 14, 2)
  hold(20, "right")
  expect({ V.x, V.z }, { 15 * 1600 - 1, 0 })
  V.z = 1500
  hold(3, "right")
  expect({ V.tile_x, V.z }, { 15, 1600 })
  hold(30, "left")
  expect(V.z, 0)
end)

test("a raised floor stops a route, and one who is on it walks on", function()
  helpers.go_to("yard", 2, 2)
  local below, above = spawn(nil, 14, 1), spawn(nil, 16, 3)
  below:route { { "right", 2 } }
  above:route { { "right", 2 } }
  wait(40)
  expect({ below.tile_x, above.tile_x }, { 14, 18 })
end)

test("a platform on a route carries him, by steps and by jumps", function()
  paint(PIT, 6, 5, 12)
  local raft = put("raft", 5, 5)
  raft:route { { "right", 3 }, { "jump", 2, 0 } }
  wait(80)
  expect({ raft.x, V.x, V.z, V.health }, { 17600, 17600, 0, 6 })
end)

local platform_cases = { "on a route", "on a route in a cutscene", "with a machine in a cutscene" }
for _, case in ipairs(platform_cases) do
  test("his picture and the camera keep up with a platform " .. case, function()
    helpers.go_to("strait", 12, 1)
    if case:find("cutscene") then S.stop = true end
    wait(3)
    if case:find("route") then
      put("raft", 12, 1):route({ { "right", 5 }, speed = 130 })
    else
      put("ferry", 12, 1).speed_x = 130
    end
    for _ = 1, 30 do
      wait()
      expect({ picture.get(1).x, (camera.position()) + 160 }, { V.x // 100, V.x // 100 })
    end
    assert(V.x > 20000 + 25 * 130)
  end)
end

test("a machine that stops gives back what its state had changed", function()
  local lift = put("kit.lift", 10, 10, { solid = true })
  local block = put("kit.block", 14, 10)
  lift.machine, block.machine = nil, nil
  expect({ lift.through, lift.level, block.solid }, { false, "same", false })
end)

test("an event that a machine makes solid stops a walker in mid-step", function()
  local walker, block = spawn(nil, 8, 8, { size = 400 }), spawn(nil, 9, 8)
  walker:route { "right" }
  wait(2)
  block.machine = "kit.block"
  wait(20)
  expect(walker.x, block.x - 1200)
end)

test("a ledge with a wall behind it is a wall", function()
  paint(LEDGE_DOWN, 5, 6, 5, 7)
  paint(20, 5, 8)
  hold(30, "down")
  expect({ V.y, V.z }, { 9600 - 450, 0 })
end)

test("a hop that an event stops puts him back in front of the ledge", function()
  paint(LEDGE_DOWN, 5, 6)
  spawn(nil, 5, 7, { solid = true })
  hold(6, "down")
  wait(30)
  hold(10, "up")
  expect({ V.tile_y, V.z }, { 4, 0 })
end)

test("a route against a current as fast as he is gives up", function()
  paint(CURRENT_RIGHT, 1, 5, 12)
  hero:route { { "left", 3 }, speed = 75 }
  helpers.wait_until(function() return not hero.on_route end, 600)
  expect(hero:wait_for_route(), false)
end)

test("walk_to leads him around a pit", function()
  paint(PIT, 7, 4, 7, 6)
  expect(hero:walk_to(9, 5, { wait = true }), true)
  expect({ V.tile_x, V.health }, { 9, 6 })
end)

test("a fall ends his route", function()
  paint(PIT, 7, 5, 12)
  hero:route { { "right", 9 } }
  wait(300)
  expect({ hero.on_route, V.tile_x, V.health }, { false, 6, 5 })
end)

test("with no firm ground since he arrived, he comes back on his raft", function()
  paint(PIT, 1, 1, 12, 9)
  local raft = put("raft", 8, 5)
  hero:place(raft)
  wait(5)
  hold(20, "right")
  wait(300)
  expect({ V.x, V.health }, { raft.x, 5 })
end)

test("a scene that kills and then heals him leaves him alive", function()
  foreground(function()
    V.health = 0
    wait(5)
    V.health = 2
  end)
  wait(20)
  expect({ V.count, V.health }, { 0, 2 })
end)
