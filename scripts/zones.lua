-- What zones do, beyond `enter` and `leave`. A project replaces any of these by defining its name.

local FADE_FRAMES = 30

common("zone.teleport", function(zone)
  local to = zone.teleport
  if to.sound ~= "" then sound.play(to.sound or "teleport") end
  transfer(to.map, to.x, to.y, to.direction)
end)

common("zone.exit", function(zone)
  local to = zone.exit
  foreground(function()
    if to.common then
      call(to.common, zone)
    else
      transfer(to.map, to.x, to.y, to.direction)
    end
  end)
end)

common("zone.footstep", function(zone)
  if zone.footstep ~= "" then sound.play(zone.footstep) end
end)

local playing = ""

-- Only what differs from the last zone is touched, so a loop carries on from one to the next.
common("zone.ambience", function(zone)
  local loop = zone and zone.ambient or ""
  if loop ~= playing then
    if playing ~= "" then ambient.stop(playing, FADE_FRAMES) end
    playing = loop
    if loop ~= "" then ambient.play(loop, { fade = FADE_FRAMES }) end
  end
end)
