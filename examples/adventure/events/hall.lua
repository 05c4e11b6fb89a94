local function say(text) message(text, { face = "face_elder" }) end

event("elder", {
  {
    picture = "elder",
    run = function()
      say("You can walk in every direction? Then you are the hero. We are not picky.")
      say("The {color:red}Warden{/} of the old shrine woke up cold, and swallowed the ember of "
        .. "our beacon. Go north and bring it back.")
      say("Take these. And do not mind the pots: heroes never do.")
      call("receive", "gloves")
      S.met_elder = true
    end,
  },
  [3] = {
    when = { switch = "met_elder" },
    picture = "elder",
    run = function() say("Break the Warden's fists, and its jaw will drop. Mine would.") end,
  },
})
