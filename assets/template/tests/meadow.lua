-- Each test gets a fresh game, and plays it with no window.

test("the chest gives its gold only once", function()
  local chest = assert(find_event("chest"))
  hero:place(chest.tile_x, chest.tile_y + 1, "up")
  for _ = 1, 6 do
    press("action")
    wait(30)
  end
  expect(S.chest_found, true)
  expect(V.gold, 10)
end)
