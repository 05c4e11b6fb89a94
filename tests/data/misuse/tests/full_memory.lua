local places, aftermath = require("lib.places"), require("lib.aftermath")

test("any command may meet the limit of memory", function()
  local calls = {}
  for _, subject in ipairs(require("cases.subjects")) do
    -- A new game would free the memory.
    if not subject:find("game") and subject ~= "return_to_title" then
      calls[#calls + 1] = require("lib.trials").cases(subject)[1][3]
    end
  end

  local ballast, size = {}, 1 << 20
  while size > 4096 do
    local fitted, text = pcall(string.rep, "x", size)
    if fitted then ballast[#ballast + 1] = text else size = size // 4 end
    wait()
  end
  ballast[1] = nil

  local refusals = 0
  for _, call in ipairs(calls) do
    for spared = 0, 4, 4 do
      local chain
      pcall(places["an event"], function()
        for _, length in ipairs({ 65536, 2048, 0 }) do
          pcall(function() while true do chain = { chain, ("x"):rep(length) } end end)
        end
        for _ = 1, spared do chain = chain[1] end
        local _, reason = pcall(call, nil, "thing")
        refusals = refusals + (reason == "not enough memory" and 1 or 0)
      end)
      chain = nil
      aftermath(1)
    end
  end
  assert(refusals > 10, refusals)
  local went_on
  places["an event"](function() went_on = #ballast >= 0 end)
  assert(went_on)
end)
