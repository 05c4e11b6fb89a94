-- A lift, which goes to and fro and carries whoever stands on it. Its event's properties say how:
-- `speed_x`, `speed_y` and `speed_z`, and the `time` of one trip in frames.

local PAUSE = 30

local function set_off(self)
  local properties, data = self.properties, self.data
  local stands_still = not (properties.speed_x or properties.speed_y or properties.speed_z)
  self.speed_x = data.way * (properties.speed_x or stands_still and 50 or 0)
  self.speed_y = data.way * (properties.speed_y or 0)
  self.speed_z = data.way * (properties.speed_z or 0)
  data.left, data.way = properties.time or 96, -data.way
end

local function has_arrived(self)
  self.data.left = self.data.left - 1
  return self.data.left <= 0
end

machine("kit.lift", {
  picture = "lift",
  size = 1600,
  level = "below",
  platform = true,
  through = true,
  data = { way = 1 },
  start = "waiting",
  states = {
    waiting = { { on = "timer", time = PAUSE, to = "moving" } },
    moving = {
      enter = set_off,
      roll = true,
      { on = "timer", time = 1, guard = has_arrived, to = "waiting" },
    },
  },
})
