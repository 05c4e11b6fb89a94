-- The list that every stock menu is made of: a panel of rows, with a cursor.

local FIRST_PICTURE, LAST_PICTURE = 99910, 99999
local ROW_GAP, COLUMN_GAP, LEAST_WIDTH, MOST_ROWS = 4, 16, 96, 16
local TEXT, DISABLED, HEADING, VALUE = 0xffffff, 0x7c84a0, 0xf8d878, 0xa8d8ff
local SCREEN = project.screen
local PADDING = SCREEN.width < 160 and 4 or 12

---@param item rm.MenuItem
local function value_of(item)
  local value = item.value
  if type(value) == "function" then return value() end
  return value or ""
end

---Cuts text that is wider than `width`, between two characters.
local function fitted(text, width)
  text = text:match("^[^\n]*")
  if text_size(text) <= width then return text end
  text = text:sub(1, (utf8.offset(text, 200) or 0) - 1)
  repeat
    text = text:sub(1, (utf8.offset(text, -1) or 1) - 1)
  until text == "" or text_size(text .. "...") <= width
  return text .. "..."
end

---@param items rm.MenuItem[]
---@param options rm.MenuOptions
local function lay_out(items, options)
  local width, line = text_size(options.heading and tr(options.heading) or " ")
  for _, item in ipairs(items) do
    local value = value_of(item)
    local beside = value == "" and 0 or COLUMN_GAP + text_size(value)
    width = math.max(width, text_size(tr(item.text)) + beside)
  end
  width = math.max(width + 2 * PADDING, options.width or LEAST_WIDTH)
  local box = { row = line + ROW_GAP, width = math.min(width, SCREEN.width - PADDING) }
  local above = PADDING // 2 + (options.heading and box.row + ROW_GAP or 0)
  local room = (SCREEN.height - above - 2 * PADDING) // box.row
  box.rows = math.max(1, math.min(#items, room, MOST_ROWS))
  box.height = above + box.rows * box.row + PADDING // 2
  box.x = (SCREEN.width - box.width) // 2
  box.y = math.min((options.y or SCREEN.height // 2) - box.height // 2,
    SCREEN.height - box.height - PADDING // 2)
  box.first_row = box.y + above
  return box
end

---@param items rm.MenuItem[]
---@param options rm.MenuOptions
---@param view { cursor: integer, top: integer }
local function draw(items, options, view)
  local box = lay_out(items, options)
  local left, right = box.x + PADDING, box.x + box.width - PADDING
  local id = FIRST_PICTURE - 1
  local function rect(x, y, width, height, skin)
    id = id + 1
    picture.rect(id, x, y, width, height, { skin = skin, layer = "top" })
  end
  local function write(text, x, y, color, align)
    id = id + 1
    picture.text(id, text, x, y + ROW_GAP // 2, { color = color, align = align, layer = "top" })
  end

  view.top = math.min(math.max(view.top, view.cursor - box.rows + 1), view.cursor)
  picture.erase(FIRST_PICTURE, LAST_PICTURE)
  rect(box.x, box.y, box.width, box.height, "window")
  rect(left - 4, box.first_row + (view.cursor - view.top) * box.row, right - left + 8, box.row,
    "cursor")
  if options.heading then
    write(fitted(tr(options.heading), right - left), SCREEN.width // 2, box.y + PADDING // 2,
      HEADING, "center")
  end
  for row = 0, math.min(box.rows, #items - view.top + 1) - 1 do
    local item, y = items[view.top + row], box.first_row + row * box.row
    local text = fitted(tr(item.text), right - left)
    write(text, left, y, item.disabled and DISABLED or TEXT, "left")
    if item.value then
      write(fitted(value_of(item), right - left - text_size(text) - PADDING), right, y,
        item.disabled and DISABLED or VALUE, "right")
    end
  end
  if box.rows < #items then
    local track = box.rows * box.row
    rect(right + 4, box.first_row + track * (view.top - 1) // #items, 1,
      math.max(track * box.rows // #items, 2), "none")
  end
end

---1 or -1 while one of the two keys is pressed or repeating, and otherwise 0.
local function axis(less, more)
  return (input.repeated(more) and 1 or 0) - (input.repeated(less) and 1 or 0)
end

---Waits for a key that means something to the item under the cursor.
---@async
---@param item rm.MenuItem
---@param options rm.MenuOptions
---@return "move"|"change"|"pick"|"cancel", integer
local function next_command(item, options)
  while true do
    wait()
    local down, right = axis("up", "down"), axis("left", "right")
    if input.pressed("action") then return item.change and "change" or "pick", 0 end
    if options.cancel ~= false and (input.pressed("cancel") or input.pressed("menu")) then
      return "cancel", 0
    end
    if down ~= 0 then return "move", down end
    if right ~= 0 and item.change then return "change", right end
  end
end

---Runs the item with the list out of sight. Returns whether the list is to close.
---@async
---@param item rm.MenuItem
local function pick(item)
  call("menu.sound", item.disabled and "buzzer" or "confirm")
  if item.disabled then return false end
  picture.erase(FIRST_PICTURE, LAST_PICTURE)
  return not item.run or item.run()
end

local M = {}

---@async
---@param items rm.MenuItem[]
---@param options? rm.MenuOptions
---@return integer? place
function M.list(items, options)
  options = options or {}
  assert(#items > 0, "a menu needs at least one item")
  local view = { cursor = math.min(math.max(options.default or 1, 1), #items), top = 1 }
  while true do
    draw(items, options, view)
    local item = items[view.cursor]
    local command, step = next_command(item, options)
    if command == "move" then
      view.cursor = (view.cursor - 1 + step) % #items + 1
      call("menu.sound", "cursor")
    elseif command == "change" then
      item.change(step)
      call("menu.sound", "cursor")
    elseif command == "cancel" then
      call("menu.sound", "cancel")
      picture.erase(FIRST_PICTURE, LAST_PICTURE)
      return nil
    elseif pick(item) then
      return view.cursor
    end
  end
end

---Asks a question whose safe answer is no.
---@async
---@param question string
---@param yes string
---@return boolean
function M.confirm(question, yes)
  local answers = { { text = yes }, { text = "Back" } }
  return call("menu.list", answers, { heading = question, default = 2 }) == 1
end

return M
