local DOWN, UP = 1, 4

event("sign", {
  function() message("F9 tunes the hero, and F3 shows the walls. Not all are what they seem.") end,
})

event("guard", {
  -- Page 1 runs when the hero presses the action key.
  function(self)
    message("Oh! I was watching that chest. Do come through.")
    self.direction = DOWN
  end,
  -- Page 2 answers: is this tile a wall?
  function(self) S.is_wall = self.direction == UP end,
})

-- The same question can open a wall tile.
event("passage", { [2] = function() return false end })

event("chest", {
  function()
    S.found_chest = true
    message("It holds a note: \"Well found.\"")
  end,
  -- From page 3 on, the highest page whose condition holds takes page 1's place.
  [3] = { when = { switch = "found_chest" }, picture = "chest_open" },
})
