-- Three enemies, to use as they are or to copy.

local enemy = require("rmrun.kit.enemy")

picture.sheet("slime", { columns = 2, rows = 1 })
picture.sheet("bat", { columns = 2, rows = 1 })
picture.sheet("spitter", { columns = 4, rows = 3 })

machine("kit.wanderer", enemy {
  picture = "slime",
  animation = { 1, 2, time = 14 },
  states = { roaming = { wander = { speed = 40 } } },
})

machine("kit.chaser", enemy {
  picture = "bat",
  health = 1,
  weight = 8,
  size = 500,
  bold = true,
  animation = { 1, 2, time = 6 },
  start = "hovering",
  states = {
    hovering = {
      enter = function(self) self.z = self:footing() + 400 end,
      { on = "near", distance = 6400, to = "chasing" },
    },
    chasing = {
      chase = { speed = 80, dead_zone = 200 },
      { on = "far", distance = 9600, to = "hovering" },
    },
  },
})

local function spit(self)
  local x, y = hero.x - self.x, hero.y - self.y
  local pellet = spawn(nil, self, { machine = "kit.pellet" })
  pellet.z = self.z
  pellet:launch(x, y, 160)
  sound.play("shoot")
end

local function sees_hero(self)
  return math.abs(hero.x - self.x) < 11200 and math.abs(hero.y - self.y) < 11200
end

machine("kit.shooter", enemy {
  picture = "spitter",
  health = 3,
  weight = 30,
  start = "roaming",
  states = {
    roaming = {
      animation = { { row = 1 }, { row = 2 }, time = 12 },
      wander = { speed = 30 },
      { on = "timer", time = 90, guard = sees_hero, to = "aiming" },
    },
    aiming = {
      enter = function(self) self:face(hero) end,
      animation = { { row = 3 }, time = 30 },
      { on = "done", action = spit, to = "roaming" },
    },
  },
})

local function erase(self) self:erase() end

machine("kit.pellet", {
  picture = "pellet",
  size = 250,
  data = { damage = 1 },
  states = {
    flying = {
      animation = { 1, y = -4 },
      roll = true,
      areas = { { strikes = "hurt", takes = "sword" } },
      { on = "wall", action = erase },
      { on = "strike", action = erase },
      { on = "hit", action = erase },
      { on = "timer", time = 180, action = erase },
    },
  },
})
