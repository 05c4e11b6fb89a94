-- Health in half hearts, knockback, a moment of invulnerability, and hearts to pick up.

local kit = require("rmrun.kit.hero")

local KNOCKBACK_SPEED, KNOCKBACK_TIME, INVULNERABLE_TIME, BLINK_TIME = 300, 8, 60, 3

variables.define("health", 301)
variables.define("max_health", 302)
variables.define("invulnerable", 303)
if V.max_health == 0 then V.health, V.max_health = 6, 6 end

-- With no direction, he is not knocked back.
common("kit.hurt", function(damage, away_x, away_y)
  V.health, V.invulnerable = math.max(V.health - damage, 0), INVULNERABLE_TIME
  sound.play("hurt")
  if not away_x then return end
  if away_x == 0 and away_y == 0 then
    away_x, away_y = -kit.step_x[V.direction], -kit.step_y[V.direction]
  end
  -- A hop from a ledge goes on, or he would be left inside it.
  if hero.ledge then return end
  hero:launch(away_x, away_y, KNOCKBACK_SPEED)
  kit.act =
    { frames = KNOCKBACK_TIME, row = kit.rows.hurt, speed_x = V.speed_x, speed_y = V.speed_y }
end)

common("kit.heal", function(amount) V.health = math.min(V.health + amount, V.max_health) end)

common("kit.die", function() game_over() end)

kit.listen("hit", function(hit)
  if not hit.flags.hurt or V.invulnerable > 0 or V.health <= 0 then return end
  call("kit.hurt", hit.data.damage or 1, -hit.x, -hit.y)
end)

kit.listen("fell", function() call("kit.hurt", 1) end)

local dying = false

kit.listen("frame", function()
  local left = V.invulnerable
  if left > 0 then V.invulnerable = left - 1 end
  kit.blinking = left > 1 and not kit.act and left // BLINK_TIME % 2 == 0
  if V.health > 0 or dying or kit.act then return end
  dying = true
  foreground(function()
    -- The scene that it waited for may have healed him.
    if V.health <= 0 then call("kit.die") end
    dying = false
  end)
end)

-- A save that waited for the end of a scene may hold a hero whom that scene killed.
local starting = true

kit.listen("placed", function()
  if starting and V.health <= 0 then V.health = V.max_health end
  starting = false
end)

machine("kit.heart", {
  picture = "heart",
  size = 500,
  data = { amount = 2 },
  states = {
    lying = {
      areas = { { takes = "hero" } },
      fall = { bounce = 50 },
      {
        on = "hit",
        action = function(self)
          call("kit.heal", self.data.amount)
          sound.play("pickup")
          self:erase()
        end,
      },
    },
  },
})
