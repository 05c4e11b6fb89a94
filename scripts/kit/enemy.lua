-- Completes the declaration of an enemy: `machine("crab", enemy { ... })`. It hurts the hero on
-- contact, reels from the sword and from thrown things, and vanishes in a puff.

local KNOCKBACK, FASTEST_KNOCKBACK, REEL_TIME, WHITE = 3000, 600, 16, 0xffffff
local BLOWS = { "sword", "thrown" }

picture.sheet("puff", { columns = 1, rows = 4 })

-- Runs just before an enemy is erased; a game may count it, or leave something there.
common("kit.defeated", function() end)

local function suffer(self, hit)
  self.data.health = self.data.health - (hit.data.damage or 1)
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

---Hands the machine's transitions to its own states, so that none leads out of `hurt` or `dying`.
local function share_transitions(declaration)
  table.insert(declaration, { on = "hit", flag = BLOWS, action = suffer, to = "hurt" })
  for name, state in pairs(declaration.states) do
    if name ~= "hurt" and name ~= "dying" then
      table.move(declaration, 1, #declaration, #state + 1, state)
    end
  end
  for index = #declaration, 1, -1 do declaration[index] = nil end
end

local function fill_in(declaration)
  local data, first = declaration.data or {}, next(declaration.states)
  data.health, data.damage = declaration.health or 2, declaration.damage or 1
  declaration.data, declaration.health, declaration.damage = data, nil, nil
  if not next(declaration.states, first) then declaration.start = declaration.start or first end
  if declaration.fall == nil then declaration.fall = not declaration.bold end
  declaration.size = declaration.size or 600
  declaration.areas = declaration.areas or { { strikes = "hurt", takes = BLOWS } }
end

---@param declaration rm.Machine Also `health` and `damage`, which become its `data`.
---@return rm.Machine
return function(declaration)
  local states = declaration.states
  if type(states) ~= "table" then error("an enemy needs a table of `states`", 2) end
  fill_in(declaration)
  share_transitions(declaration)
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
