-- The title screen, the pause menu and game over.

local confirm = require("rmrun.menu.list").confirm
local slots = require("rmrun.menu.slots")

-- These go under the message window and the lists, and over the game's own pictures and fade.
local BACKDROP, ILLUSTRATION, BANNER, CURTAIN = 99900, 99901, 99902, 99903
local FADE = 20
local WIDTH, HEIGHT = project.screen.width, project.screen.height

local function cover(id, color, transparency)
  picture.rect(id, 0, 0, WIDTH, HEIGHT,
    { color = color, transparency = transparency, layer = "windows" })
end

---@async
local function fade(id, transparency, frames)
  picture.move(id, 0, 0, frames, { transparency = transparency })
  wait(frames)
end

local function show_banner(text, color)
  local zoom = 2 * text_size(text) <= WIDTH and 200 or 100
  picture.text(BANNER, text, WIDTH // 2, HEIGHT // 3,
    { anchor = "center", zoom = zoom, color = color, layer = "windows" })
end

local function open_options()
  call("menu.options")
end

local function load_item(text)
  return { text = text, disabled = not slots.any(), run = function() return call("menu.load") end }
end

local function show_title(setup)
  cover(BACKDROP, 0x101830)
  if setup.picture then
    picture.show(ILLUSTRATION, setup.picture, WIDTH // 2, HEIGHT // 2,
      { transparent = false, layer = "windows" })
  end
  if setup.show_title ~= false then show_banner(tr(literal(project.title)), 0xf8d878) end
end

local M = {}

---Runs over a new game that has not begun, so New Game only has to uncover it.
---@async
function M.title()
  local setup = type(project.title_screen) == "table" and project.title_screen or {}
  show_title(setup)
  cover(CURTAIN, 0)
  music.memorize()
  music.stop()
  wait()
  if music.playing() then music.memorize() end
  local loops = ambient.all()
  ambient.stop()
  if setup.music then music.play(setup.music) else music.stop() end
  fade(CURTAIN, 100, FADE)

  local continue = load_item("Continue")
  local picked = call("menu.list", {
    { text = "New Game" },
    continue,
    { text = "Options", run = open_options },
    { text = "Quit", run = quit_game },
  }, { default = continue.disabled and 1 or 2, cancel = false, y = HEIGHT * 3 // 4 })
  if picked ~= 1 then return end

  music.stop(FADE)
  fade(CURTAIN, 0, FADE)
  picture.erase(BACKDROP, BANNER)
  music.recall()
  for name, options in pairs(loops) do ambient.play(name, options) end
  fade(CURTAIN, 100, FADE)
  picture.erase(CURTAIN)
end

local function leave_item(text, leave)
  return {
    text = text,
    run = function()
      if confirm("Unsaved progress will be lost.", text) then leave() end
    end,
  }
end

---@async
function M.pause()
  call("menu.sound", "confirm")
  cover(BACKDROP, 0, 50)
  local items = {
    { text = "Resume" },
    { text = "Save", disabled = not S.save_access, run = function() return call("menu.save") end },
    load_item("Load"),
    { text = "Options", run = open_options },
    leave_item("Quit", quit_game),
  }
  if project.title_screen then
    table.insert(items, #items, leave_item("Title Screen", return_to_title))
  end
  call("menu.list", items, { heading = "Paused" })
  picture.erase(BACKDROP)
end

---@async
function M.game_over()
  music.stop(3 * FADE)
  ambient.stop(nil, 3 * FADE)
  cover(BACKDROP, 0, 100)
  fade(BACKDROP, 0, 3 * FADE)
  show_banner(tr("Game Over"), 0xe05050)
  wait(FADE)
  local continue = load_item("Continue")
  call("menu.list", {
    continue,
    { text = project.title_screen and "Title Screen" or "New Game", run = return_to_title },
    { text = "Quit", run = quit_game },
  }, { default = continue.disabled and 2 or 1, cancel = false, y = HEIGHT * 2 // 3 })
end

return M
