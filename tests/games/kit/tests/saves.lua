local helpers = require("helpers")
local kit = require("rmrun.kit.hero")
local put = helpers.put

local function reload()
  assert(save_game(1))
  assert(load_game(1))
  wait()
  kit = require("rmrun.kit.hero")
end

local function all(name)
  local found = {}
  for _, event in ipairs(find_events()) do
    if event.machine == name then table.insert(found, event) end
  end
  return found
end

test("a carried pot is in his hands after a load, and can be thrown", function()
  helpers.go_to("yard", 2, 4)
  hold(5, "down")
  press("action")
  wait(10)
  reload()
  hold(20, "up")
  expect({ #all("kit.pot"), kit.carried.name, kit.carried.y }, { 1, "jar", V.y + 100 })
  press("action")
  wait(60)
  reload()
  expect(#all("kit.pot"), 0)
end)

test("a lifted bush is neither lost nor grown again", function()
  helpers.go_to("yard", 4, 4)
  hold(5, "down")
  press("action")
  wait(10)
  reload()
  reload()
  wait(2)
  expect({ #all("kit.pot"), kit.carried.picture, is_wall(4, 5) }, { 2, "bush", false })
end)

test("a block that was sliding ends on its tile", function()
  local block = put("kit.block", 6, 5)
  hold(18, "right")
  expect(block.mode, "sliding")
  reload()
  wait(30)
  block = all("kit.block")[1]
  expect({ block.x, block.y, block.mode }, { 12000, 8800, "resting" })
end)

test("a wounded enemy stays wounded, and a dying one dies once", function()
  put("kit.shooter", 15, 12).data.health = 1
  put("kit.wanderer", 15, 2):become("dying")
  wait(5)
  reload()
  wait(30)
  reload()
  expect({ all("kit.shooter")[1].data.health, #all("kit.wanderer"), V.count }, { 1, 0, 1 })
end)

test("events with no name stay erased, each for itself", function()
  helpers.go_to("den", 1, 1)
  find_event(1):erase()
  reload()
  expect({ find_event(1) == nil, find_event(2) ~= nil }, { true, true })
end)

test("a dropped heart is there once, and gone once it is taken", function()
  V.health = 1
  put("kit.heart", 7, 5)
  reload()
  reload()
  expect(#all("kit.heart"), 1)
  hold(25, "right")
  reload()
  expect({ #all("kit.heart"), V.health }, { 0, 3 })
end)

test("what `enter` spawned is there once, and still attached", function()
  put("parent", 10, 10)
  wait(2)
  reload()
  reload()
  local parent, children = all("parent")[1], all("child")
  parent:place(12, 3)
  wait()
  expect({ #children, children[1].holder.id, children[1].x }, { 1, parent.id, parent.x + 500 })
end)

test("a machine whose data holds an actor starts afresh, without what it had made", function()
  local parent = put("parent", 10, 10)
  wait(2)
  parent.data.target = hero
  reload()
  wait(2)
  expect({ #all("parent"), #all("child"), all("parent")[1].data }, { 1, 1, {} })
end)

test("what on_enter spawned starts over, with all that it made", function()
  helpers.go_to("den", 1, 1)
  wait(2)
  reload()
  wait(2)
  expect({ #all("parent"), #all("child") }, { 1, 1 })
end)

test("a machine that a script started or stopped stays so", function()
  helpers.go_to("yard", 2, 2)
  find_event("crate").machine, find_event("jar").machine = "kit.heart", nil
  reload()
  expect({ find_event("crate").machine, find_event("jar").machine }, { "kit.heart" })
end)

test("a save that holds a dead hero loads with him whole", function()
  V.health = 0
  reload()
  wait(5)
  expect({ V.count, V.health }, { 0, 6 })
end)
