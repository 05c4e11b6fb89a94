test("a called event waits inside its caller, and returns its results", function()
  expect({ call("toll", 5) }, { -5, "paid" })
  expect(V.laps, 2)
end)

test("a parallel common event freezes with its condition, and goes on where it was", function()
  S.counting = true
  wait(4)
  S.counting = false
  wait(50)
  S.counting = true
  wait(3)
  expect(V.count, 1)
  wait()
  expect(V.count, 2)
end)

test("the hero takes no input during an autorun event, and parallel events go on", function()
  S.scene, S.counting = true, true
  wait()
  hold(9, "right")
  expect({ V.x, busy(), V.count }, { 4000, true, 2 })
  hold(3, "right")
  expect({ V.x, busy() }, { 4300, false })
end)

test("foreground scripts run one at a time, in order", function()
  local log = {}
  for _, name in ipairs({ "a", "b" }) do
    foreground(function(label)
      log[#log + 1] = label
      wait(3)
      log[#log + 1] = label:upper()
    end, name)
  end
  wait(10)
  expect(table.concat(log), "aAbB")
end)

test("switch 2 stops the loop cleanly, and switch 1 starts it where the hero stands", function()
  hold(10, "right")
  S.stop = true
  hold(2, "right")
  expect({ S.game, S.stop, V.x }, { false, false, 5650 })
  hold(10, "right")
  expect(V.x, 5650)
  S.game = true
  hold(11, "right")
  expect(V.x, 5650 + 1500)
end)

test("calls go 150 deep and no deeper, even after a caught error", function()
  local _, reason = pcall(call, "dive", 151)
  assert(reason:find("limit of 150"), reason)
  expect(call("dive", 150), 150)
end)

test("commons holds the function that is in force for each name", function()
  commons.floor_collision()
  expect({ V.laps, commons.dive(3), commons.nothing }, { 1, 3 })
end)

test("a wrong name gets a suggestion", function()
  assert(select(2, pcall(call, "tol")):find('did you mean "toll"'))
  assert(select(2, pcall(call_stock, "toll")):find("no stock event"))
end)

test("a pause freezes waits, and ends with an error inside it", function()
  S.counting = true
  wait(3)
  expect(pcall(pause, function()
    hold(100, "right")
    error("stop")
  end), false)
  wait(4)
  expect({ V.count, V.x }, { 1, 4000 })
  wait()
  expect(V.count, 2)
end)

test("a script that pauses at its budget gives the same result as one that does not", function()
  foreground(function()
    local sum = 0
    for i = 1, 50000 do
      sum = (sum * 31 + i) % 65537
    end
    V.count = sum
  end)
  local sum = 0
  for i = 1, 50000 do
    sum = (sum * 31 + i) % 65537
  end
  wait(5)
  expect(V.count, 0)
  wait(50)
  expect(V.count, sum)
end)

test("a failed script is reported with its line, and the others go on", function()
  foreground(function() V.cuont = 1 end)
  wait()
  assert(take_error():find('^tests/scheduling.lua:%d+: no variable is named "cuont".*"count"'))
  hold(10, "right")
  expect(V.x, 5500)
end)

test("stopping a loop that has already stopped does not stop its next start", function()
  for _ = 1, 2 do
    S.stop = true
    wait(5)
  end
  S.game = true
  wait(5)
  expect(S.game, true)
end)
