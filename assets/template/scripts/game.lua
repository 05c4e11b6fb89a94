-- The files in this folder serve every map.

-- A picture is a still image until it is declared a sheet, of four directions and three poses.
picture.sheet("villager")
picture.sheet("elder")
picture.sheet("guard")

-- A common event: any script can run it, as in call("give_gold", 10).
common("give_gold", function(amount)
  V.gold = V.gold + amount
  sound.play("pickup")
  message("You get {amount} gold, and now have {gold}.", { values = { amount = amount } })
end)
