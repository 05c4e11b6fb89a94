---@meta
-- # Pictures, screen effects and timers

---@alias rm.Easing "linear"|"in"|"out"|"in_out"
---@alias rm.WorldLayer "backdrop"|"ground"|"below"|"actors"|"canopy"|"above"|"weather"
---@alias rm.Layer rm.WorldLayer|"pictures"|"windows"|"top"
---@alias rm.Corner "top_left"|"top_right"|"bottom_left"|"bottom_right"
---@alias rm.Anchor "center"|"top"|"left"|"right"|"bottom"|rm.Corner
---@alias rm.Wipe "wipe_left"|"wipe_right"|"wipe_up"|"wipe_down"

---What every picture can be given, and `picture.move` can change.
---@class rm.PictureLook
---@field zoom? integer Percent, 0 to 2000, about the anchor.
---@field zoom_x? integer
---@field zoom_y? integer
---@field transparency? integer 0 is solid and 100 invisible.
---@field opacity? integer The same the other way round, as events have it: 100 is solid.
---@field red? integer 0 to 200; 100 leaves it as it is.
---@field green? integer
---@field blue? integer
---@field saturation? integer 0 is grey; up to 200.
---@field angle? integer Degrees clockwise, about the anchor.
---@field spin? integer 256ths of a turn each frame; negative is anticlockwise.
---@field wave? integer Rows sway by 4 pixels for each unit, 0 to 100.

---@class rm.PicturePlacing: rm.PictureLook
---@field layer? rm.Layer "pictures" by default. On "actors", x and y are map pixels.
---@field anchor? rm.Anchor The point that x and y place: an image's centre, or else the top left.
---@field blend? "normal"|"add"|"subtract"|"multiply"|"screen"
---@field keep? boolean It outlasts a change of map.
---@field fixed? boolean From where it is shown on the screen, it scrolls with the map.
---@field on_map? boolean x and y are map pixels.
---@field shake? boolean Whether it shakes with the screen; by default only images do.

---@class rm.ShowOptions: rm.PicturePlacing
---@field flip_x? boolean
---@field flip_y? boolean
---@field transparent? boolean False shows palette index 0 as a colour.
---@field columns? integer With `rows`, cuts this picture alone into cells.
---@field rows? integer
---@field cell? integer From 1, across and then down. One out of range shows nothing.
---@field animate? integer Frames for each cell, from `cell` to `last_cell` and round again.
---@field last_cell? integer By default the sheet's last.
---@field once? boolean The picture is erased after one round of `animate`.
---@field character? integer 0 to 7, on a CharSet. Cells 1 to 4 then face down, left, right and up.

---@class rm.TextOptions: rm.PicturePlacing
---@field color? integer 0xRRGGBB; white by default.
---@field shadow? boolean True by default.
---@field align? "left"|"center"|"right" Short for the anchors along the top.

---@class rm.RectOptions: rm.PicturePlacing
---@field color? integer 0xRRGGBB; white by default.
---@field skin? "none"|"window"|"cursor" Draws that part of the window skin, with no other effect.

---@class rm.MoveOptions: rm.PictureLook
---@field width? integer Of a rectangle.
---@field height? integer
---@field easing? rm.Easing
---@field wait? boolean

---@class rm.PictureState: rm.PictureLook
---@field x integer
---@field y integer
---@field width integer Of a rectangle.
---@field height integer
---@field cell integer
---@field moving boolean
---@field name? string Of an image.
---@field text? string

---Images, texts and rectangles on the screen, by ids from 1 to 99,999. The hero is picture 1.
picture = {}

---Shows an image, in place of whatever had that id.
---@param id integer
---@param name string "cloud" means `pictures/cloud.png`.
---@param x number
---@param y number
---@param options? rm.ShowOptions
function picture.show(id, name, x, y, options) end

---Shows a text as it is, with no codes and no translation. "\n" starts a line.
---@param id integer
---@param text string|number At most 4,096 bytes.
---@param x number
---@param y number
---@param options? rm.TextOptions
function picture.text(id, text, x, y, options) end

---Shows a filled rectangle.
---@param id integer
---@param x number
---@param y number
---@param width number
---@param height number
---@param options? rm.RectOptions
function picture.rect(id, x, y, width, height, options) end

