---@meta
-- # Messages and languages

---@class rm.MessageStyle
---@field position? "auto"|"top"|"middle"|"bottom" "auto" is the bottom, unless the hero is there.
---@field transparent? boolean Leaves out the window's background and frame.
---@field speed? integer Characters a second, from 1 to 1,000; at first 120.
---@field face? string|false A picture that is a grid of 48 by 48 faces, such as a FaceSet.
---@field face_index? integer From 1, left to right and then down.
---@field face_side? "left"|"right"
---@field face_flip? boolean

---@class rm.MessageOptions: rm.MessageStyle
---@field values? table<string, string|number> What each `{name}` stands for. Never read as codes.

---@class rm.PromptOptions: rm.MessageOptions
---@field text? string The question. Without it, a message that has just ended stays on view.

---@class rm.ChoiceOptions: rm.PromptOptions
---@field default? integer Where the cursor starts.
---@field cancel? boolean|integer What `cancel` does: true returns nil, and a number that choice.

---@class rm.NumberOptions: rm.PromptOptions
---@field default? integer

---@class rm.NameOptions: rm.PromptOptions
---@field default? string
---@field length? integer The most characters, up to 24; 12 by default.
---@field letters? string The keyboard's characters, 13 to a row. Braces are refused.

---Shows the translated text, and waits until the player has read it.
---@async
---@param text string May hold codes in braces.
---@param options? rm.MessageOptions
function message(text, options) end

---Lets the player pick from a list, which is translated, and scrolls if it is long.
---@async
---@param choices string[]
---@param options? rm.ChoiceOptions
---@return integer? place From 1; nil if it was cancelled.
function choice(choices, options) end

---Lets the player enter a number. Up and down roll a digit; left and right select it.
---@async
---@param digits integer From 1 to 9.
---@param options? rm.NumberOptions
---@return integer
function input_number(digits, options) end

---Lets the player spell a name. `cancel` erases a letter, and `menu` goes to the accept key.
---@async
---@param options? rm.NameOptions
---@return string name Never empty.
function input_name(options) end

---The message window.
messages = {}

---Changes the style of later messages. A face lasts until the foreground script ends; the rest
---stays, and is saved.
---@param style rm.MessageStyle
function messages.defaults(style) end

---@class rm.OpenMessage
---@field text string All of it, translated and filled in, without codes.
---@field page string The page on view, with "\n" between its lines.
---@field shown string As much of that page as has appeared.
---@field waiting boolean Whether it is waiting for the player.
---@field choices? string[]
---@field answer? integer|string The choice under the cursor, or the number or name so far.

---What the window holds, mainly for tests.
---@return rm.OpenMessage? open Nil while it is closed.
function messages.current() end

---Changes the System sheet that windows are drawn from. It is saved.
---@param name? string A picture of 160 by 80 pixels; nil goes back to the project's.
---@param options? { tiled: boolean } Repeats the background instead of stretching it.
function window_skin(name, options) end

---Translates the text, fills in its placeholders and drops its codes. The result is plain text,
---for pictures; `message` and `choice` do all this themselves.
---@param text string
---@param values? table<string, string|number>
---@return string
function tr(text, values) end

---Doubles the braces, so that a message shows the text as it is.
---@param text string
---@return string
function literal(text) end

---The size of plain text in the game's font, in pixels.
---@param text string
---@return integer width
---@return integer height
function text_size(text) end

---The language that texts are shown in.
language = {}

---@return string name Such as "fr".
function language.get() end

---Takes effect from the next text. New and loaded games keep it.
---@param name string One of `language.list()`.
function language.set(name) end

---The project's default language, and then one for each file in `locales/`.
---@return string[]
function language.list() end
