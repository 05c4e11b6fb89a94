/* save_game and load_game: when a save is taken, and where it goes. */
#ifndef RMRUN_EVENTS_FLOW_SAVES_H
#define RMRUN_EVENTS_FLOW_SAVES_H
#include <lua.h>

/* Writes now the saves that are waiting for a script to end. For commands that end the game.
 * Raises while the files are being run, when there is no game yet. */
void saves_write_pending(lua_State *lua);

#endif
