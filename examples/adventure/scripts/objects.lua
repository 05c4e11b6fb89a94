-- Things that several maps use.

local LEAVES = 10 -- Pictures 10 to 18: neighbouring bushes each get their own.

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
    local x, y = bush.centre_x, bush.centre_y
    bush:use()
    sound.play("rustle")
    picture.show(LEAVES + bush.x % 3 + bush.y % 3 * 3, "leaves", x / 100, y / 100,
      { on_map = true, columns = 1, rows = 4, animate = 4, once = true })
    call("drop_heart", { x = x, y = y }, 5)
  end,
})
