---@meta
-- # Input

---Whether a key is held: `left`, `right`, `up`, `down`, `action`, `cancel`, `menu`, or one that the
---project defines.
---@param name string
---@return boolean
function key(name) end

---The game's keys, and the controls (keyboard keys and gamepad buttons) that are bound to them.
input = {}

---Whether the key went down in this frame.
---@param name string
---@return boolean
function input.pressed(name) end

---For menus: true when the key goes down, and every 4 frames once it has been held for 24.
---@param name string
---@return boolean
function input.repeated(name) end

---@param name string
---@return integer frames 0 while it is up, and 1 in the frame of a press.
function input.frames_held(name) end

---The stock `read_input`: writes the variables `input_*` and `hold_*`, which are 0 while the game
---is busy.
function input.read_for_hero() end

---Adds a key, as in `input.define("sword", { "C", "pad x" })`. Use it at a file's top level, so
---that input files can name the key. `keys` in `project.json` overrules these bindings.
---@param name string
---@param controls? string|string[] At most 8.
function input.define(name, controls) end

---Rebinds a key for this player, and remembers that in the settings.
---@param name string
---@param controls? string|string[] Without them, the key gets its default bindings back.
function input.bind(name, controls) end

---@param name string
---@return string[] controls Those in force.
function input.bindings(name) end

---@return string[] names Every key, in the order of definition.
function input.keys() end

---For remapping menus: the control that went down in this frame, bound or not. With no window,
---only an input file's `control` line gives one.
---@return string?
function input.pressed_control() end

---RPG Maker's Key Input Processing, without waiting: the highest code among the keys that are held.
---@param names? string[] By default, every key that has a code.
---@return integer code 0 if none is held.
function input.code(names) end

---The same, but waits for a new press.
---@async
---@param names? string[]
---@return integer code
---@return integer frames How long it waited.
function input.wait_code(names) end

---Defines the keys "0" to "9", `plus`, `minus`, `times`, `divide` and `period`.
function input.define_numbers() end
