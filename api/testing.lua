---@meta
-- # Tests

---Declares a test, in a file under `tests/`. Each test gets a fresh game, and runs between its
---frames: `wait(n)` plays n frames with no key down.
---@param name string
---@param body async fun()
function test(name, body) end

---Plays that many frames with the keys down.
---@async
---@param frames integer
---@param ... string
function hold(frames, ...) end

---Plays one frame with the keys down, and one with them up.
---@async
---@param ... string
function press(...) end

---Fails the test unless the two are equal. Tables are compared by what they hold.
---@param actual any
---@param expected any
---@param label? string
function expect(actual, expected, label) end

---The colour of a pixel of the screen, as 0xRRGGBB.
---@param x integer
---@param y integer
---@return integer
function pixel(x, y) end

---How many pixels have that colour, in a rectangle or on the whole screen.
---@param color integer 0xRRGGBB.
---@param x? integer
---@param y? integer
---@param width? integer
---@param height? integer
---@return integer
function count_pixels(color, x, y, width, height) end

---Writes the screen to `screenshots/NAME.png` in the current folder.
---@param name string
function screenshot(name) end

---The oldest error that the game has reported. One that is never taken fails the test.
---@return string?
function take_error() end

---The oldest warning that the game has reported.
---@return string?
function take_warning() end

---How much memory the game's state takes, after collecting Lua's garbage.
---@return integer state_bytes The most that it has ever needed at once.
---@return integer lua_bytes What Lua holds now.
function memory_used() end
