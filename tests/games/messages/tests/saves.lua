local h = require("helpers")

local FRAME = 0xc86400

test("a save keeps the skin and the default style, and a new game does not", function()
  window_skin("system")
  messages.defaults({ position = "middle" })
  assert(save_game(1))
  language.set("fr")
  foreground(new_game)
  wait(2)
  h.open(message, "")
  expect(count_pixels(FRAME), 0)
  assert(load_game(1))
  wait(2)
  expect({ messages.current(), busy() }, { nil, false })
  h.open(message, "")
  expect({ pixel(100, 80), language.get() }, { FRAME, "fr" })
end)
