/* Brings changed scripts and maps into a running game. Call these between frames. */
#ifndef RMRUN_EVENTS_LIVE_RELOAD_H
#define RMRUN_EVENTS_LIVE_RELOAD_H
#include "events/game.h"

/* Runs every script file again. Variables, switches and `data` stay as they were, and scripts that
 * are waiting go on in their old code. On failure the game is exactly as it was. */
bool reload_scripts(Game *game, Error *error);
/* Enters `map`, a newer reading of the current one, with everything as a save would keep it. */
bool reload_map(Game *game, const Map *map, Error *error);

#endif
