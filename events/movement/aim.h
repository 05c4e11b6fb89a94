/* Turns a route's "toward", "random" and the like into a way to go. */
#ifndef RMRUN_EVENTS_MOVEMENT_AIM_H
#define RMRUN_EVENTS_MOVEMENT_AIM_H
#include "events/movement/mover.h"

/* -1, 0 or 1 on each axis; 0, 0 to stay. May ask page 2. */
Point aim_way(Game *game, Actor *actor, const Command *command);

#endif
