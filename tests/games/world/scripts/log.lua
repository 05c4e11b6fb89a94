-- Scripts note what they saw, and tests read it back.
-- luacheck: globals note noted go fails

local notes = {}

function note(text) notes[#notes + 1] = text end

---What was noted since the last call.
function noted()
  local text = table.concat(notes, " ")
  notes = {}
  return text
end

---Starts a test at a tile, with nothing noted.
function go(name, x, y, direction)
  transfer(name, x, y, direction)
  wait()
  noted()
end

---Checks that a call raises an error that holds `text`.
function fails(text, ...)
  local ok, reason = pcall(...)
  assert(not ok and reason:find(text, 1, true), reason)
end

common("finish", function(exit) note("finish:" .. exit.name) end)
common("before_transfer", function() note("transfer") end)
