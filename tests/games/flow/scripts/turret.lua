common("turret", {
  trigger = "parallel",
  run = function()
    while true do
      wait(60)
      V.shots = V.shots + 1
    end
  end,
})

on_enter(function() ambient.play("splash", { volume = 40 }) end)
