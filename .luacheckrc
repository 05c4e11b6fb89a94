-- The engine's globals are read from api/, so that they are listed in one place.
local function globals_in(pattern)
  local names = {}
  for line in io.popen("cat " .. pattern):lines() do
    names[#names + 1] = line:match("^function ([%w_]+)%(") or line:match("^([%w_]+) = ")
  end
  return names
end

std = "lua54"
max_line_length = 100
globals = globals_in("api/*.lua")
exclude_files = { "build*/" }
files["api/"] = { unused_args = false, self = false }
