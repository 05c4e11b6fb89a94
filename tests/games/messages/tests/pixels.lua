local h = require("helpers")

-- The colours of pictures/system.png and pictures/faces.png.
local LEFT_HALF, RIGHT_HALF, FRAME, SHADOW, ARROW = 0x004000, 0x006000, 0xc86400, 0x010203, 0xfa0000
local CURSOR, OTHER_CURSOR, INK, FACE_MARK = 0x0000a0, 0x0000c8, 0xf0f000, 0xffff00
local PIXELS_OF_H = 17

local function skinned(name, body)
  test(name, function()
    window_skin("system")
    body()
  end)
end

local function frame_top()
  for y = 0, 239 do
    if pixel(100, y) == FRAME then return y end
  end
end

skinned("a System sheet gives the background, frame, ink, shadow and arrow", function()
  h.open(message, "H{color:13}H{/}H{color:#123456}H{color:red}H")
  expect({ pixel(0, 160), pixel(319, 239) }, { FRAME, FRAME })
  expect({ pixel(3, 200), pixel(159, 200), pixel(160, 200) }, { LEFT_HALF, LEFT_HALF, RIGHT_HALF })
  expect({ pixel(8, 173), pixel(9, 174) }, { INK, SHADOW })
  expect(count_pixels(INK), 2 * PIXELS_OF_H)
  for _, color in ipairs({ INK + 13, 0x123456, INK + 5 }) do
    expect(count_pixels(color), PIXELS_OF_H)
  end
  expect(count_pixels(ARROW, 152, 232, 16, 8), 32)
  wait(20)
  expect(count_pixels(ARROW), 0)
end)

test("a skin can be tiled, and given up", function()
  window_skin("system", { tiled = true })
  h.open(message, "")
  expect({ pixel(15, 200), pixel(16, 200), pixel(32, 200) }, { LEFT_HALF, RIGHT_HALF, LEFT_HALF })
  window_skin()
  expect(count_pixels(FRAME), 0)
end)

skinned("the window slides in, stays between two messages, and slides out", function()
  foreground(function()
    message("One")
    message("Two")
  end)
  wait(2)
  assert(frame_top() > 180)
  wait(10)
  press("action")
  expect(frame_top(), 160)
  wait(5)
  press("action")
  wait(3)
  assert(frame_top() > 170)
  wait(3)
  expect(frame_top(), nil)
end)

skinned("the window goes where it is told, or else away from the hero", function()
  for _, case in ipairs({ { "top", 0 }, { "middle", 80 }, { "bottom", 160 }, { "auto", 0 } }) do
    V.y = 20000
    h.open(message, "", { position = case[1] })
    expect(frame_top(), case[2], case[1])
    press("action")
  end
end)

skinned("a transparent window shows only its text", function()
  h.open(message, "H", { transparent = true })
  expect({ count_pixels(FRAME), count_pixels(LEFT_HALF), count_pixels(INK) }, { 0, 0, PIXELS_OF_H })
end)

skinned("a face is opaque, and pushes the text aside", function()
  h.open(message, "H", { face = "faces" })
  expect({ pixel(16, 176), pixel(63, 223), pixel(80, 173) }, { FACE_MARK, 0x0000c8, INK })
  press("action")
  h.open(message, "H", { face = "faces", face_index = 6, face_side = "right", face_flip = true })
  expect({ pixel(303, 176), pixel(256, 176), pixel(8, 173) }, { FACE_MARK, 0x5000c8, INK })
end)

skinned("a default face ends with its script, and a default position stays", function()
  h.open(function()
    messages.defaults({ face = "faces", position = "middle" })
    message("")
    message("", { face = false })
  end)
  expect(count_pixels(FACE_MARK), 16)
  press("action")
  expect(count_pixels(FACE_MARK), 0)
  wait()
  press("action")
  h.open(message, "")
  expect({ count_pixels(FACE_MARK), frame_top() }, { 0, 80 })
end)

skinned("choices that fit go under the question, with a cursor that blinks", function()
  h.open(choice, { "H", "H" }, { text = "?", default = 2 })
  expect({ pixel(8, 200), pixel(20, 189), frame_top() }, { CURSOR, INK, 160 })
  wait(10)
  expect(pixel(8, 200), OTHER_CURSOR)
end)

skinned("choices that do not fit get a window of their own, which scrolls", function()
  local list = {}
  for i = 1, 20 do list[i] = "{color:" .. i - 1 .. "}H" end
  h.open(choice, list, { text = "{color:#ffffff}?", default = 12 })
  for i = 1, 20 do
    expect(count_pixels(INK + i - 1, 0, 0, 320, 160), i >= 4 and i <= 12 and PIXELS_OF_H or 0)
  end
  expect(count_pixels(ARROW), 64)
end)

skinned("a choice that is too long ends inside the window", function()
  h.open(choice, { ("H"):rep(80) })
  expect(count_pixels(INK), 46 * PIXELS_OF_H + 3)
end)

skinned("digits and names are drawn as they are entered", function()
  h.open(input_number, 2, { default = 11 })
  expect({ count_pixels(INK), pixel(8, 168) }, { 20, CURSOR })
  press("action")
  h.open(input_name, { letters = "H" })
  local before = count_pixels(INK + 4)
  press("action")
  expect(count_pixels(INK + 4) - before, PIXELS_OF_H)
end)
