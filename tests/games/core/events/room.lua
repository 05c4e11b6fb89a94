event("sign", {
  function() V.count = V.count + 1 end,
  [3] = { when = { switch = "night" }, solid = true, run = function() V.count = V.count + 100 end },
})
event("gate", { [2] = function() S.is_wall = not S.gate_open end })
event("secret", { [2] = function() return false end })
event("door", {
  function()
    transfer("yard", 1, 1, "up")
    V.other = V.tile_x
  end,
})
