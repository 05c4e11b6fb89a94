-- Never waits, so the budget decides where each frame ends. The tests know these lines by number.
local function lap(notes)
  V.laps = V.laps + 1
  notes.last = V.laps
end

common("busy", { trigger = "parallel", run = function()
  local notes = { 10, { "a", true }, who = find_event("sign"), half = 0.5 }
  notes.itself = notes
  while true do
    for i = 1, random(1, 40) do notes[1] = i end
    lap(notes)
  end
end })
