---@meta
-- # The action kit

---A list of frames. Its other fields are the defaults of each frame.
---@class rm.Animation: rm.Part
---@field [integer] integer|string|rm.Frame A cell, a name from the machine's `frames`, or a table.
---@field time? integer How long each frame lasts; 8 by default.
---@field loop? boolean If false, it stays on its last frame.

---One sprite, or a list of parts from back to front, whose defaults are its other fields.
---@class rm.Frame: rm.Part
---@field [integer] rm.Part
---@field name? string
---@field time? integer

---@class rm.Part
---@field picture? string The event's own by default.
---@field cell? integer
---@field row? integer Instead of `cell`, on a sheet whose four columns are the directions.
---@field x? integer Pixels, from -64 to 64.
---@field y? integer
---@field mirrored? boolean

---A box that strikes, or can be struck, or both. Lengths are in subpixels.
---@class rm.Area
---@field strikes? string|string[] Flags.
---@field takes? string|string[] The flags that can strike it.
---@field group? string It only meets areas of the same group, except by a shared flag.
---@field size? integer|integer[] Half its side, or half of each. The actor's own by default.
---@field x? integer From the actor's centre.
---@field y? integer
---@field ahead? integer The way the actor faces. The area then turns, `size` being for "down".
---@field z? integer Of its underside, above the actor's `z`.
---@field height? integer 1,000 by default.
---@field during? string It only counts while the frame of that name shows.

---What one side learns of a contact: the other side, as it was before either of them reacted.
---@class rm.Hit
---@field other rm.Actor It may have been erased since.
---@field data table The other's, even so.
---@field x integer The other's offset from this one.
---@field y integer
---@field z integer
---@field speed_x integer
---@field speed_y integer
---@field weight integer
---@field flags table<string, true> Those that met.
---@field first boolean False if they also met in the frame before.

---@alias rm.Cue
---| "hit" One of its areas is struck. Scripts are given the rm.Hit.
---| "strike" One of its areas strikes. The same.
---| "wall" Its move is blocked. Scripts are given the solid actor, if it was one.
---| "landing" A fall ends, or bounces.
---| "stop" Its speed has run out.
---| "terrain" It stands on another kind of terrain.
---| "timer" Every `time` frames since the state began.
---| "done" The state's animation has played through.
---| "frame" The animation moves on to a named frame.
---| "near" Each frame in which the hero is within `distance`.
---| "far" Each frame in which he is not.
---| "signal" A script calls `signal`. Scripts are given its value.
---| "orphaned" What it follows is gone.
---| "placed" For the hero's machine: a start, a load or a transfer has put him somewhere.

---@class rm.Transition
---@field on rm.Cue
---@field flag? string|string[] For "hit" and "strike": any one of these.
---@field name? string For "signal", "frame" and "terrain".
---@field time? integer For "timer".
---@field distance? integer For "near" and "far", in subpixels.
---@field guard? fun(self: rm.Actor, detail: any): any It is only taken if this returns true.
---@field action? fun(self: rm.Actor, detail: any) Runs before the state changes.
---@field to? string The next state. Without it, the state goes on.
---@field via? rm.Animation Plays once, before that state's own animation.

---A list of transitions, with these fields. `false` turns off a controller of the machine's.
---@class rm.MachineState
---@field [integer] rm.Transition
---@field enter? fun(self: rm.Actor)
---@field animation? rm.Animation Without one, the event shows its picture as any other does.
---@field areas? rm.Area[]
---@field wander? boolean|{speed?: integer, time?: integer} 50 and 60 by default.
---@field chase? boolean|{speed?: integer, dead_zone?: integer} A negative speed flees.
---@field roll? boolean|{friction?: integer, bounce?: integer} `bounce` is in per cent.
---@field follow? boolean|{speed?: integer, dead_zone?: integer} With no speed, at once.
---@field fall? boolean|{gravity?: integer, bounce?: integer}
---@field size? integer|integer[] Half its box's side, or half its width and height.
---@field solid? boolean False by default, unless the event's page says `solid = true`.
---@field height? integer If it is solid, it can be jumped over and stood on.
---@field platform? boolean It can be stood on although it is not solid.
---@field level? "below"|"same"|"above"
---@field through? boolean Nothing stops it.
---@field bold? boolean It enters hazards and ledges. True by default with `roll`.
---@field in_scenes? boolean It goes on while the game is busy.

