/* How a save refers to the actors of its map, whose ids do not last: the hero by 0, one of the
 * map's own events by a key, and a spawned one by its place in the save's list, from 1. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_EVENT_LABELS_H
#define RMRUN_EVENTS_MAP_EVENTS_EVENT_LABELS_H
#include "events/game.h"

/* Pushes a table from labels to ids, or the reverse, that holds the hero's. Returns its index. */
int event_labels_push_table(lua_State *lua);
/* Pushes the keys of the map's own events, in their order. One with no name goes by where it
 * starts, and by how many such start there. */
void event_labels_push_keys(lua_State *lua, const Map *map);

#endif
