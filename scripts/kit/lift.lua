-- The action key lifts what is ahead, by the signal "lift", and then throws it, by "throw".

local kit = require("rmrun.kit.hero")

local REACH, OVERHEAD, ACT_TIME = 400, 1900, 8
local THROW_SPEED, THROW_RISE, SIDE_THROW_RISE = 350, 60, 180

switches.define("lock_lift", 308)
switches.define("lock_throw", 309)
picture.sheet("shards", { columns = 1, rows = 4 })

---How to make what he carries again on another map.
local likeness, likeness_map

local function hold(event)
  kit.carried = event
  likeness = {
    machine = event.machine, picture = event.picture, cell = event.cell, name = event.name,
    properties = event.properties,
  }
  likeness_map = map.name
  event:attach(hero, 0, 100, OVERHEAD)
end

local function take(event)
  if not event or not event:signal("lift") then return false end
  hold(event)
  return true
end

local function take_tile_object()
  local object = tiles.lift()
  if not object then return false end
  local script = object.script
  return take(spawn(nil, hero, { machine = "kit.pot", picture = script.picture }))
end

common("kit.lift", function()
  if not (take(hero:obstacle(REACH)) or take_tile_object()) then return false end
  sound.play("lift")
  kit.act = { frames = ACT_TIME }
  return true
end)

common("kit.throw", function()
  local event, direction = kit.carried, V.direction
  kit.carried, kit.act = nil, { frames = ACT_TIME, row = kit.rows.push }
  event.x, event.y = V.x, V.y
  event:launch(kit.step_x[direction], kit.step_y[direction], THROW_SPEED)
  if S.side_view then
    event.z, event.speed_y = 0, -SIDE_THROW_RISE
  else
    event.speed_z = THROW_RISE
  end
  sound.play("throw")
  event:signal("throw", direction)
end)

-- Runs where a pot breaks; a game may leave something there.
common("kit.broken", function() end)

kit.listen("frame", function()
  local event = kit.carried
  if not event then return end
  if not event.exists then
    if not busy() then kit.carried = nil end
  elseif not event.machine then
    kit.carried, event.z = nil, V.z
  end
end)

kit.listen("placed", function()
  if not kit.carried or kit.carried.exists then return end
  likeness.state = {}
  for key, value in pairs(kit.carried.state) do likeness.state[key] = value end
  kit.carried = nil
  -- A map that is reloaded puts its own events back.
  if map.name ~= likeness_map then take(spawn(nil, hero, likeness)) end
end)

kit.listen("move", function()
  if V.hold_action ~= 1 then return false end
  if not kit.carried then return kit.is_ready() and not S.lock_lift and call("kit.lift") end
  if not S.lock_throw then call("kit.throw") end
  return not S.lock_throw
end)

local function is_heavier(self, hit) return hit.weight > self.weight end

local function bounce(self) self.speed_x, self.speed_y = -self.speed_x / 2, -self.speed_y / 2 end

local function shatter(self)
  sound.play(self.ground == "water" and "splash" or "break")
  call("kit.broken", self)
end

machine("kit.pot", {
  picture = "pot",
  weight = 20,
  data = { damage = 2 },
  solid = false,
  start = "resting",
  states = {
    resting = { solid = true, fall = true, { on = "signal", name = "lift", to = "carried" } },
    carried = {
      size = 400,
      follow = true,
      { on = "signal", name = "throw", to = "flying" },
      -- After a load or a reload, he finds it in his hands again.
      { on = "timer", time = 1, guard = function() return not kit.carried end, action = hold },
    },
    flying = {
      roll = true,
      fall = true,
      areas = { { strikes = "thrown", size = 600, z = -OVERHEAD, height = 2 * OVERHEAD } },
      { on = "strike", guard = is_heavier, action = bounce, to = "dropping" },
      { on = "wall", to = "broken" },
      { on = "landing", to = "broken" },
    },
    dropping = { roll = true, fall = true, { on = "landing", to = "broken" } },
    broken = {
      enter = shatter,
      in_scenes = true,
      animation = { 1, 2, 3, 4, picture = "shards", time = 4 },
      { on = "done", action = function(self) self:erase() end },
    },
  },
})