---Its own transitions and state fields apply to every state.
---@class rm.Machine: rm.MachineState
---@field states table<string, rm.MachineState>
---@field start? string Needed if there are several states.
---@field picture? string For events whose page has none.
---@field frames? table<string, integer|rm.Frame> Named frames.
---@field weight? integer 10 by default.
---@field data? table Each event gets its own shallow copy.

---Declares a state machine, or replaces a stock one. Use it at a file's top level.
---@param name string
---@param declaration rm.Machine
function machine(name, declaration) end

---Makes these flags hold across groups of areas.
---@param ... string
function shared_flags(...) end

---@class rm.TerrainKind
---@field name? string What `ground` and "terrain" transitions call it.
---@field speed? integer Of walking, in per cent.
---@field grip? integer The most that a speed changes in a frame.
---@field current_x? integer Subpixels a frame.
---@field current_y? integer
---@field hazard? boolean A wall to every event that is not `bold`.
---@field height? integer A wall to what is lower, and a floor to the rest. Subpixels.
---@field ledge? rm.Direction The one way in which it can be crossed.
---@field platform? boolean In a side view, it only stops what comes from above.

---Says what a terrain is like. Use it at a file's top level.
---@param terrain integer From 0 to 255.
---@param kind? rm.TerrainKind Nil makes it a plain floor or wall again.
function terrain_kind(terrain, kind) end

---Says whether a zone's floor blocks a mover who is more than a step below it. The kit turns this
---on; without it the hero could never get up there. Use it at a file's top level.
---@param solid boolean
function solid_floors(solid) end

---@class rm.Page
---@field machine? string The state machine that runs while this page is active.

---@class rm.Actor
---@field z integer Subpixels above the map.
---@field height integer If it is solid and this is not 0, it can be jumped over and stood on.
---@field speed_x integer Subpixels a frame. An event needs a machine to have a speed.
---@field speed_y integer
---@field speed_z integer
---@field ground? string The name of the kind of terrain that it stands on. Read-only.
---@field ledge? integer The direction of a ledge that its box is on. Read-only.
---@field machine? string The name of its machine. Setting it starts one afresh.
---@field mode? string The name of its machine's state. Read-only.
---@field frame? string The name of the frame that shows. Read-only.
---@field data? table Its machine's values.
---@field weight integer Its machine's.
---@field holder? rm.Actor What it is attached to. Read-only.

---Changes its machine's state, and runs that state's `enter`.
---@param state string
function Actor:become(state) end

---Tells its machine something, at once.
---@param name string
---@param value? any
---@return boolean taken False if no transition took it, or there is no machine.
function Actor:signal(name, value) end

---Says what it follows while its state has `follow`, and at what offset in subpixels.
---@param holder? rm.Actor Nil detaches it.
---@param x? integer
---@param y? integer
---@param z? integer
function Actor:attach(holder, x, y, z) end

---Gives it a speed of that length, in the direction of `x`, `y`.
---@param x number
---@param y number
---@param speed integer
function Actor:launch(x, y, speed) end

---Sets its speed to what the ground makes of this wish.
---@param speed_x number
---@param speed_y number
function Actor:steer(speed_x, speed_y) end

---The floor under it and the roof over it, by zones, terrain and other actors.
---@return integer floor
---@return integer roof
---@return rm.Actor? support The actor whose top the floor is.
function Actor:footing() end

---The solid actor that a step forward would run into.
---@param reach? integer Subpixels; 1 by default.
---@return rm.Actor?
function Actor:obstacle(reach) end
