-- A cutscene that takes the hero over: it stops the main loop, moves him, and starts it again.
event("welcome", {
  {
    trigger = "autorun",
    when = { not_switch = "met_elder" },
    run = function()
      S.stop = true
      repeat wait() until not S.game

      V.direction, S.is_still = 3, false
      for _ = 1, 64 do
        V.x = V.x + 100
        call("show_hero")
        wait()
      end
      S.is_still = true
      call("show_hero")
      message("Welcome. Save any file of this project, and see it change as you play.")

      S.met_elder, S.game = true, true
    end,
  },
})

event("elder", {
  function() message("Try the west wall of the guard's room.") end,
})
