event("guard", {
  [1] = { picture = "guard" },
  [3] = { when = { switch = "gate" }, picture = "guard", run = function() data.page_ran = 3 end },
  [4] = { when = { variable = "gold", at_least = 10 }, picture = "guard" },
})
