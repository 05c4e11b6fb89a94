-- The title screen, the pause menu and game over. A project replaces any of them by defining its
-- name. The code is under menu/, and is only read when a menu first opens.

local MODULES = {
  { "list", "list" },
  { "title", "screens" }, { "pause", "screens" }, { "game_over", "screens" },
  { "save", "slots" }, { "load", "slots" },
  { "options", "options" }, { "keys", "options" },
}

for _, entry in ipairs(MODULES) do
  local name, module = entry[1], "rmrun.menu." .. entry[2]
  common("menu." .. name, function(...) return pause(require(module)[name], ...) end)
end

common("menu.sound", function(name) sound.play(name) end)

-- The line that stands for a save in the list of slots; without one, it is the map's name.
common("menu.summary", function() end)

common("menu.save_failed", function(reason)
  call("menu.sound", "buzzer")
  message("{text}\n{reason}", {
    values = { text = tr("The game could not be saved."), reason = reason },
  })
end)

-- Only as the program starts: later games keep the language that was last set.
if game_starts() == 1 and play_time() == 0 then
  for _, name in ipairs(language.list()) do
    if name == settings.get("language") then language.set(name) end
  end
end
