/* Puts back what event_saves.h kept. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_EVENT_LOADS_H
#define RMRUN_EVENTS_MAP_EVENTS_EVENT_LOADS_H
#include "events/game.h"

void event_loads_read(Game *game, Json saved);

#endif
