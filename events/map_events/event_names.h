/* Finds events by name. A map that is never searched pays nothing for it. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_EVENT_NAMES_H
#define RMRUN_EVENTS_MAP_EVENTS_EVENT_NAMES_H
#include "events/game.h"

/* Null if the map has none such. Of namesakes, the one with the lowest id. */
Event *event_by_name(Game *game, const char *name);
void event_names_add(Game *game, Event *event);
void event_names_remove(Game *game, Event *event);
void event_names_forget(Game *game);

#endif
