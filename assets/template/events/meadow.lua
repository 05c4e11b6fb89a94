-- The events of maps/meadow.tmj, by name. Change a text while the game runs, and save.

event("sign", {
  { picture = "sign", run = function() message("Welcome! This world is yours to change.") end },
})

event("gardener", {
  {
    picture = "villager", move = "random", frequency = 4, range = 2,
    run = function()
      if S.chest_found then
        message("You found it! Keep it, and build something nice.")
      else
        message("I left a chest somewhere past the pond.")
      end
    end,
  },
})

-- Page 2 answers whether the event is a wall, and is left out here. From page 3 on, the highest
-- page whose `when` holds takes the place of page 1.
event("chest", {
  [1] = {
    picture = "chest",
    run = function()
      S.chest_found = true
      call("give_gold", 10)
    end,
  },
  [3] = { when = { switch = "chest_found" }, picture = "chest_open" },
})
