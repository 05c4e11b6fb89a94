-- One of everything is named "thing", so that the name is a sound argument to any command.
local trials = require("lib.trials")

machine("thing", { frames = { thing = 1 }, states = { thing = {} } })
event("thing", { { picture = "thing", machine = "thing", run = function() end } })
common("thing", function() end)
tile_object("thing", { liftable = true, hit = function() end })

event("query", { [2] = function() trials.run_pending() end })
event("runner", { { trigger = "parallel", run = function(self)
  trials.run_pending()
  self:erase()
end } })

trials.run_at_top_level()
