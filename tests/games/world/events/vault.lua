event("guard", { { picture = "sky" } })

on_enter(function()
  map.set_tile(5, 3, "#")
  find_event("guard").x = 38 * 1600
  camera.fix(0, 0)
end)
