-- The save and load menus.

local confirm = require("rmrun.menu.list").confirm

local WIDTH, FRAMES_PER_MINUTE = 240, 3600

---@type rm.Slot[] The menus save to the numbered ones, and also load the game's own autosave.
local SLOTS = { 1, 2, 3, 4, 5, 6, 7, 8, "auto" }

---@param slot rm.Slot
---@return rm.MenuItem item
---@return boolean taken
local function slot_item(slot)
  local label = (slot == "auto" and literal(tr("Auto")) or slot) .. "  "
  local info, fault = save_info(slot)
  if not info then
    return { text = label .. literal(tr(fault and "Damaged" or "Empty")) }, fault ~= nil
  end
  local minutes = info.frames // FRAMES_PER_MINUTE
  return {
    text = label .. literal(info.summary or tr(literal(info.map))),
    value = ("%d:%02d"):format(minutes // 60, minutes % 60),
  }, true
end

---@async
---@param heading string
---@param use async fun(slot: rm.Slot, taken: boolean): boolean
---@param only_taken boolean
---@return boolean used
local function choose_slot(heading, use, only_taken)
  local items, last_slot, cursor = {}, settings.get("last_slot"), nil
  for place, slot in ipairs(SLOTS) do
    if slot == "auto" and not only_taken then break end
    local item, taken = slot_item(slot)
    if slot == "auto" and not taken then break end
    item.disabled = only_taken and not taken
    item.run = function() return use(slot, taken) end
    items[place] = item
    if slot == last_slot or not (cursor or item.disabled) then cursor = place end
  end
  return call("menu.list", items, { heading = heading, width = WIDTH, default = cursor }) ~= nil
end

---@async
local function say_saved()
  call("menu.sound", "save")
  message("Saved.")
end

---@async
local function save_to(slot, taken)
  if taken and not confirm("Overwrite this save?", "Save") then return false end
  local saved, reason = save_game(slot, say_saved)
  if not saved then
    call("menu.save_failed", reason)
    return false
  end
  settings.set("last_slot", slot)
  return true
end

---@async
local function load_from(slot)
  local loaded, reason = load_game(slot)
  if not loaded then
    call("menu.sound", "buzzer")
    message("{text}\n{reason}", {
      values = { text = tr("This save cannot be loaded."), reason = reason or "" },
    })
    loaded = save_info(slot, "previous") ~= nil
      and choice({ "Load the previous save", "Back" }, { cancel = 2 }) == 1
      and load_game(slot, "previous")
  end
  if loaded then settings.set("last_slot", slot) end
  return loaded
end

local M = {}

---Whether any slot holds a save, even a damaged one.
function M.any()
  for _, slot in ipairs(SLOTS) do
    local info, fault = save_info(slot)
    if info or fault then return true end
  end
  return false
end

---@async
function M.save()
  return choose_slot("Save", save_to, false)
end

---@async
function M.load()
  return choose_slot("Load", load_from, true)
end

return M
