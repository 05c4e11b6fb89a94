-- Things that several maps use.

local LEAVES = 10 -- The first of the pictures that bushes take in turn.

event("sign", {
  { picture = "sign", run = function(self) message(self.properties.text) end },
})

event("note", { function(self) message(self.properties.text) end })

event("owl", {
  {
    picture = "owl",
    run = function()
      call("kit.heal", V.max_health)
      sound.play("pickup")
      message("The stone owl blinks. You feel rested.")
      if choice({ "Save", "Not now" }, { cancel = 2 }) == 1 then call("menu.save") end
    end,
  },
})

tile_object("bush", {
  liftable = true,
  picture = "bush",
  regrows = true,
  hit = function(bush)
    bush:use()
    sound.play("rustle")
    picture.show(LEAVES + bush.x % 3 + bush.y % 3 * 3, "leaves", bush.centre_x / 100,
      bush.centre_y / 100, { on_map = true, columns = 1, rows = 4, animate = 4, once = true })
    call("drop_heart", bush.centre_x, bush.centre_y, 5)
  end,
})
