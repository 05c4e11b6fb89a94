-- What a command has let through does its harm later.
---@async
return function(frames)
  hold(frames, "right", "action")
  pixel(0, 0)
  repeat
    local report = take_error() or take_warning()
  until not report
end
