-- "quarters" is 8 x 8: red and green over blue and yellow.
-- Cell n of the CharSet "people" has the colour 0x010200 + n, on a ground of index 0.
local RED, GREEN, BLUE, YELLOW = 0xff0000, 0x00ff00, 0x0000ff, 0xffff00
local GREY, WHITE = 0x808080, 0xffffff
local PEOPLE, INDEX_ZERO = 0x010200, 0xff00ff

local function corners()
  return { pixel(196, 96), pixel(203, 96), pixel(196, 103), pixel(203, 103) }
end

local function show(options)
  picture.rect(2, 0, 0, 320, 240, { color = GREY })
  picture.show(3, "quarters", 200, 100, options)
end

test("an image is centred on its position, or held by its anchor", function()
  show()
  expect(corners(), { RED, GREEN, BLUE, YELLOW })
  expect(count_pixels(GREY), 320 * 240 - 64)
  picture.show(3, "quarters", 204, 104, { anchor = "bottom_right" })
  expect(corners(), { RED, GREEN, BLUE, YELLOW })
  expect({ picture.size("people") }, { 288, 256 })
end)

test("flips and turns", function()
  show({ flip_x = true })
  expect(corners(), { GREEN, RED, YELLOW, BLUE })
  show({ flip_y = true })
  expect(corners(), { BLUE, YELLOW, RED, GREEN })
  show({ angle = 90 })
  expect(corners(), { BLUE, RED, YELLOW, GREEN })
  expect(count_pixels(RED), 16)
  show({ spin = -16 })
  wait(4)
  expect(corners(), { GREEN, YELLOW, RED, BLUE })
end)

test("zoom is about the anchor", function()
  show({ zoom = 2000 })
  expect(count_pixels(RED, 120, 20, 80, 80), 6400)
  expect(count_pixels(RED), 6400)
  show({ zoom_x = 50, zoom_y = 300 })
  expect(count_pixels(YELLOW, 200, 100, 2, 12), 24)
  show({ zoom = 0 })
  expect(count_pixels(GREY), 320 * 240)
end)

test("a wave shifts rows, and comes round in 32 frames", function()
  local function left_edge(y)
    for x = 150, 200 do
      if pixel(x, y) == WHITE then return x end
    end
  end
  picture.rect(2, 180, 100, 40, 32, { wave = 2 })
  expect({ left_edge(107), left_edge(123) }, { 188, 172 })
  wait(16)
  expect(left_edge(107), 172)
  wait(16)
  expect(left_edge(107), 188)
end)

test("transparency, tone and blend modes", function()
  for _, case in ipairs({
    { { transparency = 50 }, 0xc04040 },
    { { transparency = 100 }, GREY },
    { { opacity = 0 }, GREY },
    { { red = 50, green = 200 }, 0x80ff00 },
    { { saturation = 0 }, 0x4c4c4c },
    { { blend = "add" }, 0xff8080 },
    { { blend = "subtract" }, 0x008080 },
    { { blend = "multiply" }, 0x800000 },
    { { blend = "screen" }, 0xff8080 },
  }) do
    show(case[1])
    expect(pixel(196, 96), case[2], next(case[1]))
  end
end)

test("cells count from 1, and one out of range shows nothing", function()
  show({ columns = 2, rows = 2, cell = 3 })
  expect({ count_pixels(BLUE), count_pixels(RED) }, { 16, 0 })
  picture.sheet("quarters", { columns = 2, rows = 1 })
  show({ cell = 2 })
  expect({ count_pixels(GREEN), count_pixels(YELLOW), count_pixels(RED) }, { 16, 16, 0 })
  picture.place(3, 200, 100, 3)
  expect(count_pixels(GREY), 320 * 240)
end)

test("an animation loops, or plays once and is erased", function()
  show({ columns = 2, rows = 2, cell = 2, last_cell = 3, animate = 2 })
  for _, color in ipairs({ GREEN, GREEN, BLUE, BLUE, GREEN }) do
    expect(pixel(200, 100), color)
    wait()
  end
  show({ columns = 2, rows = 2, animate = 2, once = true })
  wait(7)
  expect(pixel(200, 100), YELLOW)
  wait()
  expect(picture.get(3), nil)
end)

test("a CharSet's characters face and step as in RPG Maker", function()
  for cell, expected in pairs({ [1] = 26, [2] = 38, [3] = 14, [4] = 2, [5] = 25, [9] = 27 }) do
    picture.show(2, "people", 200, 100, { character = 0, cell = cell })
    expect(count_pixels(PEOPLE + expected), 20 * 30)
  end
  picture.show(2, "people", 200, 100, { character = 7 })
  expect({ pixel(200, 100), count_pixels(INDEX_ZERO) }, { PEOPLE + 83, 0 })
  picture.show(2, "people", 200, 100, { character = 7, transparent = false })
  expect(count_pixels(INDEX_ZERO), 24 * 32 - 20 * 30)
end)

