require("rmrun.kit.all")

common("kit.defeated", function() V.count = V.count + 1 end)
common("kit.die", function() V.count, V.health = V.count + 100, V.max_health end)

tile_object("weed", {
  liftable = true,
  picture = "bush",
  hit = function(weed, flag) if flag == "sword" then weed:use() end end,
})

local function bear_child(self) spawn(nil, self, { machine = "child" }):attach(self, 500) end

machine("parent", { states = { only = { enter = bear_child } } })
machine("child", { states = { only = { follow = true } } })
machine("raft", { size = 1600, platform = true, through = true, states = { only = {} } })
machine("ferry", {
  size = 1600, platform = true, through = true,
  states = { only = { roll = true, in_scenes = true } },
})

on_enter(function()
  if map.name == "den" then spawn(nil, 3, 1, { machine = "parent" }) end
end)

local function start_scene()
  V.count = V.count + 1
  foreground(wait, 5)
end

machine("talkative", { states = { only = {
  areas = { { takes = "hero" } },
  { on = "hit", guard = function(_, hit) return hit.first end, action = start_scene },
} } })
