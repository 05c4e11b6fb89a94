/* save_game and load_game: when a save is taken, and where it goes. */
#ifndef RMRUN_EVENTS_FLOW_SAVES_H
#define RMRUN_EVENTS_FLOW_SAVES_H
#include "events/game.h"

/* Writes now the saves that are waiting for a script to end. For commands that end the game.
 * Raises while the files are being run, when there is no game yet. */
void saves_write_pending(lua_State *lua);
/* For a player who closes the window on a "Saved!" whose save is still waiting: plays the script to
 * its end, unseen, dismissing its messages. Gives up at a question, or after a minute of game. */
void saves_play_out(Game *game);

#endif
