-- Chests. In Tiled, a chest's `treasure` property names one of these.

local ICON = 2

local TREASURES = {
  left = {
    icon = 1,
    text = "You found {color:yellow}LEFT{/}!\nA whole new direction opens up behind you.",
    give = function() S.lock_left = false end,
  },
  vertical = {
    icon = 2,
    text = "You found {color:yellow}UP and DOWN{/}!\nDiagonals are included.",
    give = function() S.lock_up, S.lock_down = false, false end,
  },
  scrolling = {
    icon = 3,
    text = "You found {color:yellow}SCROLLING{/}!\nThe world goes on past the edge of the screen.",
    give = function()
      S.can_scroll = true
      camera.follow(hero, { frames = 50 })
    end,
  },
  sword = {
    icon = 4,
    text = "You found the {color:yellow}SWORD{/}!\nPress {sword} to swing it. Bushes, beware.",
    give = function() S.lock_sword = false end,
  },
  gloves = {
    icon = 5,
    text = "You got the {color:yellow}GLOVES{/}!\nPress {action} to lift a pot, then to throw it.",
    give = function() S.lock_lift = false end,
  },
  boots = {
    icon = 6,
    text = "You found the {color:yellow}FEATHER BOOTS{/}!\nPress {jump} to jump over pits.",
    give = function() S.lock_jump = false end,
  },
  key = {
    icon = 7,
    text = "You found the {color:yellow}WARDEN'S KEY{/}!\nIt is warm to the touch.",
    give = function() S.has_key = true end,
  },
  heart = {
    icon = 8,
    text = "You found a {color:yellow}SPARE HEART{/}!",
    give = function() V.health, V.max_health = V.max_health + 2, V.max_health + 2 end,
  },
  flippers = {
    icon = 9,
    text = "You got the {color:yellow}FLIPPERS{/}!\nNow you can swim.",
    give = function() S.lock_swim = false end,
  },
}

-- A message that names the keys as this player has bound them.
common("explain", function(text)
  local keys = {}
  for _, name in ipairs(input.keys()) do keys[name] = input.bindings(name)[1] or "?" end
  message(text, { values = keys })
end)

common("receive", function(name)
  local treasure, x, y = TREASURES[name], hero.x / 100, hero.y / 100
  sound.play("chest")
  picture.show(ICON, "treasures", x, y - 12,
    { on_map = true, columns = 9, rows = 1, cell = treasure.icon })
  picture.move(ICON, x, y - 26, 24, { easing = "out", wait = true })
  call("explain", treasure.text)
  picture.erase(ICON)
  treasure.give()
end)

event("chest", {
  {
    picture = "chest",
    run = function(self)
      self.state.open = true
      call("receive", self.properties.treasure)
    end,
  },
  [3] = { when = { state = "open" }, picture = "chest_open" },
})
