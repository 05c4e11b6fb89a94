local h = require("helpers")

test("text appears two characters a frame, and action finishes the page, then closes it", function()
  foreground(message, "North: the old mill.")
  wait(10)
  expect({ messages.current().shown, busy() }, { "North:", true })
  press("action")
  expect(messages.current().shown, "North: the old mill.")
  press("action")
  expect({ messages.current(), busy() }, { nil, false })
end)

test("cancel does what action does", function()
  local result = h.open(message, "One")
  press("cancel")
  expect(result.done, true)
end)

test("the presses that open and close a message count for nothing else", function()
  hold(20, "down")
  hold(60, "action")
  expect({ V.talks, messages.current().waiting }, { 1, true })
  wait()
  hold(60, "action")
  expect({ V.talks, busy() }, { 1, false })
end)

test("the hero stands still while a parallel event talks", function()
  S.chatter = true
  wait(2)
  local x = V.x
  hold(10, "right")
  expect(V.x, x)
end)

test("the window closes when its script stops", function()
  S.chatter = true
  wait(20)
  expect(messages.current().text, "Chatter")
  S.chatter = false
  wait(4)
  expect({ messages.current(), busy() }, { nil, false })
end)

test("scripts take the window in turn, and a talkative one starves nobody", function()
  S.chatter = true
  wait(20)
  foreground(function()
    message("First")
    message("Second")
  end)
  local seen = {}
  for i = 1, 4 do
    wait(20)
    seen[i] = messages.current().text
    press("action")
  end
  expect(seen, { "Chatter", "First", "Second", "Chatter" })
end)

test("a dialog inside a pause leaves the world's message as it was", function()
  S.chatter = true
  wait(9)
  local shown = messages.current().shown
  local result = h.open(pause, choice, { "Resume", "Quit" })
  expect(messages.current().choices, { "Resume", "Quit" })
  hold(1, "action")
  wait()
  expect({ result.answer, messages.current().text }, { 1, "Chatter" })
  assert(#shown > 0 and #messages.current().shown < #"Chatter")
end)

test("lines wrap at spaces, and four make a page", function()
  local line = ("word "):rep(9) .. "word"
  h.open(message, line:rep(4, " ") .. " end")
  expect(messages.current().page, line:rep(4, "\n") .. " ")
  press("action")
  expect(messages.current().page, "end")
end)

test("a word longer than a line is cut, and a hyphen is a place to break", function()
  h.open(message, ("x"):rep(52) .. " " .. ("y"):rep(40) .. "-zzzzzzzzzz")
  expect(messages.current().page, ("x"):rep(50) .. "\nxx " .. ("y"):rep(40) .. "-\nzzzzzzzzzz")
end)

test("spaced punctuation stays with its word", function()
  h.open(message, ("x"):rep(45) .. " quoi ?")
  expect(messages.current().page, ("x"):rep(45) .. "\nquoi ?")
end)

test("Japanese wraps between characters, but not before a full stop", function()
  h.open(message, ("剣"):rep(50) .. "。剣")
  expect(messages.current().page, ("剣"):rep(49) .. "\n剣。剣")
  assert(take_warning() and take_warning())
end)

test("a line feed starts a line, and a form feed a page", function()
  h.open(message, "a\n\nb\fc")
  expect(messages.current().page, "a\n\nb")
  press("action")
  expect(messages.current().page, "c")
end)

test("accented text appears by whole characters, and a missing glyph warns once", function()
  local text = "Où est l'épée, señor ? 剣"
  foreground(message, text .. "剣", { speed = 60 })
  wait(7)
  for count = 1, utf8.len(text) do
    wait()
    expect(messages.current().shown, text:sub(1, utf8.offset(text, count + 1) - 1))
  end
  assert(take_warning():find('the font has no "剣" (U+5263)', 1, true))
  expect(take_warning(), nil)
  expect(count_pixels(0xffffff, 8 + 23 * 6, 168, 6, 16), 22, "the placeholder's outline")
end)

test("the built-in font has all of Latin-1, and the other Western signs", function()
  local text = "ŒœŸŠšŽž€‘’‚“”„–—…←↑→↓♥•‹›†‡‰™ƒ"
  for code = 32, 255 do
    if code < 127 or code >= 160 then text = text .. utf8.char(code) end
  end
  h.open(message, literal(text))
  expect({ messages.current().text, take_warning() }, { text })
end)
