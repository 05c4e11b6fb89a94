-- The whole kit.

for _, part in ipairs({
  "terrain", "jump", "sword", "push", "lift", "health", "hud", "enemies", "platforms",
}) do
  require("rmrun.kit." .. part)
end

return require("rmrun.kit.hero")
