-- Where a test can have a function run.
local places = {}

places["page 2"] = function(body)
  require("lib.trials").pending = body
  local asked = spawn("query", 0, 4)
  is_wall(0, 4)
  asked:erase()
end

-- It is erased if it waits.
---@async
places["an event"] = function(body)
  require("lib.trials").pending = body
  local runner = spawn("runner", 0, 0)
  wait()
  runner:erase()
end

return places
