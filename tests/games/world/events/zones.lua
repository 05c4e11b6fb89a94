-- luacheck: globals note

for _, name in ipairs({ "thin", "cup", "first", "second", "hall", "rug", "away" }) do
  zone(name, {
    enter = function(self) note("+" .. self.name) end,
    leave = function(self) note("-" .. self.name) end,
  })
end

for name, speed in pairs({ mud = 50, ice = 300 }) do
  zone(name, {
    enter = function() V.hero_speed = speed end,
    leave = function() V.hero_speed = 150 end,
  })
end

zone("greeter", {
  enter = function()
    note("hello")
    wait(5)
    note("again")
  end,
})

zone("trap", {
  enter = function()
    note("+trap")
    hero:place(7, 4)
  end,
  leave = function() note("-trap") end,
})
