event("sign", {
  function()
    V.talks = V.talks + 1
    message("North: the old mill.")
  end,
})
