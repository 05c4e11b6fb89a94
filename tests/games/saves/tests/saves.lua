local function reload(...)
  local starts = game_starts()
  assert(load_game(...))
  wait()
  expect({ game_starts() }, { starts + 1, true })
end

test("variables, switches and the hero's place come back", function()
  transfer("yard", 1, 1)
  wait()
  hold(7, "right")
  V.gold, V[99999], V[2000], S[5000], V.hero_speed = -2147483648, 5, 0, true, 200
  assert(save_game(1))
  new_game()
  wait()
  expect({ V.gold, V[2000], V.x, V.hero_speed }, { 0, 7, 4000, 150 })
  V[3000] = 1
  reload(1)
  expect({ V.gold, V[99999], V[2000], V[3000], S[5000] }, { -2147483648, 5, 0, 0, true })
  expect({ V.x, V.y, V.direction, V.tile_x, V.hero_speed }, { 2400 + 7 * 150, 2400, 3, 2, 200 })
  expect(save_info(1).map, "yard")
end)

test("a save that follows a transfer holds the new place", function()
  hero:place(7, 1)
  hold(12, "right")
  wait(90)
  reload("door")
  expect({ map.name, V.tile_x, V.gold }, { "yard", 1, 5 })
end)

test("a save on the way into a teleport holds its far end", function()
  hero:place(9, 3)
  hold(8, "right")
  wait(90)
  reload("pad")
  expect({ map.name, V.tile_x }, { "yard", 2 })
end)

test("random numbers go on from where the save left them", function()
  save_game()
  local drawn = { random(1000000), random(1000000) }
  reload()
  expect({ random(1000000), random(1000000) }, drawn)
end)

test("data comes back exactly", function()
  local kept = {
    list = { 1, "two", { 3 }, false }, empty = {}, holes = { [2] = "b", [10] = "j", x = 1 },
    ["$float"] = "dollar", [true] = 0.1 + 0.2, [1.5] = 2.0, text = 'é\n"剣', bytes = "\0\255",
    big = math.maxinteger, edge = (1 << 53) - 1, tiny = 5e-324, endless = -math.huge,
  }
  data.kept, data.ticket = kept, nil
  save_game()
  reload()
  assert(data.kept ~= kept)
  expect(data, { kept = kept, lives = 3 })
  expect({ math.type(data.kept[1.5]), math.type(data.kept.edge) }, { "float", "integer" })
  new_game()
  wait()
  expect(data, { lives = 3, ticket = true })
end)

test("what is not plain data is refused by name, and the old save stays", function()
  save_game()
  data.bag = { { use = print } }
  assert(select(2, pcall(save_game)):find("data.bag[1].use cannot be saved", 1, true))
  data.bag = { data }
  assert(select(2, pcall(save_game)):find("holds itself"))
  reload()
  expect(data.bag, nil)
end)

test("a save from inside an event neither repeats nor loses its reward", function()
  press("action")
  expect({ V.gold, save_info(1) }, { 10 })
  wait(5)
  reload(1)
  press("action")
  wait(10)
  expect({ V.gold, S.opened }, { 11, true })
end)

test("a parallel event's save waits for the foreground script", function()
  press("action")
  S.autosave = true
  wait(10)
  reload("auto")
  wait(5)
  expect({ V.gold, S.opened, S.autosave }, { 111, true, false })
end)

test("a large save does not make its script pause halfway", function()
  for n = 1, 30000 do data[n] = { n } end
  S.autosave = true
  wait()
  reload("auto")
  expect({ V.gold, S.autosave, #data }, { 100, false, 30000 })
end)

test("an event that saves and then leaves for the title has saved", function()
  foreground(function()
    V.gold = 5
    save_game(2)
    return_to_title()
    V.gold = 6
  end)
  wait()
  expect({ V.gold, save_info(2).summary }, { 0, "Gold 5" })
end)

test("a save made while the main loop is stopped loads with it running", function()
  S.stop = true
  wait(3)
  save_game()
  reload()
  hold(2, "right")
  expect(V.x, 4300)
end)

test("the previous save is kept, until the slot is deleted", function()
  V.gold = 1
  save_game(3)
  wait(120)
  V.gold = 2
  save_game(3)
  expect(save_info(3), { map = "room", frames = 120, summary = "Gold 2" })
  reload(3, "previous")
  wait(10)
  expect({ V.gold, play_time() }, { 1, 10 })
  delete_save(3)
  expect({ save_info(3), (save_info(3, "previous")) }, {})
end)

test("an empty slot is refused with the reason, and the game goes on", function()
  V.gold = 9
  expect({ load_game(4) }, { false, "save-4.json: there is no such save" })
  assert(take_warning():find("no such save"))
  wait()
  expect({ V.gold, game_starts() }, { 9, 1, false })
end)

test("a slot cannot name a path", function()
  for _, slot in ipairs({ "../x", "", "A", -1, 1e9, 0 / 0, {} }) do
    assert(not pcall(save_game, slot))
  end
end)

test("a save holds the scripts queued behind it, and then says that it is done", function()
  local on_disk
  foreground(function()
    save_game(1, function() on_disk = save_info(1).summary end)
    foreground(function()
      wait(3)
      foreground(function() V.gold = 50 end)
    end)
  end)
  wait(10)
  expect(on_disk, "Gold 50")
end)

test("scripts that queue each other for ever do not keep a save from being written", function()
  local function again()
    wait()
    foreground(again)
  end
  foreground(function()
    save_game(1)
    again()
  end)
  wait(200)
  assert(save_info(1))
end)

test("deleting a slot also drops its save that is waiting", function()
  foreground(function()
    save_game(1, function() V.gold = 1 end)
    save_game(2)
    delete_save(1)
  end)
  wait(3)
  expect({ V.gold, save_info(2).map, (save_info(1)) }, { 0, "room" })
end)

test("the player is told when what a script did after save_game cannot be saved", function()
  foreground(function()
    assert(save_game(1))
    data.use = print
  end)
  wait(30)
  assert(take_error():find("data.use cannot be saved", 1, true))
  assert(messages.current().text:find("could not be saved"))
end)

test("a script that is cut off from outside leaves the slot its old save", function()
  save_game(1)
  press("action")
  return_to_title()
  wait()
  expect({ save_info(1).summary, (save_info(1, "previous")) }, { "Gold 0" })
end)

test("a save waits for a parallel event that the budget has paused", function()
  S[1500] = true
  wait(20)
  expect(save_info(5).summary, "Gold 3")
end)
