local helpers = {}

---Runs a dialog command on the foreground until it waits for the player. The table that comes back
---gets `done` and `answer` when the command returns.
function helpers.open(command, ...)
  local result = {}
  foreground(function(...)
    result.answer = command(...)
    result.done = true
  end, ...)
  wait(8)
  helpers.settle()
  return result
end

function helpers.settle()
  for _ = 1, 600 do
    if messages.current().waiting then return end
    wait()
  end
  error("the message never waited")
end

function helpers.keys(...)
  for _, name in ipairs({ ... }) do press(name) end
end

return helpers
