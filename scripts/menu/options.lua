-- The options menu, and remapping.

local WIDTH, KEYS_WIDTH, LARGEST_SCALE, FRAMES_TO_PRESS = 176, 304, 8, 300
local PROMPT = 99905

---An item for a setting from 0 to `highest`. Left and right stop at the ends; `action` goes round.
---@return rm.MenuItem
local function number_item(text, name, highest, stride, show)
  return {
    text = text,
    value = function() return show(settings.get(name)) end,
    change = function(step)
      local value = settings.get(name)
      value = step == 0 and value >= highest and 0 or value + (step == 0 and 1 or step) * stride
      settings.set(name, math.min(math.max(value, 0), highest))
    end,
  }
end

local function change_language(step)
  local names = language.list()
  for place, name in ipairs(names) do
    if name == language.get() then
      language.set(names[(place - 1 + (step == 0 and 1 or step)) % #names + 1])
      settings.set("language", language.get())
      return
    end
  end
end

local function is_on_pad(control)
  return control:find("^pad ") ~= nil or control:find("^stick") ~= nil
end

---Splits a key's bindings into those on the same kind of device as `control`, and the rest.
---@return string[] alike Without `control` itself.
---@return string[] others
---@return boolean has_control
local function split_bindings(name, control)
  local alike, others, has_control = {}, {}, false
  for _, bound in ipairs(input.bindings(name)) do
    if bound == control then
      has_control = true
    else
      table.insert(is_on_pad(bound) == is_on_pad(control) and alike or others, bound)
    end
  end
  return alike, others, has_control
end

local function bind_both(name, first, second)
  input.bind(name, table.move(second, 1, math.min(#second, 8 - #first), #first + 1, first))
end

---Gives `control` to the key. A key that loses its last control gets this one's in exchange, so
---the player cannot lock himself out.
local function rebind(name, control)
  local replaced, kept = split_bindings(name, control)
  for _, rival in ipairs(input.keys()) do
    local alike, others, has_control = split_bindings(rival, control)
    if has_control and rival ~= name then
      if #alike == 0 and #replaced == 0 then return call("menu.sound", "buzzer") end
      bind_both(rival, #alike > 0 and alike or { replaced[1] }, others)
    end
  end
  bind_both(name, { control }, kept)
end

---@async
local function ask_for_control(name)
  local width, height = project.screen.width, project.screen.height
  picture.rect(PROMPT, 0, height // 2 - 24, width, 48, { skin = "window", layer = "top" })
  picture.text(PROMPT + 1, tr(name) .. ": " .. tr("Press a key or a button"), width // 2,
    height // 2, { anchor = "center", layer = "top" })
  for _ = 1, FRAMES_TO_PRESS do
    wait()
    local control = input.pressed_control()
    if control then
      rebind(name, control)
      break
    end
  end
  picture.erase(PROMPT, PROMPT + 1)
end

local function reset_keys()
  for _, name in ipairs(input.keys()) do input.bind(name) end
end

local M = {}

---@async
function M.keys()
  local items = {}
  for place, name in ipairs(input.keys()) do
    items[place] = {
      text = name,
      value = function() return table.concat(input.bindings(name), ", ") end,
      run = function() ask_for_control(name) end,
    }
  end
  table.insert(items, { text = "Reset Keys", run = reset_keys })
  table.insert(items, { text = "Back" })
  call("menu.list", items, { heading = "Keys", width = KEYS_WIDTH })
end

---@async
function M.options()
  local function percent(volume) return volume .. "%" end
  local items = {
    number_item("Music", "music_volume", 100, 10, percent),
    number_item("Sounds", "sound_volume", 100, 10, percent),
    {
      text = "Fullscreen",
      value = function() return tr(settings.get("fullscreen") and "On" or "Off") end,
      change = function() settings.set("fullscreen", not settings.get("fullscreen")) end,
    },
    number_item("Window", "window_scale", LARGEST_SCALE, 1,
      function(scale) return scale == 0 and tr("Auto") or "x" .. scale end),
    { text = "Keys", run = function() call("menu.keys") end },
    { text = "Back" },
  }
  if #language.list() > 1 then
    table.insert(items, 3, { text = "Language", value = language.get, change = change_language })
  end
  call("menu.list", items, { heading = "Options", width = WIDTH })
end

return M
