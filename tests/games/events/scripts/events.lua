local function count() V.count = V.count + 1 end

event("talker", { { picture = "hero", run = count } })
event("sign", { { solid = true, run = function() message("North.") count() end } })
event("tell_id", { function(self) V.other = self.id end })
event("stare", {
  { picture = "hero", run = function(self) V.other = self.direction wait(30) end },
})
event("plate", { { trigger = "touch", run = count } })
event("counting", { { trigger = "parallel", run = count } })
event("wall", { [2] = function() return true end })
event("gate", { [2] = function() return not S.open end })
event("one_way", { [2] = function(_, _, _, dy) return dy < 0 end })
event("asked", { [2] = count })
event("fragile", { [2] = function(self) self:erase() return true end })
event("trap", { [2] = function(_, mover) mover:erase() end })
event("lamp", { [3] = { when = { switch = "night" }, picture = "pot" } })
event("moody", {
  { picture = "pot" },
  [3] = { when = { state = "hits", at_least = 3 } },
  [4] = { when = { state = "mood", equals = "angry" } },
  [5] = { when = { state = { "a", "b" }, not_state = "c", switch = "night" } },
})
event("once", {
  { trigger = "parallel", run = function(self) count() self:erase() count() end },
})
event("farewell", {
  function(self)
    self:erase()
    wait(5)
    V.other = self.tile_x
  end,
})

on_enter(function()
  if S.open then spawn("talker", 1, 1, { name = "greeter" }) end
end)

event("trapdoor", { [2] = function() V.x = 20000 end })
