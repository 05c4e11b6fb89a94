-- What prompts sound like. `cue` is "cursor", "confirm" or "cancel".

common("message.sound", function(cue) sound.play(cue) end)
