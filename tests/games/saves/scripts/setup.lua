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

common("slow", {
  trigger = "parallel",
  when = { switch = 1500 },
  run = function()
    save_game(5)
    for _ = 1, 100000 do V[1501] = 1 end
    V.gold, S[1500] = 3, false
  end,
})
