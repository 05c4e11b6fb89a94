-- A row of hearts, drawn again only when it changes.

local kit = require("rmrun.kit.hero")
require("rmrun.kit.health")

local FIRST_PICTURE, MOST_HEARTS, PER_ROW, PITCH, MARGIN = 99000, 40, 10, 10, 10
local FULL, HALF, EMPTY = 1, 2, 3

switches.define("hide_hud", 311)
picture.sheet("hearts", { columns = 3, rows = 1 })

common("kit.hud", function()
  local hearts = S.hide_hud and 0 or (V.max_health + 1) // 2
  for index = 0, MOST_HEARTS - 1 do
    if index < hearts then
      local left = V.health - 2 * index
      local x, y = MARGIN + index % PER_ROW * PITCH, MARGIN + index // PER_ROW * PITCH
      local cell = left >= 2 and FULL or left == 1 and HALF or EMPTY
      picture.show(FIRST_PICTURE + index, "hearts", x, y, { cell = cell, keep = true })
    else
      picture.erase(FIRST_PICTURE + index)
    end
  end
end)

local shown_health, shown_max, shown_hidden

local function refresh()
  local health, max, hidden = V.health, V.max_health, S.hide_hud
  if health == shown_health and max == shown_max and hidden == shown_hidden then return end
  shown_health, shown_max, shown_hidden = health, max, hidden
  call("kit.hud")
end

kit.listen("frame", refresh)
kit.listen("placed", refresh)
