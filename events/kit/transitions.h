/* Changes of state, and the scripts that go with them. `lua` is the thread that is running. */
#ifndef RMRUN_EVENTS_KIT_TRANSITIONS_H
#define RMRUN_EVENTS_KIT_TRANSITIONS_H
#include "events/kit/machine.h"

/* Something that happened to a machine. */
typedef struct Occasion {
    Cue cue;
    const char *name;
    HitFlags flags;
    /* Optional: pushes the one value that guards and actions get after `self`. */
    void (*push_detail)(lua_State *lua, const void *context);
    const void *context;
} Occasion;

/* Changes state without running `enter`. */
void machine_set_state(Game *game, Machine *machine, const State *state, const Clip *via);
void machine_become(lua_State *lua, Machine *machine, const State *state, const Clip *via);
/* Runs the first state's `enter`, unless that is done. */
void machine_begin(lua_State *lua, Machine *machine);
/* Takes the first transition that waits for this and whose guard agrees; false if there is none. */
bool machine_tell(lua_State *lua, Machine *machine, Occasion occasion);

#endif
