-- The boss: a head, drawn in two parts, and two fists that are events of their own. The head can
-- only be hurt while both fists are broken.

local enemy = require("rmrun.kit.enemy")

local HOVER, HITS_PER_ROUND, ROUNDS = 2400, 4, 3
local BLOWS = { "sword", "thrown" }

picture.sheet("warden", { columns = 3, rows = 1 })
picture.sheet("warden_fist", { columns = 2, rows = 1 })

local function rise(self) self.z = math.min(self.z + 150, HOVER) end

local function is_broken(self) return self.data.health <= 0 end

local function slam()
  sound.play("slam")
  screen.shake(1, 10, { axis = "y" })
end

machine("fist", enemy {
  picture = "warden_fist", health = 3, weight = 40, size = 800, fall = false, start = "held",
  states = {
    held = {
      follow = { speed = 150 },
      areas = {},
      { on = "signal", name = "attack", to = "hunting" },
    },
    hunting = {
      chase = { speed = 110, dead_zone = 100 },
      through = true,
      areas = {},
      { on = "timer", time = 1, action = rise },
      { on = "timer", time = 90, to = "poised" },
    },
    poised = { areas = {}, { on = "timer", time = 16, to = "falling" } },
    falling = {
      fall = { gravity = 50 },
      areas = { { strikes = "hurt" } },
      { on = "landing", action = slam, to = "stuck" },
    },
    stuck = { areas = { { takes = BLOWS } }, { on = "timer", time = 100, to = "held" } },
    hurt = {
      areas = {},
      { on = "timer", time = 14, guard = is_broken, to = "dying" },
      { on = "timer", time = 14, to = "stuck" },
    },
  },
})

local function roar(self)
  sound.play("roar")
  screen.shake(2, 50)
  for cell, x in ipairs({ -4400, 4400 }) do
    spawn(nil, self, { name = "fist", machine = "fist", cell = cell }):attach(self, x, 600, 600)
  end
end

local function send_fist()
  local fists = find_events("fist")
  if #fists > 0 then fists[random(#fists)]:signal("attack") end
end

-- Each round, the fan of sparks is wider.
local function spit(self)
  local x, y = hero.x - self.x, hero.y - self.y
  local spread = self.data.hits // HITS_PER_ROUND
  for turn = -spread, spread do
    spawn(nil, self, { machine = "kit.pellet" }):launch(3 * x - turn * y, 3 * y + turn * x, 140)
  end
  sound.play("shoot")
end

local function suffer(self)
  self.data.hits = self.data.hits + 1
  self:flash(0xffffff, 12)
  sound.play("hit")
  if self.data.hits == ROUNDS * HITS_PER_ROUND then
    self:become("crumbling")
  elseif self.data.hits % HITS_PER_ROUND == 0 then
    self:become("roaring")
  end
end

local function is_new(_, hit) return hit.first end
local function is_unarmed() return not find_event("fist") end
local function wake() call("fight_begins") end
local function clang() sound.play("clang") end

local function face(cell, gape)
  return { { picture = "warden_jaw" }, { cell = cell, y = -7 - gape } }
end

machine("warden", {
  picture = "warden", size = { 1900, 800 }, solid = true, weight = 100, start = "asleep",
  data = { hits = 0 },
  frames = {
    asleep = face(1, 0), shut = face(2, 0), ajar = face(2, 2), open = face(2, 9),
    dazed = face(3, 9),
  },
  areas = { { takes = BLOWS } },
  states = {
    asleep = {
      animation = { "asleep" },
      { on = "near", distance = 7200, action = wake, to = "roaring" },
    },
    roaring = { enter = roar, animation = { "open", time = 60 }, { on = "done", to = "guarding" } },
    guarding = {
      animation = { "shut", "ajar", time = 20 },
      { on = "timer", time = 10, guard = is_unarmed, to = "dazed" },
      { on = "timer", time = 50, action = send_fist },
      { on = "timer", time = 95, to = "spitting" },
    },
    spitting = {
      animation = { "ajar", "open", "open", time = 14 },
      { on = "done", action = spit, to = "breathing" },
    },
    breathing = {
      animation = { "shut", "ajar", time = 20 },
      { on = "timer", time = 10, guard = is_unarmed, to = "dazed" },
      { on = "timer", time = 80, to = "guarding" },
    },
    dazed = {
      animation = { "dazed" },
      { on = "hit", guard = is_new, action = suffer },
      { on = "timer", time = 300, to = "roaring" },
    },
    crumbling = {
      animation = { "dazed", "asleep", time = 4 },
      in_scenes = true,
      enter = function(self) foreground(call, "fight_ends", self) end,
    },
  },
  { on = "hit", guard = is_new, action = clang },
})
