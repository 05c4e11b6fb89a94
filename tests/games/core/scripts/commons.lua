common("spinner", {
  trigger = "parallel",
  when = { switch = "spin" },
  run = function()
    while true do
      V.laps = V.laps + 1
    end
  end,
})

common("counter", {
  trigger = "parallel",
  when = { switch = "counting" },
  run = function()
    local rolls = {}
    while true do
      rolls[#rolls + 1] = { random(1, 1000) }
      V.count = V.count + 1
      V.other = rolls[random(#rolls)][1]
      wait(7)
    end
  end,
})

common("scene", {
  trigger = "autorun",
  when = { switch = "scene" },
  run = function()
    wait(10)
    S.scene = false
  end,
})

common("toll", function(price)
  wait(2)
  V.count = V.count - price
  return V.count, "paid"
end)

common("dive", function(depth) return depth == 1 and 1 or 1 + call("dive", depth - 1) end)

common("floor_collision", function()
  V.laps = V.laps + (S.spin and 0 or 1)
  call_stock("floor_collision")
end)
