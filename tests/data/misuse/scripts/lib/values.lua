-- Values that no command expects. Each has the kind by which api/ would allow it, or none.
local function raise() error("a metamethod ran") end

local function gone_event()
  if map.name == "" then return hero end
  local event = spawn("thing", 3, 3)
  event:erase()
  return event
end

return function()
  local cycle = {}
  cycle[1], cycle.thing, cycle.x, cycle.states = cycle, cycle, cycle, cycle
  local trap = setmetatable({}, { __index = raise, __len = raise, __pairs = raise, __call = raise })
  local values = {}
  local function add(kind, named)
    for label, value in pairs(named) do
      values[#values + 1] = { kind = kind, label = label, value = value }
    end
  end
  add("nan", { NaN = 0 / 0 })
  add("number", {
    infinity = math.huge, ["-infinity"] = -math.huge, ["1e300"] = 1e300, ["0"] = 0, ["-1"] = -1,
    ["0.5"] = 0.5, ["99999"] = 99999, ["2e8"] = 2e8, ["2^31 - 1"] = 0x7fffffff,
    ["-2^31"] = -0x80000000, maxinteger = math.maxinteger, mininteger = math.mininteger,
  })
  add("string", {
    ["empty text"] = "", ["a NUL"] = "thing\0x", ["bad UTF-8"] = "\xf0\x9f{\xff%s%n",
    ["a path"] = "../thing", ["long text"] = ("é"):rep(600),
  })
  add("boolean", { ["true"] = true })
  add("function", { ["a function"] = function() return 0 / 0, cycle end })
  add("table", { ["{}"] = {}, ["a cycle"] = cycle, ["a trap"] = trap })
  add("actor", { hero = hero, ["a gone event"] = gone_event() })
  add("any", { ["false"] = false, V = V })
  values[#values + 1] = { kind = "any", label = "nil" }
  return values
end
