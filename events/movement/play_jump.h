/* A route's jumps, which only need room to land. */
#ifndef RMRUN_EVENTS_MOVEMENT_PLAY_JUMP_H
#define RMRUN_EVENTS_MOVEMENT_PLAY_JUMP_H
#include "events/movement/player.h"

void play_jump_begin(const Player *player);
void play_jump_continue(const Player *player);
/* Where the actor is, unless it is in a jump, which may be over a wall: then its nearer end. */
Point play_jump_resting_place(const Mover *mover, const Actor *actor);

#endif
