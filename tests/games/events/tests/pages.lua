local support = require("support")
local go, refused, tile = support.go, support.refused, support.tile

test("a self switch changes the page at once, and outlasts the map", function()
  local chest = find_event("chest")
  chest:start()
  wait()
  expect({ chest.page, chest.picture, chest.state.open }, { 3, "chest_open", true })
  go("yard", 0, 0)
  expect({ chest.exists, chest.state.open }, { false, true })
  go("room", 2, 2)
  expect(find_event("chest").page, 3)
  chest.state.open = nil
  expect(find_event("chest").page, 1)
end)

test("a script sets its own state after its transfer", function()
  find_event("door"):start()
  wait(60)
  expect(event_state("room", "door").used, true)
  go("room", 2, 2)
  expect(find_event("door").page, 3)
end)

test("another map's event can be given state before it is seen", function()
  go("yard", 0, 0)
  event_state("room", "chest").open = true
  go("room", 2, 2)
  expect(find_event("chest").page, 3)
  refused("has no event chets", event_state, "room", "chets")
end)

test("pages test numbers, texts and lists of state", function()
  local it, twin = spawn("moody", 5, 5), spawn("moody", 6, 5)
  it.state.hits = 2
  expect(it.page, 1)
  it.state.hits = 3
  expect({ it.page, twin.page }, { 3, 1 })
  it.state.mood = "angry"
  expect(it.page, 4)
  it.state.a, it.state.b, S.night = true, true, true
  expect(it.page, 5)
  it.state.c = true
  expect(it.page, 4)
  local keys = {}
  for key in pairs(it.state) do keys[#keys + 1] = key end
  expect(keys, { "a", "b", "c", "hits", "mood" })
  refused("not a table", function() it.state.list = {} end)
end)

test("properties are one lasting table", function()
  local chest = find_event("chest")
  chest.properties.gold = chest.properties.gold + 1
  expect(find_event("chest").properties, { gold = 6 })
end)

test("spawn takes tiles, subpixels or an actor, and options", function()
  local it = spawn("moody", 5, 6, { name = "x", state = { hits = 9 }, properties = { a = 1 } })
  expect({ it.x, it.y, it.page, it.name, it.properties }, { 8800, 10400, 3, "x", { a = 1 } })
  expect(spawn(nil, { x = 1234, y = 77 }).x, 1234)
  expect(tile(spawn(nil, hero)), { 2, 2 })
  expect(event_id(5, 6), it.id)
  refused('no event("nobody"', spawn, "nobody", 1, 1)
  refused('did you mean "picture"', spawn, nil, 1, 1, { pictur = "pot" })
  refused("is not from", spawn, nil, 0 / 0, 1)
end)

test("namesakes are found in order of id as they come and go", function()
  local a, b = spawn("talker", 5, 5), spawn("talker", 6, 5)
  assert(find_event("talker") == a)
  local c = spawn("talker", 7, 5)
  a:erase()
  assert(find_event("talker") == b and find_events("talker")[2] == c)
  b:erase()
  c:erase()
  expect({ find_event("talker"), #find_events("talker"), #find_events() }, { nil, 0, 3 })
end)

test("an erased event is off the map at once, and back on the next visit", function()
  local elder = find_event("elder")
  elder:erase()
  expect({ elder.exists, is_wall(15, 1), event_id(15, 1) }, { false, false, 0 })
  wait()
  elder:erase()
  refused("this event is gone", function() return elder.x end)
  go("yard", 0, 0)
  go("room", 2, 2)
  assert(find_event("elder").exists)
end)

test("erasing stops a parallel script, and lets a foreground one finish", function()
  spawn("once", 5, 5)
  spawn("farewell", 6, 5):start()
  wait(10)
  expect({ V.count, V.other }, { 1, 6 })
end)

test("erased events stop watching their switch, and the others go on", function()
  local lamps = { spawn("lamp", 5, 5), spawn("lamp", 6, 5), spawn("lamp", 7, 5) }
  lamps[2]:erase()
  wait()
  S.night = true
  expect({ lamps[1].page, lamps[3].page }, { 3, 3 })
end)

test("page 2 may erase its own event, or the mover", function()
  spawn("fragile", 3, 2)
  spawn("trap", 6, 5)
  local victim = spawn("talker", 5, 5)
  expect(victim:route { "right", wait = true }, false)
  hold(30, "right")
  expect({ V.tile_x, victim.exists, event_id(5, 5) }, { 5, false, 0 })
end)

test("place and swap move events and the hero", function()
  local elder = find_event("elder")
  elder:place(4, 7, "left")
  elder:swap(hero)
  wait()
  expect({ tile(hero), tile(elder), elder.direction }, { { 4, 7 }, { 2, 2 }, 2 })
end)

test("look fields change what is drawn", function()
  local pot = spawn(nil, 8, 8)
  local ground = pixel(136, 136)
  pot.picture = "pot"
  local plain = pixel(136, 136)
  assert(plain ~= ground)
  pot.opacity = 50
  assert(pixel(136, 136) ~= plain and pixel(136, 136) ~= ground and pot.opacity == 50)
  pot.opacity, pot.hidden = 100, true
  expect(pixel(136, 136), ground)
  pot.hidden = false
  pot:flash(0xff00ff, 10)
  expect(pixel(136, 136), 0xff00ff)
  wait(10)
  expect(pixel(136, 136), plain)
  refused("CharSet", function() pot.character = 1 end)
end)

test("an erased event stays off the map, whatever is then set on it", function()
  local it = spawn(nil, 5, 5)
  it:erase()
  it.size, it.solid = 700, true
  expect({ event_id(5, 5), is_wall(5, 5) }, { 0, false })
end)

test("of two events touched at once, one that the first turns off does not run", function()
  local events = {}
  local function pay()
    V[1500] = V[1500] + 50
    for _, event in ipairs(events) do event:erase() end
  end
  for i = 1, 2 do events[i] = spawn(nil, 4, 1 + i, { trigger = "touch", run = pay }) end
  hero:place(2, 2.5)
  hold(20, "right")
  expect(V[1500], 50)
end)
