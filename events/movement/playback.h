/* Carries out an actor's route, one frame at a time. */
#ifndef RMRUN_EVENTS_MOVEMENT_PLAYBACK_H
#define RMRUN_EVENTS_MOVEMENT_PLAYBACK_H
#include "events/movement/mover.h"

void playback_tick(Game *game, Actor *actor, Mover *mover);

#endif
