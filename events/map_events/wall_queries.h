/* Page 2, and the commands that ask what is on a tile. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_WALL_QUERIES_H
#define RMRUN_EVENTS_MAP_EVENTS_WALL_QUERIES_H
#include "events/game.h"

void wall_queries_open(Game *game);

#endif
