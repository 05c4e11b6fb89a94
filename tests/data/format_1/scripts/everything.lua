-- save-1.json is what `fill` saved in format 1. It stands for players' saves: never write it again.

switches.define("time_up", 1600)

machine("toy", {
  start = "idle",
  states = { idle = { { on = "signal", name = "wind", to = "wound" } }, wound = {} },
})

zone("lawn", { enter = function() V[1500] = V[1500] + 1 end })

---@async
local function fill()
  transfer("garden", 5, 3, "left")
  V.x, V.gold, V[99999], S.gate_open, S[500], V.hero_speed = V.x + 37, 250, -4, true, true, 180
  data.bag = { "rope", { name = "épée", power = 1.5 }, [10] = 2.0, [false] = "\0\255" }
  data.seed = math.maxinteger
  find_event("chest").state.opened = true
  find_event("guard"):place(14, 4, "up")
  find_event("guard").speed, hero.picture, hero.opacity = 33, "guard", 60
  find_event("ghost"):erase()
  spawn("slime", 16, 2).state.health = 2
  local toy = spawn(nil, 18, 2, { name = "toy", machine = "toy" })
  wait(2)
  toy:signal("wind")
  toy.data.turns = 3
  wait(2)
  tiles.at(3, 2):use()
  map.set_tile(9, 4, "*")
  tiles.at(9, 4):use()
  map.set_terrain(20, 1, 5)
  map.set_panorama("heart", { drift_x = 10 })
  camera.fix(14, 3)
  picture.show(10, "heart", 30, 40, { zoom = 200 })
  picture.move(10, 130, 40, 600)
  picture.text(11, "Où ?", 5, 5)
  picture.rect(12, 0, 230, 20, 10, { color = 0x00ff00 })
  screen.tint(50, 60, 70, 80, 0)
  screen.weather("rain", 3)
  timer.start(1, 90, { variable = 1600, switch = "time_up" })
  messages.defaults({ position = "top" })
  music.play("step")
  music.memorize()
  music.play("theme", { volume = 60 })
  ambient.play("splash")
  assert(save_game(1))
end

local function verify()
  assert(map.name == "garden" and V.x == 8837 and V.y == 5600 and V.direction == 2)
  assert(V.gold == 250 and V[99999] == -4 and S.gate_open and S[500] and V.hero_speed == 180)
  assert(data.bag[1] == "rope" and data.bag[2].name == "épée" and data.bag[2].power == 1.5)
  assert(math.type(data.bag[10]) == "float" and data.bag[false] == "\0\255")
  assert(data.seed == math.maxinteger)
  assert(find_event("chest").page == 3 and find_event("guard").tile_x == 14)
  assert(find_event("guard").speed == 33 and hero.picture == "guard" and hero.opacity == 60)
  assert(zones.current().name == "lawn" and V[1500] == 1)
  assert(not find_event("ghost") and find_event("slime").state.health == 2)
  assert(find_event("toy").mode == "wound" and find_event("toy").data.turns == 3)
  assert(tiles.at(3, 2).used and not tiles.at(7, 2).used and terrain_id(20, 1) == 5)
  assert(tiles.at(9, 4).used and map.tile(9, 4) == ".")
  assert(camera.mode() == "fixed")
  assert(picture.get(10).zoom_x == 200 and picture.get(10).moving)
  assert(picture.get(11).text == "Où ?" and picture.get(12).width == 20)
  assert(timer.left(1) >= 89 and V[1600] == timer.left(1))
  assert(select(2, music.playing()) == 60 and ambient.playing("splash"))
  music.recall()
  assert(music.playing() == "step")
  V.verified = 1
end

common("keys", {
  trigger = "parallel",
  run = function()
    if input.pressed("menu") then foreground(fill) end
    if input.pressed("cancel") then load_game(1) end
    if input.pressed("action") then verify() end
  end,
})
