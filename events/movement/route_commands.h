/* What scripts say to make the hero and events move. */
#ifndef RMRUN_EVENTS_MOVEMENT_ROUTE_COMMANDS_H
#define RMRUN_EVENTS_MOVEMENT_ROUTE_COMMANDS_H
#include "events/game.h"

void route_commands_open(Game *game);

#endif
