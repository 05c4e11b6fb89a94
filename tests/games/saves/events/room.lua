event("chest", {
  function()
    if S.opened then return end
    V.gold = V.gold + 10
    assert(save_game(1))
    wait(5)
    V.gold = V.gold + 1
    S.opened = true
  end,
})
