---@meta
-- # Scripts and variables

---Variables, by number (1 to 99,999) or by name. Each is a 32-bit integer, at first 0. A write
---truncates toward zero and saturates.
---@type table<integer|string, integer|number>
V = {}

---Switches, by number (1 to 99,999) or by name. Each is a boolean, at first false.
---@type table<integer|string, boolean>
S = {}

---The contents of `project.json`, with `title`, `screen` and the hero's `picture` and `rows` filled
---in when the file leaves them out.
---@type table<string, any>
project = {}

---Goes on after that many frames.
---@async
---@param frames? integer 1 by default; 0 acts as 1.
function wait(frames) end

---Runs `body` with the world frozen: no other event runs, and no wait counts down.
---@async
---@param body function
---@param ... any Passed to `body`.
---@return any ... What `body` returns.
function pause(body, ...) end

---Queues `body` on the foreground, where scripts run one at a time and the hero takes no input.
---Returns at once, so it works where waiting does not.
---@param body function
---@param ... any Passed to `body`.
function foreground(body, ...) end

---Whether the hero's input is held back, by a foreground script, a message or a transfer.
---@return boolean
function busy() end

---Defines a common event, or replaces a stock one. Use it at a file's top level.
---@param name string
---@param page function|rm.Page
function common(name, page) end

---Runs a common event inside the calling script, and waits for it.
---@param name string
---@param ... any
---@return any ... What the event returns.
function call(name, ...) end

---The function of each common event, by name, kept up to date through reloads. `commons.toll(5)` is
---a quicker `call("toll", 5)`, with no spelling hint and no part in the limit on depth.
---@type table<string, function>
commons = {}

---Runs the stock common event of that name, even if the project has replaced it.
---@param name string
---@param ... any
---@return any ...
function call_stock(name, ...) end

---A whole number from `low` to `high`, both included, from the game's seeded generator.
---@param low integer
---@param high? integer With one argument, the range is from 1.
---@return integer
function random(low, high) end

---Takes the hero to the middle of a tile, at the end of the frame. A foreground script waits for
---it, and carries on in the new map. Inside `pause` it returns at once, and he goes when the pause
---ends; so a menu runs a scene that has a transfer with `foreground`.
---@param map string
---@param x integer
---@param y integer
---@param direction? rm.Direction
function transfer(map, x, y, direction) end

---For `init_position`: where a start or a transfer is taking the hero, once.
---@return integer? x Subpixels; nil when he should stay where he is.
---@return integer? y
---@return integer? direction
function take_destination() end

---Operations on several variables in a row, each given by number or by name.
variables = {}

---@param first integer|string
---@param count integer At most 20.
---@return integer ...
function variables.read(first, count) end

---@param first integer|string
---@param ... number
function variables.write(first, ...) end

---@param target integer|string
---@param source integer|string
---@param count integer
function variables.copy(target, source, count) end

---Makes a function that returns these variables and switches, which is quicker than reading each.
---@param ... integer|string At most 20. A name is a variable's if there is one, or else a switch's.
---@return fun(): ...any
function variables.reader(...) end

---Makes a function that writes its arguments to these variables and switches.
---@param ... integer|string As for `variables.reader`.
---@return fun(...: number|boolean)
function variables.writer(...) end

---RPG Maker's Control Variables on a range. Division truncates toward zero; dividing by 0 changes
---nothing, and its remainder is 0.
---@param first integer|string
---@param last integer|string
---@param operation "="|"+"|"-"|"*"|"/"|"%"
---@param value number
---@param highest? number If given, each variable gets its own random value from `value` to this.
function variables.apply(first, last, operation, value, highest) end

---Names a variable from a script. A name that is already in use keeps its id.
---@param name string
---@param id integer
---@return integer id The id that the name stands for.
function variables.define(name, id) end

---Operations on switches.
switches = {}

---Sets a range of switches.
---@param first integer|string
---@param last integer|string
---@param state boolean|"toggle"
function switches.set(first, last, state) end

---Names a switch from a script. A name that is already in use keeps its id.
---@param name string
---@param id integer
---@return integer id The id that the name stands for.
function switches.define(name, id) end
