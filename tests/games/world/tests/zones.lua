-- luacheck: globals note noted go

local function transfers() return select(2, noted():gsub("transfer", "")) end

local function push_left(block)
  for _ = 1, 6 do
    hero.x, block.x = hero.x - 150, block.x - 150
    wait()
  end
end

test("a zone one subpixel thin fires once at any speed and offset", function()
  for _, speed in ipairs({ 1, 150, 190, 1599, 4000 }) do
    V.hero_speed = speed
    for offset = 0, 15 do
      go("zones", 5, 1)
      V.x = 6 * 1600 - 1 - offset * speed // 16
      hold(3, "right")
      expect(noted(), "+thin -thin", ("speed %d, offset %d"):format(speed, offset))
    end
  end
end)

test("leave runs before enter", function()
  go("zones", 3, 4)
  expect(V.hero_speed, 50)
  hold(16, "right")
  expect({ zones.current().name, V.hero_speed }, { "ice", 300 })
end)

test("one jump crosses each arm of a concave zone", function()
  go("zones", 7, 4)
  V.x = V.x + 4 * 1600
  wait()
  expect({ noted(), zones.current() }, { "+cup -cup +cup -cup" })
end)

test("where two zones overlap he stays in the one that he came from", function()
  go("zones", 12, 4)
  hold(11, "right")
  expect({ noted(), zones.current().name }, { "", "first" })
  hold(11, "right")
  expect(noted(), "-first +second")
  hold(11, "left")
  expect(zones.current().name, "second")
end)

test("a zone inside another takes what it leaves out, and he is in both", function()
  go("zones", 1, 7)
  hold(32, "right")
  expect({ noted(), zones.inside("hall"), zones.heights() }, { "+hall +rug", true, 100, 5000 })
  hold(40, "right")
  expect({ noted(), zones.inside("hall") }, { "-rug -hall", false })
  expect(zones.at(4000, 12000).properties.lord, "Ada")
end)

test("a zone's script may wait, and the hero walks on", function()
  go("zones", 11, 7)
  hold(8, "right")
  expect({ noted(), V.x }, { "hello", 18400 + 8 * 150 })
  wait(3)
  expect(noted(), "again")
end)

test("two teleports that land on each other do not loop", function()
  go("zones", 3, 10)
  hold(6, "left")
  wait(600)
  expect({ transfers(), V.tile_x, sound.recent() }, { 1, 6, { "teleport" } })
  hold(7, "right")
  repeat hold(1, "left") until V.tile_x == 2
  wait(600)
  expect({ transfers(), V.tile_x, sound.recent() }, { 1, 2, { "teleport", "door" } })
end)

test("a teleport entered during the cooldown waits for its end", function()
  go("zones", 3, 10)
  hold(6, "left")
  hold(7, "right")
  hold(7, "left")
  wait(15)
  expect({ transfers(), V.tile_x }, { 1, 6 })
  wait()
  expect({ transfers(), V.tile_x }, { 1, 2 })
end)

test("a fast hero stops at the first teleport on his way", function()
  go("zones", 1, 10)
  V.hero_speed = 12000
  hold(1, "right")
  expect({ transfers(), V.tile_x }, { 1, 6 })
end)

test("a teleport keeps his height above the floor, and leaves the old map's zones", function()
  go("zones", 13, 10)
  V.x, V.z = V.x - 1600, 500
  wait()
  expect({ map.name, V.direction, noted() }, { "small", 4, "+away transfer -away" })
  assert(V.z > 300 + 400 and V.z <= 300 + 500, V.z)
end)

test("a teleport in the middle of a push leaves the block and its script behind", function()
  go("zones", 13, 10)
  local block = find_event("block")
  foreground(function()
    push_left(block)
    wait(5)
    note(select(2, pcall(function() block.x = 0 end)))
  end)
  wait(15)
  assert(noted():find("this event is gone"))
  expect({ map.name, busy(), V.x }, { "small", false, 4000 })
  hold(2, "right")
  expect(V.x, 4300)
end)

test("a teleport within the map leaves a pushed block where it was", function()
  go("zones", 7, 10)
  local block = find_event("block")
  foreground(push_left, block)
  wait(10)
  expect({ transfers(), V.tile_x, block.x, busy() }, { 1, 2, 18400 - 900, false })
end)

test("an exit fires once, also across a save", function()
  go("zones", 3, 12)
  hold(8, "left")
  hold(8, "right")
  expect(noted(), "finish:finish")
  save_game(1)
  load_game(1)
  wait()
  hold(8, "left")
  expect({ noted(), zones.current().kind }, { "", "exit" })
end)

test("a load does not enter the zone again", function()
  go("zones", 2, 7)
  save_game(1)
  load_game(1)
  wait()
  expect({ noted(), zones.current().name }, { "", "hall" })
end)

test("a zone has its footsteps and its ambient loop", function()
  go("zones", 2, 4)
  assert(ambient.playing("splash"))
  V.x = 3200
  hold(40, "right")
  expect(sound.recent(), { "step" })
  go("zones", 2, 2)
  wait(31)
  assert(not ambient.playing("splash"))
end)

test("a dark zone dims the screen while he is in it", function()
  local bright = pixel(200, 200)
  go("zones", 2, 4)
  assert(pixel(200, 200) >> 8 & 255 < (bright >> 8 & 255) * 0.6)
  V.y = V.y - 1600
  wait(31)
  expect(pixel(200, 200), bright)
end)

test("a teleport to another map flashes there", function()
  go("zones", 13, 10)
  hold(6, "left")
  assert(map.name == "small" and pixel(0, 0) > 0x808080)
  wait(20)
  expect(pixel(0, 0), 0)
end)

test("a zone's script may put the hero elsewhere, across other zones", function()
  go("zones", 15, 4)
  hold(8, "right")
  expect({ noted(), V.tile_x }, { "+trap -trap", 7 })
end)

test("a hero who is placed and saved at once leaves and enters after the load", function()
  go("zones", 2, 4)
  hero:place(2, 7)
  save_game(1)
  load_game(1)
  wait(2)
  expect({ noted(), V.hero_speed }, { "+hall", 150 })
end)

test("a load keeps him in his own one of two zones that overlap", function()
  go("zones", 12, 4)
  hold(22, "right")
  hold(11, "left")
  save_game(1)
  load_game(1)
  wait(2)
  expect({ noted(), zones.current().name }, { "", "second" })
end)
