-- The rules that hold on every map.

require("rmrun.kit.all")

for _, name in ipairs({ "villager", "guard", "elder", "child", "fisher", "hen" }) do
  picture.sheet(name)
end
picture.sheet("fire", { columns = 4, rows = 1 })

common("before_transfer", function() screen.fade_out(12) end)

common("after_transfer", function()
  call_stock("after_transfer")
  screen.fade_in(12)
end)

common("menu.summary", function() return tr(map.properties.title) end)

-- There is no game over: he wakes up somewhere safe.
common("kit.die", function()
  music.stop(40)
  screen.fade_out(40, { style = "iris" })
  V.health = V.max_health
  if map.name == "shrine" then transfer("field", 47, 8, "down") else transfer("hall", 2, 4) end
  message("You come to, a little bruised.")
end)

common("drop_heart", function(place, odds)
  if V.health == V.max_health or random(odds) > 1 then return end
  spawn(nil, place, { machine = "kit.heart" }).speed_z = 200
end)

common("kit.broken", function(pot) call("drop_heart", pot, 1) end)

common("kit.defeated", function(enemy) call("drop_heart", enemy, 2) end)
