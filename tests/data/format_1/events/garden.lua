tile_object("bush", {})
event("chest", { [3] = { when = { state = "opened" }, picture = "chest_open" } })
event("slime", { { picture = "slime" } })
