-- Wall correction by the delta and adjacent passes alone, as an RPG Maker author would build it.

local TILE = 1600
local V, is_wall, read, write = V, is_wall, variables.read, variables.write
local y_first = false

local function flush(tile, side, size)
  return tile * TILE + (side > 0 and TILE - size or size)
end

local function adjacent(offset, size)
  return offset < size and -1 or offset >= TILE - size and 1 or 0
end

common("wall_collision", function()
  local x, y, _, speed_x, speed_y = read("x", 5)
  local size = V.hero_size
  local tile_x, tile_y = x // TILE, y // TILE
  x, y = x + speed_x, y + speed_y
  local delta_x, delta_y = x // TILE - tile_x, y // TILE - tile_y
  local free_x, free_y = true, true

  if delta_x ~= 0 and is_wall(tile_x + delta_x, tile_y) then
    x, delta_x, free_x = flush(tile_x, delta_x, size), 0, false
  end
  if delta_y ~= 0 and is_wall(tile_x, tile_y + delta_y) then
    y, delta_y, free_y = flush(tile_y, delta_y, size), 0, false
  end
  if delta_x ~= 0 and delta_y ~= 0 and is_wall(tile_x + delta_x, tile_y + delta_y) then
    y_first = not y_first
    if y_first then
      y, free_y = flush(tile_y, delta_y, size), false
    else
      x, free_x = flush(tile_x, delta_x, size), false
    end
  end

  tile_x, tile_y = tile_x + delta_x, tile_y + delta_y
  local side_x, side_y = adjacent(x % TILE, size), adjacent(y % TILE, size)
  if free_x and side_x ~= 0 and is_wall(tile_x + side_x, tile_y) then
    x = flush(tile_x, side_x, size)
  end
  if free_y and side_y ~= 0 and is_wall(tile_x, tile_y + side_y) then
    y = flush(tile_y, side_y, size)
  end
  write("next_x", x, y)
end)
