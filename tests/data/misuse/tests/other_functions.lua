-- Lua's own libraries, and whatever else is global and not in api/.
local declared = {}
for _, subject in ipairs(require("cases.subjects")) do declared[subject] = true end
for _, name in ipairs({ "test", "hold", "press", "expect", "pixel", "count_pixels", "screenshot",
                        "take_error", "take_warning", "memory_used", "print" }) do
  declared[name] = true
end

local others = {}
for name, global in pairs(_G) do
  if type(global) == "function" then others[name] = global end
  for key, field in pairs(type(global) == "table" and name ~= "_G" and global or {}) do
    if type(field) == "function" then others[name .. "_" .. key] = field end
  end
end

for name, other in pairs(others) do
  if not declared[name] then
    test(name .. " survives any arguments", function()
      local run, calls = require("lib.places")["page 2"], 0
      local values = require("lib.values")()
      for _, first in ipairs(values) do
        run(function()
          for _, second in ipairs(values) do
            local a, b = first.value, second.value
            calls = calls + 1
            pcall(other, a, b, b, a)
            pcall(other, "thing", a, b, b)
            pcall(other, { 1, 2 }, a, b, b)
          end
        end)
        require("lib.aftermath")(1)
      end
      assert(calls >= #values)
    end)
  end
end
