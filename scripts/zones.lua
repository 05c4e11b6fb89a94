-- What zones do, beyond `enter` and `leave`. A project replaces any of these by defining its name.

local FADE_FRAMES, FLASH_FRAMES, WHITE = 30, 15, 0xffffff

-- A change of map ends any flash, so one that is due starts after it.
local flash_is_due = false

local function flash_if_due()
  if flash_is_due then screen.flash(WHITE, FLASH_FRAMES) end
  flash_is_due = false
end

on_enter(flash_if_due)

common("zone.teleport", function(zone)
  local to = zone.teleport
  if to.sound ~= "" then sound.play(to.sound or "teleport") end
  flash_is_due = to.flash
  if to.map == map.name then flash_if_due() end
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

local playing, brightness = "", 100

-- Only what differs from the last zone is touched, so a loop carries on from one to the next.
common("zone.ambience", function(zone, arrived)
  local loop = zone and zone.ambient or ""
  if loop ~= playing then
    if playing ~= "" then ambient.stop(playing, FADE_FRAMES) end
    playing = loop
    if loop ~= "" then ambient.play(loop, { fade = FADE_FRAMES }) end
  end
  local wanted = zone and zone.brightness or 100
  if wanted ~= brightness then
    brightness = wanted
    screen.brightness(wanted, arrived and 0 or FADE_FRAMES)
  end
end)
