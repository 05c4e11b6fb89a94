data.lives, data.ticket = 3, true
V[2000] = 7

common("autosave", {
  trigger = "parallel",
  when = { switch = "autosave" },
  run = function()
    save_game("auto")
    V.gold, S.autosave = V.gold + 100, false
  end,
})

common("menu.summary", function() return "Gold " .. V.gold end)
