picture.sheet("teleporter", { columns = 4, rows = 1 })

-- A save made during the fight keeps the Warden awake.
on_enter(function()
  S.fighting = false
  if not S.warden_beaten and find_event("warden").mode ~= "asleep" then call("fight_begins") end
end)

local function open_gate(switch)
  if S[switch] then return end
  S[switch] = true
  sound.play("solved")
  screen.shake(1, 16)
end

-- The west wing: its gate opens when the last bat falls.

event("bat_gate", {
  { picture = "gate" },
  [3] = { when = { switch = "bats_beaten" } },
})

event("bat_count", {
  {
    trigger = "parallel",
    run = function()
      wait(20)
      if not find_event("sentry") then open_gate("bats_beaten") end
    end,
  },
})

-- The east wing: its gate opens when each block is on a plate.

event("puzzle_gate", {
  { picture = "gate" },
  [3] = { when = { switch = "puzzle_solved" } },
})

common("kit.block_moved", function()
  for _, block in ipairs(find_events("block")) do
    if map.tile(block.tile_x, block.tile_y, "ground") ~= "plate" then return end
  end
  open_gate("puzzle_solved")
end)

zone("puzzle", {
  enter = function()
    if S.puzzle_solved then return end
    for _, block in ipairs(find_events("block")) do
      block:place(block.properties.home_x, block.properties.home_y)
    end
  end,
})

machine("swirl", {
  picture = "teleporter", level = "below", in_scenes = true,
  states = { turning = { animation = { 1, 2, 3, 4, time = 6, y = 4 } } },
})

-- The Warden's room.

event("locked_gate", {
  {
    picture = "locked_gate",
    run = function(self)
      if not S.has_key then return message("It is locked. Something snores behind it.") end
      sound.play("door")
      self.state.open = true
    end,
  },
  [3] = { when = { state = "open" } },
})

event("arena_gate", { [3] = { when = { switch = "fighting" }, picture = "gate" } })

common("fight_begins", function()
  S.fighting = true
  sound.play("door")
  music.play("boss")
end)

common("fight_ends", function(warden)
  for _, event in ipairs(find_events()) do
    if event.machine == "kit.pellet" then event:erase() end
  end
  music.stop(60)
  screen.shake(2, 100)
  for id = 20, 31 do
    sound.play("defeat")
    picture.show(id, "puff", warden.x / 100 + random(-22, 22), warden.y / 100 - random(0, 36),
      { on_map = true, animate = 5, once = true })
    wait(8)
  end
  screen.flash(0xffffff, 40)
  S.warden_beaten = true
end)

machine("ember", {
  picture = "fire", size = 600, solid = true, in_scenes = true,
  states = { burning = { animation = { 1, 2, 3, 4, time = 6 } } },
})

event("warden", {
  { machine = "warden" },
  [3] = {
    when = { switch = "warden_beaten" },
    machine = "ember",
    trigger = "touch",
    run = function()
      sound.play("chest")
      message("You got the {color:yellow}EMBER{/} back!\nQuick, before it burns your fingers.")
      S.has_ember = true
      transfer("village", 20, 17, "up")
    end,
  },
})
