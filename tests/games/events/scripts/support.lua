local support = {}

function support.tile(actor) return { actor.tile_x, actor.tile_y } end

function support.go(map, x, y)
  transfer(map, x, y)
  repeat wait() until not busy()
end

function support.refused(text, action, ...)
  local ok, reason = pcall(action, ...)
  assert(not ok, "accepted; wanted " .. text)
  assert(tostring(reason):find(text, 1, true), reason)
end

return support
