/* What stands on an actor, and goes along when it moves: the hero, and other machines. */
#ifndef RMRUN_EVENTS_KIT_RIDERS_H
#define RMRUN_EVENTS_KIT_RIDERS_H
#include "events/game.h"
#include "maps/relief.h"

enum { MAX_RIDERS = 32 };

typedef struct Riders {
    const Game *game;
    const Actor *lift;
    Actor *actors[MAX_RIDERS];
    int count;
    Point from; /* Where the lift was, plus how far they have already been moved. */
    int from_z;
} Riders;

static inline bool riders_may_board(const World *world, const Actor *lift)
{
    return actor_bears(lift) || (lift->solid && lift->id != HERO_ID && relief_is_side_view(world));
}

/* Call these two around a move of the lift by about `move`. Walls stop the riders. */
void riders_board(Game *game, const Actor *lift, Point move, Riders *riders);
void riders_follow(Game *game, const Riders *riders);

#endif
