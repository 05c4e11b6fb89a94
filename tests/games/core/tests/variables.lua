local function refused(write, pattern)
  local ok, reason = pcall(write)
  assert(not ok and reason:find(pattern), reason)
end

test("a write truncates toward zero and saturates", function()
  for value, stored in pairs({ [2.9] = 2, [-2.9] = -2, [1e300] = 2147483647 }) do
    V.count = value
    expect(V[1001], stored)
  end
  V.count = 9000000
  V.count = V.count * 500
  expect(V.count, 2147483647)
  V.count = math.mininteger
  expect(V.count, -2147483648)
end)

test("a pointer reaches any id, and a bad one changes nothing", function()
  V.other = 7000
  V[V.other] = 5
  expect({ V[7000], V[99999], S[99999], V[7000.0] }, { 5, 0, false, 5 })
  for _, id in ipairs({ 0, -1, 100000, 1.5 }) do
    refused(function() V[id] = 1 end, "ids are whole numbers from 1 to 99999")
  end
  refused(function() return V[nil] end, "number or name")
  refused(function() return V["12"] end, "no variable is named")
end)

test("a value of the wrong type is an error", function()
  refused(function() V.count = "5" end, "holds a number, not a string")
  refused(function() V.count = 0 / 0 end, "NaN")
  refused(function() S.night = 1 end, "true or false")
  refused(function() S.night = nil end, "true or false")
  expect({ V.count, S.night }, { 0, false })
end)

test("range operations are RPG Maker's", function()
  variables.write(2001, -7, 7, 2147483647)
  variables.apply(2001, 2002, "/", 2)
  variables.apply(2001, 2003, "/", 0)
  variables.apply(2003, 2003, "+", 5)
  expect({ variables.read(2001, 3) }, { -3, 3, 2147483647 })
  variables.apply(2001, 2002, "%", 2)
  variables.apply(2003, 2002, "=", 9)
  variables.copy(2002, 2001, 3)
  expect({ variables.read(2001, 4) }, { -1, -1, 1, 2147483647 })
  variables.apply(2001, 2020, "=", 1, 1000)
  assert(V[2001] ~= V[2002] and V[2020] >= 1 and V[2020] <= 1000)
  switches.set(2001, 2002, true)
  switches.set(2002, 2003, "toggle")
  expect({ S[2001], S[2002], S[2003] }, { true, false, true })
end)

test("a script can name a variable, but not take the project's name", function()
  local long = ("a_long_name_"):rep(5)
  expect({ variables.define("count", 5), variables.define(long, 3000) }, { 1001, 3000 })
  V[long] = 4
  expect(V[3000], 4)
end)

test("writing x moves the hero, and the size sets zesi", function()
  V.x, V.hero_size = 8100, 300
  expect({ hero.x, V.tile_x, V.mod_x, V.hero_zesi }, { 8100, 5, 100, 1300 })
  hold(1, "right")
  expect({ V.x, V.adjacent_x, V.delta_x }, { 8250, -1, 0 })
end)

test("a reader and a writer take several at once", function()
  variables.writer("count", "night", 2001)(2.5, true, 7)
  expect({ variables.reader(2001, "night", "count")() }, { 7, true, 2 })
  refused(function() variables.writer("night")(1) end, "true or false")
  refused(function() variables.writer("count", "other")(1) end, "holds a number")
  refused(function() variables.reader("cuont") end, "no variable is named")
end)
