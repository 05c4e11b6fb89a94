/* The fields of a handle that play has changed, as a save keeps them. The caller owns the result.
 * What a route or a machine has changed may be meant for a moment only, and is left out. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_CHANGED_FIELDS_H
#define RMRUN_EVENTS_MAP_EVENTS_CHANGED_FIELDS_H
#include "events/game.h"

cJSON *changed_fields_of_event(const Game *game, const Event *event);
/* Less those that are variables. */
cJSON *changed_fields_of_hero(const Game *game);

#endif
