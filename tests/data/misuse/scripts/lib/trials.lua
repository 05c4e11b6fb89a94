-- A case is a call with a hole in it: { text, the kinds that fit the hole, function(X, NAME) }.
-- A trial fills the hole with one value.
local values = require("lib.values")

local trials = { faults = {} }
local fresh_names = 0

-- Returns whether the call was accepted.
function trials.try(case, value)
  local text, kinds, call = table.unpack(case)
  local accepted, reason = pcall(call, value.value, "thing")
  if not accepted and tostring(reason):find("already defined") then
    fresh_names = fresh_names + 1
    accepted = pcall(call, value.value, "thing" .. fresh_names)
  end
  if accepted and not (value.kind == "any" or kinds:find("any") or kinds:find(value.kind)) then
    trials.faults[text] = value.label
  end
  return accepted
end

-- They are spread over a few files, so that a test need not compile them all.
function trials.cases(subject)
  return require("cases." .. subject:sub(1, 1):lower())[subject]
end

function trials.run_pending()
  local pending = trials.pending
  if pending then
    trials.pending = nil
    pending()
  end
end

-- Settings are the only thing that a test can leave for the next game's files.
function trials.run_at_top_level()
  local subject = settings.get("subject")
  if not subject then return end
  settings.set("subject", nil)
  for _, case in ipairs(trials.cases(subject)) do
    for _, value in ipairs(values()) do trials.try(case, value) end
  end
end

return trials
