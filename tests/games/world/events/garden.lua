-- luacheck: globals note

local function break_up(self, cause)
  note(("%s@%d,%d:%s"):format(self.kind, self.x, self.y, cause))
  self:use()
end

tile_object("bush", { hit = break_up, liftable = true, touch = function() note("rustle") end })
tile_object("boulder", { hit = break_up, touch = function(self) note("thud" .. self.x) end })
tile_object("rock", { hit = break_up })
tile_object("rubble", { hit = break_up })
tile_object("grass", { touch = function(self) break_up(self, "foot") end, regrows = true })
tile_object("chest", {
  action = function(self)
    wait(2)
    note("gold:" .. (self.contents.gold or 0))
    self:use()
  end,
  used_action = function() note("empty") end,
})

terrain_trigger(5, {
  enter = function(x, y) note(("+water@%d,%d"):format(x, y)) end,
  leave = function() note("-water") end,
})
terrain_trigger(21, { touch = function(x, y) note(("door@%d,%d"):format(x, y)) end })
