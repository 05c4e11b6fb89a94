local function shows(text)
  for id = 99900, 99999 do
    local shown = picture.get(id)
    if shown and shown.text == text then return true end
  end
  return false
end

local function wait_for(text)
  for _ = 1, 200 do
    if shows(text) then return end
    wait()
  end
  error(text .. " never appeared", 2)
end

local function keys(names)
  for name in names:gmatch("%S+") do press(name) end
end

local function begin()
  new_game()
  wait()
end

local function read_message()
  for _ = 1, 100 do
    if not busy() then return end
    press("action")
  end
end

test("the title screen holds the game back until New Game", function()
  V.shots = 5
  expect(pixel(1, 1), 0)
  wait_for("New Game")
  hold(100, "right")
  assert(shows("Hollow {Wood}"))
  expect({ V.x, V.shots, play_time(), (music.playing()) }, { 4000, 5, 0, "theme" })
  press("action")
  wait(40)
  hold(10, "right")
  expect({ V.x, V.shots, (music.playing()) }, { 5500, 5, "step" })
  assert(not shows("Hollow {Wood}") and not picture.get(99903))
end)

test("Continue is refused while there is no save", function()
  wait_for("Continue")
  keys("down action")
  assert(shows("Continue"))
  expect(sound.recent(), { "cursor", "buzzer" })
end)

test("waits do not count while the pause menu is open", function()
  begin()
  wait(20)
  hold(1, "menu")
  hold(600, "left")
  assert(shows("Paused"))
  hold(1, "cancel")
  wait(39)
  expect({ V.shots, V.x }, { 0, 4000 })
  wait()
  expect(V.shots, 1)
end)

test("save in the pause menu, go to the title, and continue", function()
  begin()
  hold(10, "right")
  keys("menu down action down action")
  read_message()
  expect(save_info(2).map, "room")
  hold(10, "right")
  keys("menu up up action up action")
  wait_for("Continue")
  expect(V.x, 4000)
  keys("action action")
  expect({ V.x, game_starts() }, { 5500, 4, true })
  assert(not shows("Paused") and not picture.get(99900))
  hold(1, "right")
  expect(V.x, 5650)
end)

test("overwriting a save has to be confirmed", function()
  begin()
  save_game(1)
  keys("menu down action action")
  assert(shows("Overwrite this save?"))
  keys("action")
  expect(save_info(1, "previous"), nil)
  keys("action up action")
  assert(save_info(1, "previous"))
end)

test("the access switches close the menu and its Save", function()
  begin()
  S.menu_access = false
  keys("menu")
  assert(not shows("Paused"))
  S.menu_access, S.save_access = true, false
  keys("menu down action")
  assert(shows("Paused"))
end)

test("the menu stays shut during a foreground script", function()
  begin()
  foreground(wait, 10)
  keys("menu")
  assert(not shows("Paused"))
end)

test("a save point opens the save menu, and saves when its script ends", function()
  begin()
  foreground(function()
    call("menu.save")
    V[1002] = 1
  end)
  wait()
  keys("action")
  read_message()
  assert(load_game(1))
  wait()
  expect(V[1002], 1)
end)

test("options change the settings, which outlast a new game", function()
  begin()
  keys("menu down down down action left left down action down right down action down right")
  begin()
  local names = { "music_volume", "sound_volume", "language", "fullscreen", "window_scale" }
  for place, name in ipairs(names) do names[place] = settings.get(name) end
  expect(names, { 80, 0, "fr", true, 1 })
  expect(language.get(), "fr")
end)

test("game over ends the script, and leads to the title or to a save", function()
  begin()
  foreground(function()
    game_over()
    V[1002] = 1
  end)
  wait_for("Title Screen")
  assert(shows("Game Over"))
  expect({ V[1002], V.shots }, { 0, 0 })
  keys("action")
  wait_for("New Game")
  begin()
  V[1002] = 2
  save_game(1)
  game_over()
  wait_for("Continue")
  keys("action action")
  expect({ V[1002], shows("Game Over") }, { 2, false })
end)

test("game over closes a message that another script has open", function()
  begin()
  foreground(message, "Never mind")
  wait(30)
  assert(messages.current())
  game_over()
  wait_for("Title Screen")
  expect(messages.current(), nil)
end)

test("a long list scrolls, and cuts what is too wide", function()
  begin()
  local items, picked = {}, nil
  for place = 1, 40 do items[place] = { text = "Item " .. place, value = ("é"):rep(place * 3) } end
  foreground(function() picked = call("menu.list", items) end)
  wait()
  keys("up")
  assert(shows("Item 40") and not shows("Item 1"))
  keys("action")
  expect(picked, 40)
end)

test("the first map's ambient loop waits for the end of the title screen", function()
  wait_for("New Game")
  expect(ambient.all(), {})
  keys("action")
  wait(60)
  expect(ambient.all(), { splash = { volume = 40, pan = 0 } })
end)

test("a load keeps the language that a script has set since the options", function()
  begin()
  settings.set("language", "fr")
  language.set("en")
  save_game(1)
  load_game(1)
  wait()
  expect(language.get(), "en")
end)

test("Continue offers the autosave", function()
  begin()
  V[1002] = 8
  save_game("auto")
  return_to_title()
  wait_for("Continue")
  keys("action action")
  wait(2)
  expect(V[1002], 8)
end)
