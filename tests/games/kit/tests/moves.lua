local helpers = require("helpers")
local kit = require("rmrun.kit.hero")
local put, paint, wait_until = helpers.put, helpers.paint, helpers.wait_until

machine("dummy", require("rmrun.kit.enemy")({ states = { still = {} } }))


local function face(direction)
  V.direction = ({ down = 1, left = 2, right = 3, up = 4 })[direction]
end

test("each direction of walking has its lock", function()
  for _, name in ipairs({ "left", "right", "up", "down" }) do
    hero:place(5, 5)
    S["lock_" .. name] = true
    hold(3, name)
    expect({ V.x, V.y }, { 8800, 8800 }, name)
    S["lock_" .. name] = false
    hold(3, name)
    expect(math.abs(V.x + V.y - 17600), 450, name)
  end
end)

test("each move has its lock", function()
  S.lock_sword, S.lock_jump, S.lock_push, S.lock_lift = true, true, true, true
  local block, pot = put("kit.block", 6, 5), put("kit.pot", 5, 6)
  press("sword", "jump")
  expect({ V.z, helpers.row() }, { 0, 1 })
  hold(40, "right")
  hold(10, "down")
  press("action")
  expect({ block.tile_x, pot.mode }, { 6, "resting" })
  S.lock_lift, S.lock_throw = false, true
  press("action")
  wait(10)
  press("action")
  expect(pot.mode, "carried")
end)

test("the sword strikes ahead only, once a swing, and knocks back", function()
  local ahead, behind = put("dummy", 6, 5), put("dummy", 4, 5)
  face("right")
  press("sword")
  expect({ ahead.mode, helpers.row() }, { "hurt", 4 })
  hold(8, "down")
  expect(V.y, 8800)
  wait(20)
  expect({ ahead.data.health, behind.data.health, ahead.mode }, { 1, 2, "still" })
  assert(ahead.x > 10400 + 1500)
end)

test("an enemy with no health left vanishes, and the game hears of it", function()
  V.sword_damage = 2
  local foe = put("dummy", 5, 6)
  press("sword")
  wait(45)
  expect({ foe.exists, V.count }, { false, 1 })
end)

test("an enemy that is knocked into a pit is defeated", function()
  paint(5, 5, 7)
  local foe = put("dummy", 5, 6)
  press("sword")
  wait(45)
  expect({ foe.exists, V.count }, { false, 1 })
end)

test("contact hurts and knocks him back, and he is then safe for a second", function()
  local foe = put("dummy", 6, 5)
  hold(5, "right")
  expect({ V.health, helpers.row() }, { 5, 11 })
  wait(10)
  assert(V.x < 8800 - 1000)
  foe:place(hero)
  wait(45)
  expect(V.health, 5)
  wait(10)
  expect(V.health, 4)
end)

test("knockback stops at a wall", function()
  hero:place(1, 5)
  put("dummy", 1.5, 5)
  wait(12)
  expect(V.x, 1600 + 450)
end)

test("he can jump over an enemy", function()
  put("dummy", 6.25, 5)
  hold(26, "right", "jump")
  expect({ V.health, V.tile_x }, { 6, 7 })
end)

test("losing the last of his health runs kit.die once", function()
  V.health = 1
  put("kit.pellet", 5, 5)
  wait(30)
  expect({ V.count, V.health }, { 100, 6 })
end)

test("a heart heals, up to the most that he can have", function()
  V.health = 5
  local heart = put("kit.heart", 6, 5)
  hold(10, "right")
  expect({ V.health, heart.exists }, { 6, false })
end)

test("the hearts on screen follow his health, and can be hidden", function()
  local function hearts() return { pixel(8, 9), pixel(18, 9), pixel(28, 9) } end
  local full = hearts()
  V.health = 2
  wait()
  local hurt = hearts()
  assert(hurt[1] == full[1] and hurt[2] ~= full[2] and hurt[3] ~= full[3])
  S.hide_hud = true
  wait()
  assert(hearts()[1] ~= full[1])
end)

test("a save keeps health and locks", function()
  V.health, S.lock_sword = 3, true
  save_game(1)
  wait()
  V.health, S.lock_sword = 6, false
  load_game(1)
  wait(2)
  expect({ V.health, S.lock_sword, hero.machine }, { 3, true, "kit.hero" })
end)

test("a pushed block slides exactly one tile", function()
  local block = put("kit.block", 6, 5)
  hold(10, "right")
  expect({ block.x, helpers.row() }, { 10400, 5 })
  hold(8, "right")
  wait(20)
  expect({ block.x, block.y, block.mode }, { 12000, 8800, "resting" })
end)

test("a block does not move into a wall or another block, and falls into a pit", function()
  local first, second = put("kit.block", 6, 5), put("kit.block", 7, 5)
  hold(60, "right")
  expect(first.x, 10400)
  second:erase()
  paint(20, 7, 5)
  hold(60, "right")
  expect(first.x, 10400)
  paint(5, 7, 5)
  hold(14, "right")
  wait(20)
  expect(first.exists, false)
end)

