-- luacheck: globals fails go

local SKY = 0x0000ff

local function position() return { camera.position() } end

test("following on a diagonal, nothing shivers or zigzags", function()
  go("field", 12, 10)
  V.x, V.y = V.x + 13, V.y + 71
  wait()
  local last_x, last_y = camera.position()
  local zigzags, sightings = 0, 0
  for _ = 1, 300 do
    hold(1, "right", "down")
    local x, y = camera.position()
    expect({ V.picture_x - x, V.picture_y - y }, { 160, 120 })
    assert(x >= last_x and y >= last_y, "the scroll stepped back")
    if (x == last_x) ~= (y == last_y) then zigzags = zigzags + 1 end
    last_x, last_y = x, y
    local left, top = 30 * 16 - x, 25 * 16 - y
    if left > 200 and left <= 304 and top <= 224 then
      expect(count_pixels(SKY, left, top, 16, 16), 256, "the post on its tile")
      sightings = sightings + 1
    end
  end
  expect(zigzags, 0)
  assert(sightings > 10)
end)

test("the camera stays within the map, and centres a small one", function()
  go("field", 1, 1)
  expect(position(), { 0, 0 })
  go("field", 58, 48)
  expect(position(), { 640, 560 })
  go("small", 5, 2)
  expect(position(), { -80, -80 })
end)

test("a slide to the next room takes its frames, and holds the hero", function()
  go("castle", 19, 7)
  expect({ camera.mode(), position() }, { "rooms", { 0, 0 } })
  hold(6, "right")
  local x = V.x
  for frame = 2, 20 do
    assert(busy())
    camera.update()
    hold(1, "right")
    expect({ V.x, position() }, { x, { frame * 16, 0 } })
  end
  hold(1, "right")
  expect({ V.x, busy() }, { x + 150, false })
end)

test("a transfer to another room does not slide", function()
  go("castle", 2, 7)
  go("castle", 30, 7)
  expect({ position(), busy(), camera.is_moving() }, { { 320, 0 }, false, false })
end)

test("a room larger than the screen scrolls inside itself", function()
  go("field", 28, 7)
  camera.rooms({ width = 30, height = 15 })
  expect(position(), { 160, 0 })
  go("field", 14, 7)
  expect(position(), { 72, 0 })
end)

test("the mode changes during play, and a new map starts afresh", function()
  go("field", 30, 20)
  camera.fix()
  hold(10, "right")
  expect({ camera.mode(), position() }, { "fixed", { 328, 208 } })
  camera.follow(nil, { frames = 5 })
  wait()
  expect(position(), { 331, 208 })
  camera.fix(10, 10)
  expect(position(), { 8, 48 })
  go("small", 5, 2)
  expect(camera.mode(), "follow")
end)

test("a pan goes at its speed, stalls at the edge, and comes back", function()
  go("field", 30, 20)
  camera.pan(2, 0)
  wait(8)
  expect({ position(), camera.is_moving() }, { { 344, 208 }, true })
  camera.pan(100, 0, { frames = 0 })
  expect(position(), { 640, 208 })
  camera.pan(-1, 0, { frames = 0 })
  expect(position(), { 624, 208 })
  foreground(function() camera.pan_back({ frames = 10, wait = true }) end)
  wait(9)
  assert(busy())
  wait(2)
  expect({ position(), busy() }, { { 328, 208 }, false })
  camera.pan_to(10, 10, { frames = 0 })
  expect(position(), { 8, 48 })
end)

test("the camera follows an event until it is gone", function()
  go("field", 1, 1)
  local post = find_event("post")
  camera.follow(post)
  post.x = post.x + 1600
  wait()
  expect(position(), { 344, 288 })
  post:erase()
  wait()
  expect(position(), { 0, 0 })
end)

test("a save keeps the camera's target and pan", function()
  go("field", 1, 1)
  camera.follow(find_event("post"))
  camera.pan(1, 0, { frames = 0 })
  save_game(1)
  camera.follow()
  load_game(1)
  wait()
  expect(position(), { 344, 288 })
end)

test("the first frame of a new map shows what its entry script did", function()
  go("zones", 6, 11)
  repeat hold(1, "down") until map.name == "vault"
  expect(position(), { 0, 0 })
  expect(count_pixels(SKY), 0, "the guard")
  for x = 0, 15 do
    expect(pixel(5 * 16 + x, 3 * 16 + 8), pixel(5 * 16 + x, 8), "the secret")
  end
end)

test("wrong arguments are refused, and change nothing", function()
  go("field", 30, 20)
  fails("is not from", camera.pan, 0 / 0, 0)
  fails('did you mean "frames"', camera.fix, 1, 1, { frame = 3 })
  fails("speed", camera.pan_to, 1, 1, { speed = 0 })
  fails("actor expected", camera.follow, "post")
  expect({ camera.mode(), position() }, { "follow", { 328, 208 } })
end)

test("a pan that begins inside a pause goes on there", function()
  go("field", 20, 20)
  local x, y = camera.position()
  local reached
  foreground(pause, function()
    camera.pan(2, 0, { frames = 8, wait = true })
    reached = position()
  end)
  wait(20)
  expect(reached, { x + 32, y })
end)

test("a save keeps a spawned event as the camera's target", function()
  go("field", 1, 1)
  camera.follow(spawn(nil, 30, 25, { saved = true }))
  wait()
  local before = position()
  save_game(1)
  load_game(1)
  wait()
  expect({ position(), before[1] > 0 }, { before, true })
end)
