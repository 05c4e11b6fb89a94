test("Control Switches", function()
  S.gate = true
  V[1002] = 1003
  S[V[1002]] = true
  switches.set(1002, 1004, "toggle")
  expect({ S[1001], S[1002], S[1003], S[1004] }, { true, true, false, true })
end)

test("Control Variables", function()
  V[1002] = 1010
  V[V[1002]] = random(1, 6)
  assert(V[1010] >= 1 and V[1010] <= 6)
  variables.write(1003, 7, -7, 1)
  variables.apply(1003, 1005, "/", 2)
  expect({ variables.read(1003, 3) }, { 3, -3, 0 })
end)

test("a character's operands, and a branch on its facing", function()
  local e = find_event("guard")
  e.direction = "up"
  hero:place(15, 7)
  wait(2)
  expect({ map.name, e.tile_x, e.tile_y, e.direction == 4 }, { "room", 10, 7, true })
  expect(e.x // 100 - camera.position(), 80)
end)

test("Timer Operation, and conditions on a timer", function()
  timer.start(1, 90)
  wait(60)
  expect({ timer.left(1) }, { 89, true })
  timer.set(1, 30)
  timer.stop(1)
  wait(60)
  expect({ timer.left(1) }, { 30, false })
  timer.start(1, 6, { variable = 1002 })
  expect(timer.left(1) <= 5, false)
  wait(60)
  expect({ timer.left(1) <= 5, V[1002] }, { true, 5 })
end)

test("Key Input Processing", function()
  hold(1, "left", "action")
  expect(input.code({ "left", "action" }), 5)
  foreground(function() V.gold = input.wait_code({ "action" }) end)
  wait(5)
  expect(V.gold, 0)
  press("action")
  expect(V.gold, 5)
end)

test("branches, labels, loops, waits and the end of an event", function()
  foreground(function()
    ::again::
    V.gold = V.gold + 5
    if V.gold >= 10 then S.gate = true else goto again end
    while true do
      wait(6)
      V[1002] = V[1002] + 1
      if V[1002] == 2 then break end
    end
    if S.gate then return end
    V.gold = 0
  end)
  wait(8)
  expect({ V.gold, V[1002] }, { 10, 1 })
  wait(20)
  expect({ V.gold, V[1002], busy() }, { 10, 2, false })
end)

test("a page's conditions", function()
  local e = find_event("guard")
  S.gate = true
  V.gold = 9
  expect(e.page, 3)
  V.gold = 10
  expect(e.page, 4)
end)

test("Erase Event", function()
  local ghost = spawn("ghost", 5, 5)
  ghost:start()
  wait(2)
  expect(ghost.exists, false)
end)

test("Call Event", function()
  call("toll", 5)
  call_page("guard", 3)
  expect({ V.gold, data.page_ran }, { -5, 3 })
end)

test("Open Save Menu, Open Load Menu, and a branch on a save", function()
  expect(save_info(1), nil)
  V.gold = 7
  foreground(function() call("menu.save") end)
  wait(5)
  press("action")
  wait(60)
  assert(save_info(1))
  press("action")
  wait(30)
  V.gold = 0
  foreground(function() call("menu.load") end)
  wait(5)
  press("action")
  wait(60)
  expect(V.gold, 7)
end)

local function menu_shows(text)
  for id = 99900, 99999 do
    if picture.get(id) and picture.get(id).text == text then return true end
  end
  return false
end

test("Open Main Menu", function()
  foreground(function() call("menu.pause") end)
  wait(5)
  assert(menu_shows("Resume"))
end)

test("Open Video Options", function()
  foreground(function() call("menu.options") end)
  wait(5)
  assert(menu_shows("Fullscreen"))
end)

test("Change Menu Access and Change Save Access", function()
  press("menu")
  expect(menu_shows("Resume"), false)
  S.save_access = false
  S.menu_access = true
  press("menu")
  wait(5)
  assert(menu_shows("Resume"))
  for _, key in ipairs({ "down", "action", "action" }) do
    press(key)
    wait(5)
  end
  expect(save_info(1), nil)
end)

test("Toggle Fullscreen", function()
  expect(settings.get("fullscreen"), false)
  settings.set("fullscreen", true)
  expect(settings.get("fullscreen"), true)
end)

test("Game Over", function()
  foreground(function() game_over() end)
  wait(90)
  assert(menu_shows("Game Over"))
end)

test("Return to Title", function()
  V.gold = 5
  foreground(function() return_to_title() end)
  wait(60)
  expect({ V.gold, (game_starts()) }, { 0, 2 })
end)

test("Exit Game ends its script", function()
  foreground(function()
    V.gold = 1
    quit_game()
    V.gold = 2
  end)
  wait(2)
  expect(V.gold, 1)
end)
