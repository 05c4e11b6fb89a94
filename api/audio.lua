---@meta
-- # Audio

---Sounds, which play once. A name such as "hit" means `audio/hit.ogg` (or `.wav`, `.mp3`, `.flac`,
---`.mid`), or else the built-in sound of that name.
sound = {}

---@class rm.SoundOptions
---@field volume? integer 0 to 100, the default.
---@field pitch? integer Speed in percent, 25 to 400; 100 by default.
---@field pan? integer From -100, all left, to 100.

---Plays a sound. Several plays of one sound in one frame are heard as one.
---@param name string
---@param options? rm.SoundOptions
function sound.play(name, options) end

---Stops every sound, and empties `sound.recent`.
function sound.stop() end

---For tests: the names of the last 32 sounds that were played, oldest first.
---@return string[]
function sound.recent() end

---The music: one piece at a time.
music = {}

---@class rm.MusicOptions
---@field volume? integer 0 to 100, the default.
---@field fade? integer Frames that it takes to reach that volume.
---@field loop? boolean False plays it once.

---Starts a piece. If it is already playing it goes on, and only takes the new volume.
---@param name string
---@param options? rm.MusicOptions
function music.play(name, options) end

---@param fade? integer Frames that it takes to fade out.
function music.stop(fade) end

---The piece that was last started, unless it has been stopped.
---@return string? name
---@return integer? volume At this point of its fade.
function music.playing() end

---Remembers the piece that is playing, or the silence.
function music.memorize() end

---Plays what `music.memorize` remembered.
---@param fade? integer Frames.
function music.recall(fade) end

---Loops that play beside the music, such as rain; 8 at most.
ambient = {}

---@class rm.AmbientOptions
---@field volume? integer 0 to 100, the default.
---@field fade? integer Frames that it takes to reach that volume.
---@field pan? integer From -100, all left, to 100.

---Starts a loop, or changes the volume and pan of one that is playing.
---@param name string
---@param options? rm.AmbientOptions
function ambient.play(name, options) end

---@param name? string Without one, every loop stops.
---@param fade? integer Frames that it takes to fade out.
function ambient.stop(name, fade) end

---@param name string
---@return boolean
function ambient.playing(name) end

---The loops that are playing, by name, each with the options that would start it again.
---@return table<string, rm.AmbientOptions>
function ambient.all() end
