local support = require("support")
local go, tile = support.go, support.tile

local function reload()
  assert(save_game(1))
  assert(load_game(1))
  wait(2)
end

test("a save keeps state, on this map and others", function()
  find_event("chest").state.open = true
  go("yard", 0, 0)
  local mat = find_event("mat")
  mat.state.count, mat.state.word, hero.state.rank = 2.5, "é", 3
  reload()
  mat = find_event("mat")
  expect({ mat.state.count, mat.state.word, hero.state.rank }, { 2.5, "é", 3 })
  go("room", 2, 2)
  expect(find_event("chest").page, 3)
end)

test("a save keeps places, directions, looks and erasures", function()
  local elder = find_event("elder")
  elder:place(5.5, 6, "left")
  elder.picture, elder.opacity, elder.solid = "guard", 30, false
  find_event("chest"):erase()
  reload()
  elder = find_event("elder")
  expect({ elder.x, elder.y, elder.direction }, { 9600, 10400, 2 })
  expect({ elder.picture, elder.opacity, elder.solid }, { "guard", 30, false })
  expect(find_event("chest"), nil)
end)

test("an event saved inside a wall goes back to its start", function()
  find_event("elder"):place(0, 0)
  reload()
  expect(tile(find_event("elder")), { 15, 1 })
end)

test("a save keeps spawned events that have a script and are plain data", function()
  spawn("moody", 5, 6, { name = "kept", speed = 7, properties = { a = 1 } }).state.hits = 3
  spawn("moody", 5, 7, { name = "lost", saved = false })
  spawn("moody", 5, 8, { name = "lost", run = function() end })
  spawn(nil, 5, 9, { name = "lost" })
  reload()
  reload()
  local kept = find_event("kept")
  expect({ tile(kept), kept.page, kept.properties }, { { 5, 6 }, 3, { a = 1 } })
  kept.state.hits = 0
  expect({ kept.speed, #find_events() }, { 7, 4 })
end)

test("what on_enter spawns is not doubled by a load", function()
  S.open = true
  go("yard", 0, 0)
  reload()
  expect(#find_events("greeter"), 1)
end)

test("a save keeps an event's gait, level and mirroring", function()
  local elder = find_event("elder")
  elder.speed, elder.frequency, elder.animation, elder.facing_locked = 33, 2, "always", true
  elder.level, elder.mirrored = "above", true
  reload()
  elder = find_event("elder")
  expect({ elder.speed, elder.frequency, elder.animation }, { 33, 2, "always" })
  expect({ elder.facing_locked, elder.level, elder.mirrored }, { true, "above", true })
end)

test("a save keeps the hero's look, and a new game does not", function()
  hero.picture, hero.opacity, hero.hidden, hero.through = "guard", 40, true, true
  reload()
  expect({ hero.picture, hero.opacity, hero.hidden, hero.through }, { "guard", 40, true, true })
  new_game()
  wait()
  expect({ hero.opacity, hero.hidden, hero.through, hero.picture }, { 100, false, false })
end)

test("what a route does to the hero for a moment is not saved", function()
  hero.picture = "guard"
  hero:route { { through = true }, { "wait", 60 }, { through = false } }
  wait(2)
  reload()
  expect({ hero.picture, hero.through }, { "guard", false })
end)

test("a save in the middle of a jump over a wall holds one of its ends", function()
  local elder = find_event("elder")
  for y, actor in ipairs { hero, elder } do
    map.set_terrain(6, 4 + y, 20)
    actor:place(5, 4 + y)
    actor:route { { "jump", 2, 0 } }
  end
  repeat wait() until hero.tile_x == 6 and elder.tile_x == 6
  reload()
  for _, actor in ipairs { hero, find_event("elder") } do
    assert((actor.tile_x == 5 or actor.tile_x == 7) and actor.z == 0)
  end
end)

test("an event stays in a wall that a script had opened", function()
  map.set_tile(0, 5, ".")
  find_event("elder"):place(0, 5)
  reload()
  expect(tile(find_event("elder")), { 0, 5 })
end)
