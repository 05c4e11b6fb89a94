/* What stands on an actor, and goes along when it moves: the hero, and other machines. */
#ifndef RMRUN_EVENTS_KIT_RIDERS_H
#define RMRUN_EVENTS_KIT_RIDERS_H
#include "events/game.h"

enum { MAX_RIDERS = 32 };

typedef struct Riders {
    const Game *game;
    const Actor *lift;
    Actor *actors[MAX_RIDERS];
    int count;
} Riders;

void riders_find(const Game *game, const Actor *lift, Riders *riders);
/* Walls stop them. */
void riders_carry(Game *game, const Riders *riders, Point move, int rise);

#endif
