---@meta
-- # Saves and game flow

---The project's own saved table. It holds booleans, numbers, strings and tables of those, and is
---empty at the start of a new game.
---@type table
data = {}

---A number from 0 to 9,999, or a name of up to 32 of a-z, 0-9, `_` and `-`.
---@alias rm.Slot integer|string

---Saves the game. Called from an event, it checks that the save can be written, and writes it when
---the foreground's scripts have ended, so that the save holds all that they did.
---@param slot? rm.Slot 1 by default.
---@param done? async fun() Queued on the foreground once the save is on disk.
---@return boolean saved
---@return string? reason
function save_game(slot, done) end

---Loads a save at the end of this frame. If it is refused, the game goes on as it was.
---@param slot? rm.Slot 1 by default.
---@param version? "latest"|"previous" "previous" is the save that the latest one replaced.
---@return boolean loading
---@return string? reason
function load_game(slot, version) end

---@class rm.SaveInfo
---@field map string
---@field frames integer What `play_time` gave.
---@field summary? string What the common event `menu.summary` returned.

---@param slot? rm.Slot
---@param version? "latest"|"previous"
---@return rm.SaveInfo? info Nil if the slot is empty or cannot be read.
---@return string? reason Given if it cannot be read.
function save_info(slot, version) end

---Deletes a save, its previous version, and one that is waiting to be written.
---@param slot? rm.Slot
function delete_save(slot) end

---Frames played in this game, over all its saves, less those spent paused.
---@return integer
function play_time() end

---Ends the calling script, and starts a new game with no title screen at the end of the frame.
function new_game() end

---Ends the calling script, and goes to the title screen; without one, starts a new game.
function return_to_title() end

---Ends the calling script, and runs `menu.game_over` with the world frozen.
function game_over() end

---Ends the calling script, and closes the game.
function quit_game() end

---Mainly for tests, which carry on through a load or a new game.
---@return integer count How many games have been started or loaded, this one included.
---@return boolean loaded Whether this one came from a save.
function game_starts() end

---The player's settings, which outlast games and saves.
settings = {}

---@param name string
---@return any
function settings.get(name) end

---@param name string One of the engine's, or a project's own.
---@param value boolean|number|string|nil Nil goes back to the default.
function settings.set(name, value) end

---A row of `call("menu.list", items, options)`.
---@class rm.MenuItem
---@field text string Translated.
---@field value? string|fun(): string Shown on the right, as it is.
---@field disabled? boolean
---@field run? async fun(): boolean? On `action`. The list closes if it is absent or gives true.
---@field change? fun(step: integer) Runs on `left` (-1), `right` (1) and `action` (0).

---@class rm.MenuOptions
---@field heading? string
---@field default? integer Where the cursor starts.
---@field cancel? boolean False ignores `cancel` and `menu`, which otherwise close the list.
---@field width? integer The least width, in pixels.
---@field y? integer The middle of the list, in pixels.
