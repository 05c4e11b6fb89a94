-- The rules that hold on every map.

require("rmrun.kit.all")

for _, name in ipairs({ "villager", "guard", "elder", "child", "fisher", "hen" }) do
  picture.sheet(name)
end
picture.sheet("fire", { columns = 4, rows = 1 })

common("before_transfer", function() screen.fade_out(12) end)

common("after_transfer", function()
  call_stock("after_transfer")
  screen.fade_in(12, { wait = false })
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

common("drop_heart", function(x, y, odds)
  if V.health == V.max_health or random(odds) > 1 then return end
  local heart = spawn(nil, hero, { machine = "kit.heart" })
  heart.x, heart.y, heart.speed_z = x, y, 200
end)

common("kit.broken", function(pot) call("drop_heart", pot.x, pot.y, 1) end)

common("kit.defeated", function(enemy) call("drop_heart", enemy.x, enemy.y, 2) end)
