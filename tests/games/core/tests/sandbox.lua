-- luacheck: ignore 542

local function refused(body, pattern)
  local ok, reason = pcall(body)
  assert(not ok and reason:find(pattern), reason)
end

test("nothing leads out of the project", function()
  for _, name in ipairs({ "os", "io", "debug", "package", "coroutine", "load", "loadfile",
    "dofile", "collectgarbage" }) do
    expect(_G[name], nil, name)
  end
  expect({ string.dump, getmetatable(""), getmetatable(V), (getmetatable(hero)) }, {})
  for _, name in ipairs({ "../core/project", "/etc/passwd", "rmrun.../api/core" }) do
    refused(function() require(name) end, "a module of the project")
  end
  refused(function() require("os") end, "no such file")
end)

test("pairs and next go by numbers, strings, booleans, then age", function()
  local older, newer = function() end, {}
  local keys = { -1, 1, 2.5, 3, "", "B", "a", "ab", false, true, hero, older, newer }
  local mixed = {}
  for i = #keys, 1, -1 do
    mixed[keys[i]] = i
  end
  local by_pairs, by_next = 0, 0
  for _, place in pairs(mixed) do
    by_pairs = by_pairs + 1
    expect(place, by_pairs)
  end
  for key, place in next, mixed do
    by_next = by_next + 1
    expect(place, by_next)
    mixed[key] = nil
  end
  expect({ by_pairs, by_next, next(mixed) }, { #keys, #keys })
end)

test("sorting keeps ties in order, and survives a nonsensical comparison", function()
  local list = {}
  for i = 1, 500 do
    list[i] = { rank = i * 7 % 5, place = i }
  end
  table.sort(list, function(a, b) return a.rank < b.rank end)
  for i = 2, #list do
    local a, b = list[i - 1], list[i]
    assert(a.rank < b.rank or a.rank == b.rank and a.place < b.place)
  end
  table.sort(list, function() return true end)
  expect(#list, 500)
end)

test("math.random is the game's seeded generator", function()
  math.randomseed(5)
  local first = { math.random(), math.random(100), random(1, 100) }
  math.randomseed(5)
  expect({ math.random(), random(100), math.random(1, 100) }, first)
end)

test("no address shows", function()
  for _, value in ipairs({ {}, print, function() end, V, hero }) do
    assert(tostring(value):find("^%a+: #%d+$"))
    expect(("%d%%%5s"):format(1, value), "1%" .. tostring(value))
  end
  refused(function() return ("%10p"):format({}) end, "addresses")
end)

test("there are no finalizers and no weak tables, even by adding __mode later", function()
  for _, key in ipairs({ "__gc", "__mode", "__close" }) do
    refused(function() setmetatable({}, { [key] = print }) end, key)
  end
  local metatable = {}
  local holder = setmetatable({ {} }, metatable)
  metatable.__mode = "v"
  for _ = 1, 200 do
    local _ = ("x"):rep(100000)
  end
  assert(holder[1])
end)

test("metatables otherwise work as in Lua", function()
  local Class = { __add = function(a, b) return a.n + b.n end }
  local object = setmetatable({ n = 2 }, Class)
  Class.__index = Class
  function Class:twice() return self + self end
  expect({ object:twice(), getmetatable(object) == Class }, { 4, true })
  Class.__newindex = function(self, key, value) rawset(self, key, value + 1) end
  object.m = 1
  expect(object.m, 2)
end)

test("pcall and xpcall return what Lua's do, across a wait", function()
  expect({ pcall(function(a) wait() return a, 2 end, 1) }, { true, 1, 2 })
  expect({ pcall(error, "x") }, { false, "x" })
  expect({ xpcall(error, string.upper, "x") }, { false, "X" })
  expect({ xpcall(math.max, print, 1, 2) }, { true, 2 })
  expect({ pcall(error) }, { false })
end)

local function spin()
  while true do end
end

local function in_callback(body)
  return function() table.sort({ 1, 2 }, body) end
end

for name, body in pairs({
  ["a loop in a callback"] = in_callback(spin),
  ["a loop that catches the limit"] = in_callback(function()
    while true do pcall(spin) end
  end),
  ["a handler that loops"] = in_callback(function() xpcall(error, spin) end),
  ["a handler after the limit"] = in_callback(function() xpcall(spin, spin) end),
  ["string.rep"] = function() pcall(string.rep, "", math.maxinteger) end,
  ["table.move"] = function() pcall(table.move, {}, 1, math.maxinteger - 1, 2) end,
  ["table.concat"] = function()
    pcall(table.concat, setmetatable({}, { __index = tostring }), "", 1, math.maxinteger)
  end,
  ["a pattern"] = function() pcall(string.find, ("a"):rep(60), ("a*"):rep(30) .. "b") end,
  ["a substitution"] = function() pcall(string.gsub, ("a"):rep(1e5), ".-b", "") end,
}) do
  test(name .. " ends at the hard limit, and pcall cannot swallow that", function()
    foreground(function()
      body()
      V.count = 1
    end)
    wait(2)
    assert(take_error():find("^tests/sandbox.lua:%d+: .*hard limit"))
    expect({ V.count, busy() }, { 0, false })
  end)
end

test("memory is capped", function()
  refused(function() return ("x"):rep(1 << 40) end, "limit of 256 MiB")
  foreground(function()
    local hoard = {}
    for i = 1, math.huge do
      hoard[#hoard + 1] = ("x"):rep(1000):rep(20000) .. i
    end
  end)
  wait(100)
  assert(take_error():find("limit of 256 MiB"))
  hold(10, "right")
  expect(V.x, 5500)
end)

test("endless recursion is an error", function()
  local function dive() return 1 + dive() end
  refused(dive, "stack overflow")
  local function nest() return select(2, assert(pcall(nest))) end
  refused(nest, "stack overflow")
end)
