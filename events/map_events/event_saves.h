/* What a save keeps of the current map's events: only what differs from the map's file, so that an
 * update of the game can still move or restyle the rest. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_EVENT_SAVES_H
#define RMRUN_EVENTS_MAP_EVENTS_EVENT_SAVES_H
#include "events/game.h"

void event_saves_write(Game *game, cJSON *saved);

#endif
