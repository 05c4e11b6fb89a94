-- Completes the declaration of an enemy: `machine("crab", enemy { ... })`. It hurts the hero on
-- contact, reels from the sword and from thrown things, and vanishes in a puff.

local KNOCKBACK, FASTEST_KNOCKBACK, REEL_TIME, WHITE = 3000, 600, 16, 0xffffff

picture.sheet("puff", { columns = 1, rows = 4 })

-- Runs just before an enemy is erased; a game may count it, or leave something there.
common("kit.defeated", function() end)

local function suffer(self, hit)
  local data = hit.other.data
  self.data.health = self.data.health - (data and data.damage or 1)
  self:launch(-hit.x, -hit.y, math.min(KNOCKBACK // self.weight, FASTEST_KNOCKBACK))
  self:flash(WHITE, REEL_TIME)
  sound.play("hit")
end

local function is_beaten(self) return self.data.health <= 0 end

local function vanish(self)
  call("kit.defeated", self)
  self:erase()
end

---A state in which none of the enemy's own controllers and areas apply.
local function harmless(state)
  state.areas, state.wander, state.chase, state.follow = {}, false, false, false
  return state
end

---@param declaration rm.Machine Also `health` and `damage`, which become its `data`.
---@return rm.Machine
return function(declaration)
  local states, data = declaration.states or {}, declaration.data or {}
  data.health, data.damage = declaration.health or 2, declaration.damage or 1
  declaration.data, declaration.health, declaration.damage = data, nil, nil
  declaration.start = declaration.start or next(states, (next(states))) == nil and next(states) or nil
  declaration.size = declaration.size or 600
  declaration.areas = declaration.areas or { { strikes = "hurt", takes = { "sword", "thrown" } } }
  table.insert(declaration, { on = "hit", flag = { "sword", "thrown" }, action = suffer, to = "hurt" })
  states.hurt = states.hurt or harmless({
    roll = { friction = 20 },
    { on = "terrain", name = "pit", to = "dying" },
    { on = "timer", time = REEL_TIME, guard = is_beaten, to = "dying" },
    { on = "timer", time = REEL_TIME, to = declaration.start },
  })
  states.dying = states.dying or harmless({
    solid = false,
    roll = false,
    in_scenes = true,
    enter = function() sound.play("defeat") end,
    animation = { 1, 2, 3, 4, picture = "puff", time = 5 },
    { on = "done", action = vanish },
  })
  return declaration
end
