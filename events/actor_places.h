/* The fields that say where an actor is, and wall correction for scripts. */
#ifndef RMRUN_EVENTS_ACTOR_PLACES_H
#define RMRUN_EVENTS_ACTOR_PLACES_H
#include "events/game.h"

void actor_places_open(lua_State *lua);

#endif
