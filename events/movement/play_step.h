/* A route's steps: straight walks to a station. */
#ifndef RMRUN_EVENTS_MOVEMENT_PLAY_STEP_H
#define RMRUN_EVENTS_MOVEMENT_PLAY_STEP_H
#include "events/movement/player.h"

void play_step_begin(const Player *player);
/* Begins a straight walk to `target`, unless the mover's range or habits rule it out. */
void play_step_toward(const Player *player, Point target, Point facing);
void play_step_continue(const Player *player);

#endif
