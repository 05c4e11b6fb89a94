/* Names the game's keys, and binds them to controls. The player's choice beats project.json's,
 * which beats a script's or the engine's. */
#ifndef RMRUN_EVENTS_FLOW_BINDINGS_H
#define RMRUN_EVENTS_FLOW_BINDINGS_H
#include "events/game.h"

/* Defines the engine's keys and the project's, and binds the commands. */
void bindings_open(Game *game, Error *error);
/* Applies `keys` in project.json, as it is now. */
void bindings_read_project(Game *game, Error *error);

#endif
