local player = require("tests.helpers.player")

local function open(x, y, way)
  player.use(x, y, way)
  player.listen()
end

local function pick(...)
  wait(45)
  for _, name in ipairs({ ... }) do press(name) end
  press("action")
end

local function the_glade()
  pick() -- New Game
  player.listen_until(function() return S.awake end)
  player.listen()
  local start = hero.x
  hold(20, "left")
  expect(hero.x, start, "he cannot walk left yet")
  open(13, 8, "right")
  open(5, 8, "left")
  player.walk(19, 8)
  hold(40, "right")
  expect({ V.tile_x, (camera.position()) }, { 19, 0 }, "the world ends with the screen")
  open(17, 7, "up")
  open(29, 7, "up")
  expect(S.lock_sword, false)
  player.leave(39, 8, "village")
end

local function the_village()
  open(20, 7, "up")
  expect(player.can_reach(20, 1), false, "the guard bars the only way")
  player.leave(29, 12, "hall")
  open(7, 6, "up")
  player.leave(7, 11, "village")
  open(15, 24, "left")
  player.leave(20, 0, "field")
end

local function the_field()
  open(6, 10, "up")
  open(33, 34, "down")
  expect(V.max_health, 10, "two spare hearts")
end

local function save_and_load()
  player.use(42, 8, "up")
  player.listen_until(function() return (messages.current() or {}).choices end)
  pick() -- Save
  pick() -- The first slot
  player.listen()
  expect(save_info(1).summary, "The River Meadows")
  player.leave(47, 6, "shrine")
  press("menu")
  pick("down", "down") -- Load
  pick()
  wait(60)
  expect({ map.name, V.tile_x, V.tile_y, V.max_health }, { "field", 42, 8, 10 }, "after the load")
  player.leave(47, 6, "shrine")
end

local function the_west_wing()
  expect(player.can_reach(9, 10), false, "the gate is shut")
  player.hunt("sentry")
  open(9, 10, "up")
  expect(S.lock_jump, false)
  player.jump(10, 7, "up")
  open(10, 5, "up")
  player.jump(10, 5, "down")
end

local function the_east_wing()
  local west, east = table.unpack(find_events("block"))
  for _, move in ipairs({
    { west, 49, 24, "left", 1 }, { west, 47, 25, "up", 4 }, { west, 48, 20, "left", 1 },
    { east, 52, 23, "right", 2 }, { east, 55, 22, "down", 3 }, { east, 54, 26, "right", 1 },
  }) do
    expect(S.puzzle_solved, false)
    player.walk(move[2], move[3])
    player.push(move[1], move[4], move[5])
  end
  expect(S.puzzle_solved, true)
  expect(player.can_reach(44, 4), false, "the key needs the boots")
  player.jump(54, 11, "up")
  player.jump(54, 6, "left")
  player.jump(48, 6, "left")
  open(44, 4, "up")
  player.leave(42, 6, "shrine")
  expect({ V.tile_x, V.tile_y }, { 30, 23 }, "the teleporter leads to the middle room")
end

local function fist_that_is(...)
  for _, fist in ipairs(find_events("fist")) do
    for _, mode in ipairs({ ... }) do
      if fist.mode == mode then return fist end
    end
  end
end

local function duel()
  local warden = find_event("warden")
  local threat = fist_that_is("poised", "falling")
  local target = fist_that_is("stuck", "hurt") or warden.mode == "dazed" and warden
  if threat and player.distance(threat) < 1600 then
    hold(1, threat.x > warden.x and "left" or "right")
  elseif not target then
    player.steer(warden.x, warden.y + 6400)
  elseif player.distance(target) < 2200 then
    player.strike(target.x, target.y)
  else
    player.steer(target.x, target.y + 1200)
  end
end

local function the_warden()
  player.use(32, 19, "up")
  player.listen_until(function() return (messages.current() or {}).choices end)
  pick("down") -- Not now
  player.listen()
  open(29, 18, "up")
  player.walk(29, 9)
  expect(music.playing(), "boss")
  player.keep("beat the Warden", busy, duel)
  player.listen()
  expect(S.warden_beaten, true)
  local ember = find_event("warden")
  player.keep("take the ember", busy, function() player.steer(ember.x, ember.y) end)
end

test("the game can be played from the title to the ending", function()
  the_glade()
  the_village()
  the_field()
  save_and_load()
  the_west_wing()
  the_east_wing()
  the_warden()
  player.listen_until(function() return S.hide_hud end)
  expect({ map.name, S.beacon_lit, (music.playing()) }, { "village", true, "ending" })
  local starts = game_starts()
  player.listen_until(function() return game_starts() > starts end)
  wait(45)
  expect(music.playing(), "title")
end)
