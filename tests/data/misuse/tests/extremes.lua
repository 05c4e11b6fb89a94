-- Long runs of calls whose arguments have the right types, with extreme values, and callbacks that
-- pull the ground from under their callers.
local places, aftermath = require("lib.places"), require("lib.aftermath")

local function anyone()
  local events = find_events()
  return events[random(#events + 1)] or hero
end

local calls

local function mischief()
  if random(3) == 1 then
    local victim = anyone()
    if victim ~= hero then victim:erase() end
  end
  pcall(calls[random(#calls)], anyone, function() end, "thing")
  return random(2) == 1
end

test("extreme values in any order do no harm", function()
  calls = require("cases.extremes")
  local accepted = 0
  for _, call in ipairs(calls) do
    local place = random(2) == 1 and "page 2" or "an event"
    places[place](function()
      accepted = accepted + (pcall(call, anyone, mischief, "thing") and 1 or 0)
    end)
    aftermath(random(3))
  end
  assert(accepted > #calls // 10, accepted)
end)
