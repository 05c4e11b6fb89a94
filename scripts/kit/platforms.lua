-- A lift, which goes to and fro and carries whoever stands on it. Its event's properties say how:
-- `speed_x`, `speed_y` and `speed_z`, and the `time` of one trip in frames.

local PAUSE, DEFAULT_SPEED, DEFAULT_TIME = 30, 50, 96

local function trip_time(self) return self.properties.time or DEFAULT_TIME end

local function set_off(self)
  local properties, data = self.properties, self.data
  data.way = data.progress < trip_time(self) and 1 or -1
  local unsaid = not (properties.speed_x or properties.speed_y or properties.speed_z)
  self.speed_x = data.way * (properties.speed_x or unsaid and DEFAULT_SPEED or 0)
  self.speed_y = data.way * (properties.speed_y or 0)
  self.speed_z = data.way * (properties.speed_z or 0)
end

local function advance(self)
  local data = self.data
  data.progress = data.progress + data.way
  if data.progress <= 0 or data.progress >= trip_time(self) then self:become("waiting") end
end

machine("kit.lift", {
  picture = "lift",
  size = 1600,
  level = "below",
  platform = true,
  through = true,
  data = { progress = 0 },
  start = "waiting",
  states = {
    waiting = { { on = "timer", time = PAUSE, to = "moving" } },
    moving = { enter = set_off, roll = true, { on = "timer", time = 1, action = advance } },
  },
})
