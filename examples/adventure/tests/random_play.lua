local player = require("tests.helpers.player")

local WALL, LAPS, FRAMES_PER_VISIT = 20, 20, 5000
-- The state is a high-water mark, which a rare busy moment raises; the heap is what is in use.
local STATE_SLACK, HEAP_SLACK = 1.2, 1.03
local PLACES = {
  { "glade", 10, 8 }, { "village", 20, 18 }, { "hall", 7, 8 }, { "field", 19, 26 },
  { "field", 47, 9 }, { "shrine", 15, 23 }, { "shrine", 9, 11 }, { "shrine", 47, 24 },
  { "shrine", 50, 12 }, { "shrine", 29, 12 },
}

-- Every key but `menu`, whose Quit would end the test.
local function random_keys()
  local keys = {}
  for _, name in ipairs({ "left", "right", "up", "down", "action", "cancel", "sword", "jump" }) do
    if random(3) == 1 then keys[#keys + 1] = name end
  end
  return table.unpack(keys)
end

local function expect_no_wall()
  local x, y, size = hero.x, hero.y, V.hero_size
  for tile_y = (y - size) // 1600, (y + size - 1) // 1600 do
    for tile_x = (x - size) // 1600, (x + size - 1) // 1600 do
      if terrain_id(tile_x, tile_y) >= WALL then
        error(("he is in the wall at %d, %d of %s"):format(tile_x, tile_y, map.name))
      end
    end
  end
end

local function play_at_random(frames, ...)
  for _ = 1, frames do
    hold(1, ...)
    expect_no_wall()
  end
  return frames
end

local function go_to(place)
  player.keep("close the menus", function() return not busy() end, function() press("cancel") end)
  foreground(transfer, table.unpack(place))
  player.listen()
end

local function expect_within(what, bytes, limit)
  assert(bytes < limit, ("%s grew to %d bytes, past %.0f"):format(what, bytes, limit))
end

test("a million frames of random keys raise no error, enter no wall and leak no memory", function()
  new_game()
  player.listen_until(function() return S.awake end)
  S.can_scroll = true
  local settled_state, settled_lua
  for lap = 1, LAPS do
    for _, move in ipairs({ "left", "up", "down", "sword", "lift", "jump" }) do
      S["lock_" .. move] = false
    end
    S.lock_swim = lap % 2 == 0
    for _, place in ipairs(PLACES) do
      go_to(place)
      local played = 0
      while played < FRAMES_PER_VISIT do
        played = played + play_at_random(random(30), random_keys())
      end
    end
    go_to(PLACES[1])
    if lap == LAPS // 2 then settled_state, settled_lua = memory_used() end
  end
  local state, lua = memory_used()
  expect_within("the state", state, settled_state * STATE_SLACK)
  expect_within("Lua's heap", lua, settled_lua * HEAP_SLACK)
end)
