-- The hero starts in the middle of tile 5, 5, at 8800, 8800.
local helpers = {}

function helpers.paint(terrain, left, top, right, bottom)
  for y = top, bottom or top do
    for x = left, right or left do map.set_terrain(x, y, terrain) end
  end
end

function helpers.put(name, x, y, options)
  options = options or {}
  options.machine = name
  return spawn(nil, x, y, options)
end

function helpers.wait_until(condition, most)
  for frames = 0, most or 200 do
    if condition() then return frames end
    wait()
  end
  error("it never happened", 2)
end

function helpers.go_to(name, x, y)
  transfer(name, x, y)
  helpers.wait_until(function() return map.name == name and not busy() end)
end

function helpers.row() return (V.sprite - 1) // 4 + 1 end

return helpers
