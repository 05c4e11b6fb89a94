local TITLE, CREDITS = 3, 4

local function say(who, text) message(text, { face = "face_" .. who }) end

event("guard", {
  {
    picture = "guard",
    run = function()
      say("guard", "Halt! Nobody goes north without the elder's word. His is the green roof.")
    end,
  },
  [3] = {
    when = { switch = "met_elder" },
    picture = "guard",
    run = function()
      say("guard", "Cross the bridge and follow the road to the cliff. I would come too, "
        .. "but somebody has to guard this fence.")
    end,
  },
})

-- Once the elder has spoken, the guard stands beside the gap in the fence.
on_enter(function()
  if S.met_elder then find_event("guard"):place(21, 7) end
end)

event("villager", {
  {
    picture = "villager", move = "random", range = 3, speed = 50, frequency = 4,
    run = function()
      say("villager", "No beacon, no fire. No fire, no bread. Please hurry.")
      say("villager", "If you are hurt, talk to a {color:yellow}stone owl{/}. "
        .. "They never forget a face.")
    end,
  },
})

event("child", {
  {
    picture = "child", move = "random", range = 4, speed = 90, frequency = 6,
    run = function()
      say("child", "I saw a ring of bushes under the cliff. They never grow in rings for nothing!")
    end,
  },
})

event("fisher", {
  {
    picture = "fisher", direction = "left",
    run = function()
      say("fisher", "There is a chest on the island in the lake. I have stared at it for years.")
      if S.lock_swim and choice({ "I could fetch it", "Keep staring" }, { cancel = 2 }) == 1 then
        call("receive", "flippers")
      end
    end,
  },
})

event("hen", {
  {
    picture = "hen", move = "random", range = 3, speed = 40, frequency = 5, size = 400,
    run = function() sound.play("cluck") end,
  },
})

machine("beacon", {
  picture = "fire", level = "above", in_scenes = true,
  states = { burning = { animation = { 1, 2, 3, 4, time = 6, y = -26 } } },
})

local function roll_credits()
  screen.fade_out(60)
  S.hide_hud = true
  picture.show(TITLE, "title", 160, 120, { transparent = false })
  picture.text(CREDITS, tr("The End"), 160, 104, { anchor = "center", zoom = 200 })
  screen.fade_in(60)
  wait(90)
  message("Thank you for playing! This whole game is in examples/adventure: five Tiled maps and "
    .. "a few pages of Lua. Yours is next.", { position = "bottom" })
  screen.fade_out(60)
  return_to_title()
end

local function ending()
  music.stop(30)
  wait(50)
  S.beacon_lit = true
  sound.play("solved")
  screen.flash(0xfbdc5a, 50, { wait = true })
  music.play("ending")
  say("child", "It's burning! It's burning!")
  say("villager", "I can smell the bread already.")
  say("elder", "Left, right, up and down, and home again. The valley remembers, thanks to you.")
  roll_credits()
end

event("beacon", {
  function() message("The beacon is cold.") end,
  [3] = { when = { switch = "has_ember" }, trigger = "autorun", run = ending },
  [4] = { when = { switch = "beacon_lit" }, machine = "beacon" },
})

-- Everyone gathers for the ending.
on_enter(function()
  if not S.has_ember then return end
  spawn(nil, 17, 16, { picture = "elder", direction = "right" })
  find_event("guard"):place(22, 16, "left")
  find_event("villager"):place(18, 18, "up")
  find_event("child"):place(21, 18, "up")
end)
