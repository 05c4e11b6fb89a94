/* Reads a state: its box, its areas, its controllers and its transitions. */
#ifndef RMRUN_EVENTS_KIT_READ_STATE_H
#define RMRUN_EVENTS_KIT_READ_STATE_H
#include "events/kit/blueprint.h"

/* Fills in all but the name. A state takes from `machine` whatever it leaves unsaid. */
void read_state(lua_State *lua, int table, int machine, const Blueprint *blueprint, State *state);
/* The keys of a state, which a machine may also have. Ends with null. */
extern const char *const state_keys[];

#endif
