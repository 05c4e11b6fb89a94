event("post", { { picture = "sky" } })
