common("spinner", {
  trigger = "parallel",
  when = { switch = "spin" },
  run = function()
    while true do
      V.laps = V.laps + 1
    end
  end,
})
