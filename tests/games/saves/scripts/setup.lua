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

zone("door", { enter = function()
  transfer("yard", 1, 1)
  V.gold = 5
  save_game("door")
end })

zone("pad", { enter = function() save_game("pad") end })