---Changes a picture over some frames. What is left out stays, or goes on to where the last move was
---taking it. With no such picture it only waits, if asked to.
---@param id integer
---@param x? number
---@param y? number
---@param frames? integer 0, the default, is at once.
---@param options? rm.MoveOptions
function picture.move(id, x, y, frames, options) end

---Puts a picture somewhere at once, and leaves the rest of it alone.
---@param id integer
---@param x number
---@param y number
---@param cell? integer
---@param lift? number Draws it that many pixels higher, and leaves its depth alone.
function picture.place(id, x, y, cell, lift) end

---Erases one picture, or all from `first` to `last`.
---@param first integer
---@param last? integer
function picture.erase(first, last) end

---A copy of a picture's present values; nil if it is not shown.
---@param id integer
---@return rm.PictureState?
function picture.get(id) end

---The size of an image, in pixels.
---@param name string
---@return integer width
---@return integer height
function picture.size(name) end

---@class rm.SheetOptions
---@field columns? integer 4 by default: down, left, right and up.
---@field rows? integer 3 by default: standing, left foot and right foot.
---@field charset? boolean It has the layout of RPG Maker's CharSets, at any size.
---@field transparent? boolean False shows palette index 0 as a colour.

---Declares how an image is cut into cells, for every picture and event that uses it.
---@param name string
---@param options? rm.SheetOptions
function picture.sheet(name, options) end

---Effects on the whole screen.
screen = {}

---@class rm.FadeOptions
---@field style? "fade"|"blocks"|"blinds"|"doors"|"iris"|"mosaic"|rm.Wipe
---@field color? integer 0xRRGGBB; black by default.
---@field easing? rm.Easing
---@field wait? boolean True by default, unless it takes 0 frames.

---Hides all but the windows, until `screen.fade_in`.
---@async
---@param frames? integer 35 by default.
---@param options? rm.FadeOptions
function screen.fade_out(frames, options) end

---Shows the screen again, by default in the style and colour that hid it.
---@async
---@param frames? integer 35 by default.
---@param options? rm.FadeOptions
function screen.fade_in(frames, options) end

---Whether the screen is wholly faded out.
---@return boolean
function screen.is_hidden() end

---Colours the map, the actors and the weather. Each value is 0 to 200, and 100 if left out.
---@param red? integer
---@param green? integer
---@param blue? integer
---@param saturation? integer
---@param frames? integer 0, the default, is at once.
---@param options? { easing?: rm.Easing, wait?: boolean }
function screen.tint(red, green, blue, saturation, frames, options) end

---Darkens or lightens what `screen.tint` colours, on top of the tint.
---@param percent integer 0 to 200; 100 leaves it as it is.
---@param frames? integer 0, the default, is at once.
function screen.brightness(percent, frames) end

---Lays a colour over the screen, which then fades. `strength` is 0 to 100, the default.
---@param color? integer 0xRRGGBB; white by default.
---@param frames? integer 12 by default; 0 ends a flash that loops.
---@param options? { strength?: integer, loop?: boolean, easing?: rm.Easing, wait?: boolean }
function screen.flash(color, frames, options) end

---Shakes the screen by 1 + 2 x `strength` pixels each way. `speed` is 1 to 9, and 5 by default.
---@param strength integer 1 to 9; 0 stops it.
---@param frames? integer 30 by default.
---@param options? { speed?: integer, axis?: "x"|"y"|"both", loop?: boolean, wait?: boolean }
function screen.shake(strength, frames, options) end

---@param kind "none"|"rain"|"snow"|"fog"|"sand"
---@param strength? integer 1 to 3; 2 by default.
function screen.weather(kind, strength) end

---Countdowns, by ids from 1 to 8. A pause holds them.
timer = {}

---@class rm.TimerOptions
---@field visible? boolean True by default: it shows at the top of the screen while it runs.
---@field variable? integer|string Follows the seconds left.
---@field switch? integer|string Turned off now, and on when the time is up.

---@param id integer
---@param seconds number Up to 100 hours.
---@param options? rm.TimerOptions
function timer.start(id, seconds, options) end

---Changes the time left, and neither starts nor stops the timer.
---@param id integer
---@param seconds number
function timer.set(id, seconds) end

---Holds the timer where it is, and hides it.
---@param id integer
function timer.stop(id) end

---@param id integer
function timer.resume(id) end

---@param id integer
---@return integer seconds Rounded up.
---@return boolean running
function timer.left(id) end
