/* A route's `walk_to`, and chasing: plans a path, and steps from corner to corner. */
#ifndef RMRUN_EVENTS_MOVEMENT_PLAY_WALK_H
#define RMRUN_EVENTS_MOVEMENT_PLAY_WALK_H
#include "events/movement/player.h"

void play_walk_begin(const Player *player);

#endif
