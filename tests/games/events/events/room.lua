event("chest", {
  { picture = "chest", run = function(self) self.state.open = true end },
  [3] = { when = { state = "open" }, picture = "chest_open" },
})

event("door", {
  function(self)
    transfer("yard", 5, 0)
    self.state.used = true
  end,
  [3] = { when = { state = "used" } },
})
