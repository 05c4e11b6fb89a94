require("rmrun.kit.all")

common("kit.defeated", function() V.count = V.count + 1 end)
common("kit.die", function() V.count, V.health = V.count + 100, V.max_health end)

tile_object("weed", {
  liftable = true,
  picture = "bush",
  hit = function(weed, flag) if flag == "sword" then weed:use() end end,
})
