/* Height and terrain kinds, for the hero's scripts and for machines alike. */
#ifndef RMRUN_EVENTS_KIT_HEIGHT_H
#define RMRUN_EVENTS_KIT_HEIGHT_H
#include "events/game.h"
#include "maps/relief.h"

enum { VAR_GRAVITY = 300, SWITCH_SIDE_VIEW = 300 };

typedef struct Height {
    Relief relief;
} Height;

/* Also moves the actor's shadow to the floor. */
Footing height_footing(const Game *game, Actor *actor);
/* Null on plain ground, in the air, and on top of another actor. */
const TerrainKind *height_ground(const Game *game, Actor *actor);
void height_set(Game *game, Actor *actor, int z);
/* Sets the two fields that let an actor be stood on. */
void height_set_top(Game *game, Actor *actor, int height, bool platform);

#endif
