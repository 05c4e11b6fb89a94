-- RPG Maker's Key Input Processing.

local CODES = {
  down = 1, left = 2, right = 3, up = 4, action = 5, cancel = 6, menu = 7,
  plus = 20, minus = 21, times = 22, divide = 23, period = 24,
}
local FIRST_DIGIT = 10
for digit = 0, 9 do CODES[tostring(digit)] = FIRST_DIGIT + digit end

---@param names? string[]
---@param is_down fun(name: string): boolean
---@return integer
local function highest_code(names, is_down)
  if names ~= nil and type(names) ~= "table" then error("a list of keys' names expected", 3) end
  local highest = 0
  for _, name in ipairs(names or input.keys()) do
    if names and not CODES[name] then
      error(('RPG Maker has no code for the key "%s"'):format(tostring(name)), 3)
    end
    if CODES[name] and is_down(name) then highest = math.max(highest, CODES[name]) end
  end
  return highest
end

function input.code(names)
  local code = highest_code(names, key)
  return code
end

function input.wait_code(names)
  local code, frames = 0, 0
  while code == 0 do
    wait()
    code, frames = highest_code(names, input.pressed), frames + 1
  end
  return code, frames
end

function input.define_numbers()
  for digit = 0, 9 do input.define(tostring(digit), { tostring(digit), "Keypad " .. digit }) end
  input.define("plus", { "Keypad +", "]" })
  input.define("minus", { "Keypad -", "'" })
  input.define("times", { "Keypad *", "[" })
  input.define("divide", { "Keypad /", ";" })
  input.define("period", { "Keypad .", "." })
end
