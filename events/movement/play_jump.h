/* A route's jumps, which only need room to land. */
#ifndef RMRUN_EVENTS_MOVEMENT_PLAY_JUMP_H
#define RMRUN_EVENTS_MOVEMENT_PLAY_JUMP_H
#include "events/movement/player.h"

void play_jump_begin(const Player *player);
void play_jump_continue(const Player *player);
/* Where the jump under way began or will end, whichever is nearer to `centre`. */
Point play_jump_nearer_end(const Mover *mover, Point centre);

#endif
