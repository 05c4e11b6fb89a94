/* Speaking to an event: which one is faced, and how it turns to answer. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_INTERACTION_H
#define RMRUN_EVENTS_MAP_EVENTS_INTERACTION_H
#include "events/game.h"

void interaction_open(Game *game);

#endif
