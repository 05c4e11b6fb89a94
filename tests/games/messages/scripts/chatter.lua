common("chatter", {
  trigger = "parallel",
  when = { switch = "chatter" },
  run = function() message("Chatter") end,
})
