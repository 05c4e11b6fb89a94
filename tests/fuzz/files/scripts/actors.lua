machine("ball", {
  start = "rest",
  picture = "slime",
  data = { bounces = 1 },
  states = {
    rest = { wander = true, animation = { 1, 2 }, { on = "timer", time = 3, to = "roll" } },
    roll = { roll = true, fall = true, { on = "stop", to = "rest" } },
  },
})
