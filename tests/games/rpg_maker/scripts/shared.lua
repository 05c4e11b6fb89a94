picture.sheet("guard")

common("toll", function(price) V.gold = V.gold - price end)
event("ghost", { function(self) self:erase() end })

common("message.sound", function() sound.play("splash") end)
common("menu.sound", function() sound.play("step") end)

common("before_transfer", function()
  if data.fades then screen.fade_out(5) end
end)

common("after_transfer", function()
  call_stock("after_transfer")
  if data.fades then screen.fade_in(5) end
end)