test("the hero can be a CharSet's character, standing on his tile", function()
  picture.show(1, "people", 0, 0, { layer = "actors", character = 1 })
  wait()
  expect(count_pixels(PEOPLE + 29, 78, 66, 20, 30), 20 * 30)
  picture.place(1, 88, 88, 1, 10)
  expect(count_pixels(PEOPLE + 29, 78, 56, 20, 30), 20 * 30)
end)

test("layers come first, then ids; actors go by their feet", function()
  picture.rect(99999, 0, 0, 9, 9, { color = RED })
  picture.rect(5, 0, 0, 9, 9, { color = GREEN })
  expect(pixel(0, 0), RED)
  picture.rect(4, 0, 0, 9, 9, { color = BLUE, layer = "windows" })
  expect(pixel(0, 0), BLUE)
  picture.rect(6, 200, 101, 20, 20, { color = WHITE, layer = "actors" })
  picture.rect(7, 200, 100, 20, 20, { color = YELLOW, layer = "actors" })
  expect(pixel(200, 100), WHITE)
  picture.erase(4, 99999)
  expect({ count_pixels(RED), count_pixels(BLUE), picture.get(6) }, { 0, 0 })
end)

test("fixed and on_map pictures scroll with the map", function()
  V.x = 20000
  wait()
  picture.rect(2, 100, 10, 1, 1, { color = RED, fixed = true })
  picture.rect(3, 100, 11, 1, 1, { color = GREEN, on_map = true })
  picture.rect(4, 100, 12, 1, 1, { color = BLUE })
  V.x = 21000
  wait()
  expect({ pixel(90, 10), pixel(50, 11), pixel(100, 12) }, { RED, GREEN, BLUE })
end)

test("a move follows its easing, and ends exactly", function()
  for easing, quarter in pairs({ linear = 40, ["in"] = 10, out = 70, in_out = 20 }) do
    picture.rect(2, 0, 0, 1, 1)
    picture.move(2, 160, nil, 8, { easing = easing, width = 7 })
    wait(2)
    expect(picture.get(2).x, quarter, easing)
    wait(6)
    expect({ count_pixels(WHITE, 160, 0, 7, 1), picture.get(2).moving }, { 7, false })
  end
end)

test("a second move keeps the first one's aim, and a show cancels both", function()
  show()
  picture.move(3, 0, 0, 10)
  wait(5)
  picture.move(3, nil, nil, 2, { zoom = 200 })
  wait(2)
  expect({ picture.get(3).x, picture.get(3).zoom_y }, { 0, 200 })
  picture.move(3, 50, 50, 10)
  show()
  wait(3)
  expect(picture.get(3).x, 200)
end)

test("a script can wait for a move", function()
  show()
  foreground(function()
    picture.move(3, 10, 10, 6, { wait = true })
    V[1001] = picture.get(3).x
  end)
  wait(6)
  expect(V[1001], 0)
  wait()
  expect(V[1001], 10)
end)

test("a change of map erases what is not kept", function()
  show({ keep = true })
  transfer("field", 1, 1)
  wait(2)
  expect(picture.get(2).width, 320)
  transfer("cell", 1, 0)
  wait(80)
  expect({ picture.get(3).name, picture.get(2) }, { "quarters" })
end)

test("a pause holds the world's pictures, and not its own", function()
  picture.rect(2, 0, 0, 1, 1)
  picture.move(2, 100, 0, 100)
  wait(10)
  foreground(pause, function()
    picture.rect(3, 0, 0, 1, 1)
    picture.move(3, 50, 0, 20, { wait = true })
    V[1001], V[1002] = picture.get(2).x, picture.get(3).x
  end)
  wait(120)
  expect({ V[1001], V[1002], picture.get(2).x }, { 10, 50, 100 })
end)

test("text takes a colour, a shadow, an alignment and a zoom", function()
  picture.rect(2, 0, 0, 320, 240, { color = GREY })
  picture.text(3, "Gé 7", 100, 50, { color = RED })
  local ink = count_pixels(RED)
  assert(ink > 20 and count_pixels(0) > 10)
  expect(count_pixels(RED, 100, 50, 24, 12), ink)
  picture.text(3, "Gé 7\n\nGé 7", 100, 50, { color = RED, align = "right", shadow = false })
  expect({ count_pixels(RED, 76, 50, 24, 12), count_pixels(RED, 76, 74, 24, 12) }, { ink, ink })
  expect(count_pixels(0), 0)
  picture.text(3, "Gé 7", 100, 50, { color = RED, zoom = 300 })
  expect(count_pixels(RED), 9 * ink)
  picture.text(3, 42, 0, 0)
  expect(picture.get(3).text, "42")
end)

