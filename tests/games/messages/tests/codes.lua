local h = require("helpers")

local function frames_to_write(text, options)
  foreground(message, text, options)
  wait(7)
  local frames = 0
  while not messages.current().waiting do
    wait()
    frames = frames + 1
  end
  press("action")
  wait(10)
  return frames
end

test("placeholders take values, and variables by name or number", function()
  V.gold, V[2000] = -12, 7
  h.open(message, "{who}: {gold}, {2000}, {part}", { values = { who = "Zoé", part = 1.5 } })
  expect(messages.current().text, "Zoé: -12, 7, 1.5")
end)

test("a value is never read as codes", function()
  local name = "{color:red}{gold}{{ \\V[1] %s {"
  h.open(choice, { "{name}" }, { text = "{name}", values = { name = name } })
  expect({ messages.current().text, messages.current().choices }, { name, { name } })
  expect(tr("{name}", { name = name }), name)
  expect(tr("<" .. literal(name) .. ">"), "<" .. name .. ">")
end)

test("pauses and speeds take their time", function()
  expect(frames_to_write("abcd"), 2)
  expect(frames_to_write("ab{.}cd"), 18)
  expect(frames_to_write("ab{|}cd"), 63)
  expect(frames_to_write("ab{wait:5}cd"), 7)
  expect(frames_to_write("ab{speed:10}cd"), 13)
  expect(frames_to_write("abcd", { speed = 30 }), 8)
  expect(frames_to_write("{>}abcdefgh{<}abcd"), 2)
  expect(frames_to_write("{>}abcdefgh\nabcd"), 2)
end)

test("a key code stops the text even when it is hurried", function()
  foreground(message, "Wait for it...{!} now.")
  wait(8)
  press("action")
  wait(30)
  expect(messages.current().shown, "Wait for it...")
  press("action")
  h.settle()
  expect(messages.current().shown, "Wait for it... now.")
end)

test("a message can close itself", function()
  foreground(message, "Hey{.}{^}")
  wait(20)
  expect(busy(), true)
  wait(10)
  expect(busy(), false)
end)

test("a half space is three pixels wide", function()
  expect({ text_size(tr("a{_}b\nc")) }, { 15, 24 })
end)

test("messages, choices and tr follow the language", function()
  expect({ language.get(), language.list() }, { "en", { "en", "fr" } })
  language.set("fr")
  h.open(choice, { "Tea", "Not yet", "No" }, { text = "Hello, {who}!", values = { who = "Tea" } })
  expect(messages.current().text, "Tea, bonjour !")
  expect(messages.current().choices, { "Thé", "Not yet", "Non" })
  language.set("en")
  expect(tr("Tea"), "Tea")
end)
