-- Files in scripts/ serve every map.

-- Both doors share this script. Each map says where its door leads.
event("door", {
  {
    trigger = "touch",
    run = function(self)
      local to = self.properties
      transfer(to.map, to.x, to.y)
    end,
  },
})
