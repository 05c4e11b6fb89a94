-- The opening: he can only walk to the right, until chests give him the rest.

local LOCKS = { "left", "up", "down", "sword", "lift", "jump", "swim" }

on_enter(function()
  if not S.can_scroll then camera.fix(9.5, 7) end
end)

event("opening", {
  {
    trigger = "autorun",
    run = function()
      for _, move in ipairs(LOCKS) do S["lock_" .. move] = true end
      hero.direction = "right"
      message("Last night the beacon of Emberwood went out, "
        .. "and the valley forgot how to be a game.")
      call("explain", "All that you remember is how to walk {color:yellow}right{/}.\n"
        .. "Press {action} to open that chest.")
      S.awake = true
    end,
  },
  [3] = { when = { switch = "awake" } },
})

event("screen_edge", { [2] = function() return not S.can_scroll end })
