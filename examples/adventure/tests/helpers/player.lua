-- A player for the tests. He looks at the game and presses keys, and changes nothing else.

local TILE, WATER, PIT, PATIENCE = 1600, 4, 5, 6000
local WAYS = { { 0, 1 }, { -1, 0 }, { 1, 0 }, { 0, -1 } }

local player = {}

---Plays `step` until `done`, and fails if that takes too long.
function player.keep(what, done, step)
  for _ = 1, PATIENCE do
    if done() then return end
    step()
  end
  error(("could not %s; he is at %d, %d of %s"):format(what, V.tile_x, V.tile_y, map.name), 2)
end

local function go_on()
  if messages.current() then press("action") else wait() end
end

---Reads whatever is said, and takes the first of any choices.
function player.listen()
  wait(2)
  player.keep("finish the scene", function() return not busy() end, go_on)
end

---Reads on until a message or a menu satisfies `done`.
function player.listen_until(done) player.keep("get through the scene", done, go_on) end

local function key_toward(dx, dy)
  if math.abs(dx) > math.abs(dy) then return dx < 0 and "left" or "right" end
  return dy < 0 and "up" or "down"
end

---One frame toward a point, in subpixels. Returns whether he is there.
function player.steer(x, y)
  local keys, dx, dy = {}, x - hero.x, y - hero.y
  if math.abs(dx) > V.hero_speed then keys[#keys + 1] = key_toward(dx, 0) end
  if math.abs(dy) > V.hero_speed then keys[#keys + 1] = key_toward(0, dy) end
  hold(1, table.unpack(keys))
  return #keys == 0
end

function player.distance(event)
  return math.max(math.abs(event.x - hero.x), math.abs(event.y - hero.y))
end

function player.strike(x, y)
  hold(1, key_toward(x - hero.x, y - hero.y))
  press("sword")
end

local function fight_back()
  for _, event in ipairs(find_events()) do
    if event.data and (event.data.health or 0) > 0 and player.distance(event) < 2300 then
      player.strike(event.x, event.y)
      return true
    end
  end
end

local function has_bush(x, y)
  local object = tiles.at(x, y)
  return object and not object.used
end

local function is_open(x, y)
  if x < 0 or y < 0 or x >= map.width or y >= map.height then return false end
  local terrain, zone = terrain_id(x, y), zones.at((x + 0.5) * TILE, (y + 0.5) * TILE)
  if terrain == PIT or terrain == WATER and S.lock_swim then return false end
  return (has_bush(x, y) or not is_wall(x, y)) and not (zone and zone.kind ~= "zone")
end

local function key_of(x, y) return y * map.width + x end

---For each tile from which the goal can be reached, the next tile on the way.
local function routes_to(x, y)
  local queue, next_tile = { { x, y } }, { [key_of(x, y)] = { x, y } }
  for _, tile in ipairs(queue) do
    for _, way in ipairs(WAYS) do
      local from_x, from_y = tile[1] + way[1], tile[2] + way[2]
      if not next_tile[key_of(from_x, from_y)] and is_open(from_x, from_y) then
        next_tile[key_of(from_x, from_y)] = tile
        queue[#queue + 1] = { from_x, from_y }
      end
    end
  end
  return next_tile
end

---Whether he could walk there, if he cut every bush on the way.
function player.can_reach(x, y) return routes_to(x, y)[key_of(V.tile_x, V.tile_y)] ~= nil end

---Returns a function that plays a moment of the walk to a tile, and says whether he has arrived.
local function walker(x, y)
  local routes, steps = routes_to(x, y), 0
  return function()
    steps = steps + 1
    if steps % 120 == 0 then routes = routes_to(x, y) end -- People move about.
    if fight_back() then return false end
    local tile = routes[key_of(V.tile_x, V.tile_y)] or { x, y }
    local to_x, to_y = (tile[1] + 0.5) * TILE, (tile[2] + 0.5) * TILE
    if has_bush(tile[1], tile[2]) then return player.strike(to_x, to_y) end
    return player.steer(to_x, to_y) and tile[1] == x and tile[2] == y
  end
end

---Walks to the middle of a tile, cutting the bushes and the enemies on the way.
function player.walk(x, y)
  local step, arrived = walker(x, y), false
  player.keep(("walk to %d, %d"):format(x, y), function() return arrived end,
    function() arrived = step() end)
end

---Walks into the exit on a tile.
function player.leave(x, y, destination)
  player.keep("leave for " .. destination, busy, walker(x, y))
  player.listen()
  expect(map.name, destination)
end

---Walks to a tile, faces that way and presses `action`.
function player.use(x, y, way)
  player.walk(x, y)
  hold(1, way)
  press("action")
end

---Hunts down every event of that name.
function player.hunt(name)
  player.keep("beat the " .. name, function() return not find_event(name) end, function()
    local prey = find_event(name)
    local step = walker(prey.tile_x, prey.tile_y)
    for _ = 1, 20 do step() end
  end)
end

---Pushes the block in front of him that many tiles.
function player.push(block, way, count)
  local x, y = block.x, block.y
  player.keep("push the block", function()
    return math.abs(block.x - x) + math.abs(block.y - y) > (count - 1) * TILE
  end, function() hold(1, way) end)
  wait(20)
end

---Jumps a pit from the middle of a tile, and tries again if something knocks him back.
function player.jump(x, y, way)
  repeat
    player.walk(x, y)
    hold(24, way, "jump")
    wait(40)
  until not player.can_reach(x, y)
end

return player