test("a rectangle covers exactly its size, or draws the skin there", function()
  for _, size in ipairs({ 1, 3, 77, 239, 8192 }) do
    picture.rect(2, 1, 1, size, size, { color = RED })
    expect(count_pixels(RED), math.min(size, 319) * math.min(size, 239), tostring(size))
  end
  picture.rect(3, 10, 10, -5, 10)
  expect(count_pixels(WHITE), 0)
  picture.rect(3, 10, 10, 100, 50, { skin = "window" })
  expect({ count_pixels(RED, 18, 18, 84, 34), count_pixels(RED, 110, 10, 10, 50) }, { 0, 500 })
end)

test("wrong arguments are errors, and leave the picture as it was", function()
  show()
  for text, attempt in pairs({
    ["not from 1 to 99999"] = function() picture.show(100000, "quarters", 0, 0) end,
    ['did you mean "zoom"'] = function() picture.show(3, "quarters", 0, 0, { zom = 1 }) end,
    ["zoom: 2001"] = function() picture.move(3, 0, 0, 1, { zoom = 2001 }) end,
    ['"layer" is unknown'] = function() picture.move(3, 0, 0, 1, { layer = "top" }) end,
    ["nan"] = function() picture.place(3, 0 / 0, 0) end,
    ["table expected"] = function() picture.rect(3, 0, 0, 1, 1, "red") end,
    ["not a CharSet"] = function() picture.show(3, "quarters", 0, 0, { character = 1 }) end,
    ["not UTF-8"] = function() picture.text(3, "\xff", 0, 0) end,
    ["4096 bytes"] = function() picture.text(3, ("a"):rep(4097), 0, 0) end,
  }) do
    local succeeded, message = pcall(attempt)
    assert(not succeeded and message:find(text, 1, true), message)
  end
  expect(corners(), { RED, GREEN, BLUE, YELLOW })
end)

test("pictures with and without options keep their order", function()
  picture.show(2, "quarters", 200, 100)
  picture.show(3, "quarters", 204, 100, { flip_y = true })
  picture.show(4, "quarters", 208, 100)
  picture.show(300, "quarters", 212, 104)
  expect({ pixel(196, 96), pixel(200, 96), pixel(204, 96) }, { RED, BLUE, RED })
  expect(pixel(208, 100), RED)
  picture.move(4, nil, nil, 0, { transparency = 100 })
  expect(pixel(204, 96), YELLOW)
end)

test("the hero's picture follows his look", function()
  hero.picture = "people"
  hero.character = 4
  hold(1, "up")
  wait(2)
  expect(count_pixels(PEOPLE + 50), 20 * 30)
  hero.hidden = true
  expect(count_pixels(PEOPLE + 50), 0)
  hero.hidden, hero.opacity = false, 0
  expect(count_pixels(PEOPLE + 50), 0)
  hero.opacity = 100
  expect(count_pixels(PEOPLE + 50), 20 * 30)
end)

test("the hero's level puts him under or over what stands with him", function()
  local x, y = V.x // 100, V.y // 100
  picture.rect(2, x, y, 200, 200, { color = 0x123456, layer = "actors" })
  picture.rect(3, x, y + 8, 200, 200, { color = 0x123456, layer = "actors" })
  wait()
  local covered = count_pixels(0x123456)
  hero.level = "above"
  assert(count_pixels(0x123456) < covered)
  hero.level = "below"
  picture.erase(3)
  picture.rect(2, x, y - 1, 200, 200, { color = 0x123456, layer = "actors" })
  local over_him = count_pixels(0x123456)
  hero.level = "same"
  assert(count_pixels(0x123456) < over_him)
end)

test("showing a picture again moves it, and takes its options or their defaults", function()
  local function shown_with(...)
    picture.show(2, "heart", ...)
    local shown = picture.get(2)
    return { shown.x, shown.y, shown.zoom_x }
  end
  shown_with(10, 20)
  expect(shown_with(30, 40), { 30, 40, 100 })
  expect(shown_with(50, 60, { zoom = 200 }), { 50, 60, 200 })
  expect(shown_with(70, 80), { 70, 80, 100 })
end)
