/* `self.state`: an event's own switches, numbers and texts. They outlast the map, and are saved.
 *
 * Scripts hold a userdata, so that a write can change the event's page. The values are in a table
 * behind it. All are filed by map and key, except those of events that have no key. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_STATE_H
#define RMRUN_EVENTS_MAP_EVENTS_STATE_H
#include "events/condition.h"

void state_open(Game *game);
void state_reset(Game *game);
/* Gives an event that has just appeared the state that it had before, if any. */
void state_attach(Game *game, Event *event);
void state_detach(Game *game, Event *event);
/* Pushes what scripts hold. */
void state_push(lua_State *lua, Actor *actor);
/* Pushes the table of values, or nil if the event has never had any. */
void state_push_values(lua_State *lua, const Event *event);
/* Raises unless the table at `index` holds only what state may. */
void state_check_values(lua_State *lua, int index);
bool state_satisfies(Game *game, const Event *event, const Condition *condition);

/* Pushes a copy of what each filed state holds. Popping it writes those values back. */
void state_push_copies(lua_State *lua);
void state_pop_copies(Game *game);

void state_save(Game *game, cJSON *saved);
void state_load(Game *game, Json saved);

#endif