test("a transfer in the middle of a push leaves the block behind", function()
  helpers.go_to("yard", 4, 2)
  hold(20, "right")
  expect(find_event("crate").mode, "sliding")
  helpers.go_to("room", 5, 5)
  hold(2, "right")
  expect({ V.x, find_event("crate") }, { 9100 })
end)

local function lift_a_pot()
  local pot = put("kit.pot", 6, 5)
  hold(5, "right")
  press("action")
  wait(10)
  return pot
end

test("he lifts a pot, and throws it, and it breaks where it lands", function()
  local pot = lift_a_pot()
  expect({ pot.x, pot.holder, helpers.row() }, { V.x, hero, 6 })
  press("sword")
  expect(helpers.row(), 6)
  press("action")
  wait_until(function() return pot.mode == "broken" end)
  assert(pot.x > V.x + 4000 and pot.z == 0)
  wait(20)
  expect(pot.exists, false)
end)

test("what he carries passes wherever he does, even to another map", function()
  local pot = lift_a_pot()
  paint(20, 6, 4, 8)
  paint(20, 6, 6, 8)
  hold(50, "right")
  expect({ V.tile_x, pot.x }, { 10, V.x })
  helpers.go_to("yard", 2, 2)
  wait()
  expect({ kit.carried.mode, kit.carried.x }, { "carried", V.x })
end)

test("a pot thrown at a wall breaks on this side of it", function()
  local pot = lift_a_pot()
  paint(20, 6, 5)
  press("action")
  expect({ pot.mode, pot.x }, { "broken", 9600 - 400 })
end)

test("a thrown pot goes through light enemies, and bounces off a heavy one", function()
  local pot = lift_a_pot()
  local light, lighter, heavy = put("dummy", 6.5, 5), put("dummy", 7.3, 5), put("dummy", 8.3, 5)
  heavy.weight = 50
  press("action")
  wait_until(function() return pot.mode == "dropping" end)
  expect({ light.mode, lighter.mode, heavy.mode, pot.speed_x }, { "hurt", "hurt", "hurt", -175 })
end)

test("the chaser wakes when he is near, and the shooter's pellets hurt", function()
  local bat = put("kit.chaser", 12, 5)
  wait(20)
  expect({ bat.mode, bat.tile_x }, { "hovering", 12 })
  bat:place(8, 5)
  wait_until(function() return V.health == 5 end)
  bat:erase()
  wait(60)
  put("kit.shooter", 9, 9)
  wait_until(function() return V.health == 4 end, 400)
end)

test("a wanderer roams, and stays out of walls and pits", function()
  paint(5, 14, 1, 14, 13)
  local slime, seen, places = put("kit.wanderer", 17, 5), {}, 0
  for _ = 1, 1000 do
    wait()
    assert(slime.x >= 15 * 1600 + 600 and slime.x <= 19 * 1600 - 600)
    local key = slime.tile_x * 100 + slime.tile_y
    places, seen[key] = places + (seen[key] and 0 or 1), true
  end
  assert(places > 4)
end)

test("the sword cuts a tile object", function()
  helpers.go_to("yard", 4, 4)
  press("sword")
  wait(12)
  expect(is_wall(4, 5), false)
end)

test("a liftable tile object becomes something to carry", function()
  helpers.go_to("yard", 4, 4)
  press("action")
  expect({ is_wall(4, 5), kit.carried.picture, kit.carried.mode }, { false, "bush", "carried" })
end)

test("a block that is placed in mid-slide stays there", function()
  local block = put("kit.block", 6, 5)
  for _, tile in ipairs({ { 6, 5 }, { 9, 2 } }) do
    hero:place(5, 5)
    repeat hold(1, "right") until block.mode == "sliding"
    hero:place(2, 2)
    wait(4)
    block:place(tile[1], tile[2])
    wait(30)
    expect({ block.x, block.y }, { tile[1] * 1600 + 800, tile[2] * 1600 + 800 })
  end
end)

test("what he carries to another map keeps its name, properties and state", function()
  put("kit.pot", 5, 6, { name = "urn", properties = { gold = 20 } }).state.cracks = 2
  hold(5, "down")
  press("action")
  helpers.go_to("strait", 3, 1)
  local urn = find_event("urn")
  expect({ urn.mode, urn.properties.gold, urn.state.cracks }, { "carried", 20, 2 })
end)

test("his hands are free when what he carries loses its machine", function()
  local pot = put("kit.pot", 5, 6)
  hold(5, "down")
  press("action")
  wait(10)
  pot.machine = nil
  press("action")
  wait(10)
  expect({ helpers.row(), pot.z }, { 1, 0 })
end)
