/* `spawn`: adds an event that the map's file does not have. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_SPAWN_H
#define RMRUN_EVENTS_MAP_EVENTS_SPAWN_H
#include "events/game.h"

int event_spawn(lua_State *lua);

#endif
