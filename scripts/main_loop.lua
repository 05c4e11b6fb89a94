-- The loop that is the engine. A project replaces any of these events by defining its name.

common("main_loop", {
  trigger = "parallel",
  when = { switch = "game" },
  run = function()
    local commons, wait, copy, S = commons, wait, variables.copy, S
    call("init_system")
    call("init_position")
    repeat
      commons.show_hero()
      commons.update_camera()
      wait()
      commons.read_input()
      commons.hero_action()
      commons.floor_collision()
      commons.wall_collision()
      copy("x", "next_x", 3)
    until S.stop
    V.speed_x, V.speed_y, S.is_still = 0, 0, true
    call("show_hero")
    call("update_camera")
    wait()
    S.stop, S.game = false, false
  end,
})

common("init_system", function()
  if V.walk_limit == 0 then V.walk_middle, V.walk_limit, V.walk_speed = 150, 300, 10 end
  S.is_still = true
  local look = { layer = "actors", keep = true, character = project.hero.character }
  picture.show(1, project.hero.picture, 0, 0, look)
end)

-- With no transfer under way, the hero stays where he stands.
common("init_position", function()
  local x, y, direction = take_destination()
  if x and y then V.x, V.y, V.direction = x, y, direction or V.direction end
  variables.write("speed_x", 0, 0, 0, V.x, V.y, V.z)
end)

common("update_camera", camera.update)

common("before_transfer", function() end)

common("after_transfer", function() call("init_position") end)
