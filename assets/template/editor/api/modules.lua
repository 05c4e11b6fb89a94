---@meta
-- The language server reports a misspelt function only in a table that is a class.

---@class rm.ambient
ambient = {}

---@class rm.camera
camera = {}

---@class rm.input
input = {}

---@class rm.language
language = {}

---@class rm.messages
messages = {}

---@class rm.music
music = {}

---@class rm.picture
picture = {}

---@class rm.screen
screen = {}

---@class rm.settings
settings = {}

---@class rm.sound
sound = {}

---@class rm.switches
switches = {}

---@class rm.tiles
tiles = {}

---@class rm.timer
timer = {}

---@class rm.variables
variables = {}

---@class rm.zones
zones = {}
