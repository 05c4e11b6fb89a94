-- The key `jump`.

local kit = require("rmrun.kit.hero")

input.define("jump", { "V", "pad y" })
switches.define("lock_jump", 306)
variables.define("jump_speed", 304)
variables.define("side_jump_speed", 305)
if V.jump_speed == 0 then V.jump_speed, V.side_jump_speed = 260, 400 end

common("kit.jump", function()
  if S.side_view then V.speed_y = -V.side_jump_speed else V.speed_z = V.jump_speed end
  sound.play("jump")
end)

kit.listen("move", function()
  if kit.pressed("jump") and kit.grounded and not kit.swimming and not S.lock_jump then
    call("kit.jump")
  end
end)
