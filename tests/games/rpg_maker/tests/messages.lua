local function show(body, ...)
  foreground(body, ...)
  wait(40)
  return messages.current()
end

local function close()
  press("action")
  wait(20)
  expect(messages.current(), nil)
end

-- Frames from the start until the window waits for the player.
local function frames_to_write(text)
  foreground(message, text)
  local frames = 0
  repeat
    wait()
    frames = frames + 1
  until messages.current() and messages.current().waiting
  close()
  return frames
end

test("Show Message", function()
  expect(show(function() message("Hello.") end).shown, "Hello.")
  close()
end)

test("Message Options", function()
  local grass, wall = count_pixels(pixel(160, 40), 0, 0, 320, 80), pixel(160, 230)
  local color = pixel(160, 40)
  messages.defaults({ position = "top" })
  show(message, ".")
  assert(count_pixels(color, 0, 0, 320, 80) < grass / 10)
  expect(pixel(160, 230), wall)
  close()
  messages.defaults({ position = "top", transparent = true })
  show(message, ".")
  assert(count_pixels(color, 0, 0, 320, 80) > grass * 0.9)
end)

test("Message Options: events move meanwhile", function()
  local walker = spawn(nil, 2, 2, { move = "left_right", through = true })
  show(message, ".")
  local held_at = walker.x
  wait(5)
  expect(walker.x, held_at)
  S.events_move = true
  wait(5)
  assert(walker.x ~= held_at)
end)

test("Change Face", function()
  show(function()
    messages.defaults({ face = "people", face_index = 2 })
    message("Hello.")
  end)
  expect(count_pixels(0xff00ff), 48 * 48)
end)

test("Show Choices", function()
  show(function() V.gold = choice({ "Yes", "No" }, { cancel = 2 }) end)
  close()
  expect(V.gold, 1)
  show(function() V.gold = choice({ "Yes", "No" }, { cancel = 2 }) end)
  press("cancel")
  wait(20)
  expect(V.gold, 2)
end)

test("Input Number", function()
  show(function() V.gold = input_number(3) end)
  press("up")
  local entered = messages.current().answer
  close()
  assert(entered > 0)
  expect(V.gold, entered)
end)

test("Enter Hero Name", function()
  show(function() data.name = input_name({ default = "Ada" }) end)
  press("cancel")
  press("menu")
  close()
  expect(data.name, "Ad")
end)

test("Change Money, Change Hero Name, and the codes that show them", function()
  V.gold = V.gold + 5
  data.name = "Ada"
  local open = show(message, "{who}: {gold}, {1001}", { values = { who = data.name } })
  expect(open.shown, "Ada: 5, 5")
end)

test("a backslash, a brace and a symbol", function()
  expect(show(message, "\\" .. "{{♥").shown, "\\{♥")
  expect(take_warning(), nil)
end)

test("the colour codes", function()
  local function ink(text)
    show(message, text)
    local column = {}
    for y = 168, 184 do column[#column + 1] = pixel(16, y) end
    close()
    return table.concat(column, " ")
  end
  assert(ink("{color:5}■■") ~= ink("■■"))
  expect(ink("{color:5}{/}■■"), ink("■■"))
end)

test("the codes for speed and waits", function()
  local text = ("a"):rep(40)
  local plain = frames_to_write(text)
  local function expect_longer(coded, by)
    local extra = frames_to_write(coded) - plain
    assert(math.abs(extra - by) <= 2, coded .. " took " .. extra .. " more")
  end
  expect_longer("{speed:30}" .. text, 60)
  expect_longer("{.}" .. text, 16)
  expect_longer("{|}" .. text, 61)
  expect_longer("{>}" .. text .. "{<}", -20)
end)

test("the codes that wait for a key, and close without one", function()
  expect(show(message, "One{!} two{^}").shown, "One")
  press("action")
  wait(40)
  expect(messages.current(), nil)
end)

test("the half space", function()
  expect(text_size(tr("a{_}{_}a")), (text_size("a a")))
end)

test("Change System Graphics", function()
  window_skin("system")
  show(message, ".")
  expect(pixel(160, 200), 0x801040)
end)

test("Change System Sound", function()
  show(choice, { "Yes" })
  close()
  show(call, "menu.pause")
  press("down")
  expect(sound.recent()[1], "splash")
  expect(sound.recent()[#sound.recent()], "step")
end)
