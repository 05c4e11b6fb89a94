-- The benchmarks' unit: the median time, in milliseconds, of a million steps of plain Lua.
local ROUNDS, STEPS = 7, 1000000

local function time_one_round(cell)
  local started = os.clock()
  for _ = 1, STEPS do
    cell[1] = (cell[1] * 75 + 74) % 65537
  end
  return 1000 * (os.clock() - started)
end

local times = {}
for round = 1, ROUNDS do
  times[round] = time_one_round({ 0 })
end
table.sort(times)
print(times[(ROUNDS + 1) // 2])
