require("rmrun.kit.all")

common("kit.defeated", function() V.count = V.count + 1 end)
common("kit.die", function() V.count, V.health = V.count + 100, V.max_health end)
