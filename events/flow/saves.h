/* save_game and load_game: when a save is taken, and where it goes. */
#ifndef RMRUN_EVENTS_FLOW_SAVES_H
#define RMRUN_EVENTS_FLOW_SAVES_H
#include "events/game.h"

/* Writes the save now, or else makes sure that it can be written, and queues it. At the index
 * `done` is nil, or a function for the foreground to run once the save is on disk. */
void saves_write(lua_State *lua, const char *file, int done, Error *error);
/* Writes now the saves that are waiting for a script to end. For commands that end the game.
 * Raises while the files are being run, when there is no game yet. */
void saves_write_pending(lua_State *lua);
bool saves_are_waiting(const Game *game);
/* If that file is waiting, it will not be written. */
void saves_cancel(lua_State *lua, const char *file);
void saves_forget_pending(lua_State *lua);

bool saves_check_slot_name(const char *name, Error *error);
/* The name under which the save that `file` has replaced is kept. */
Path saves_previous_of(const char *file);
/* Counts toward the hard limit, which ends a loop of these commands, but not toward the budget: a
 * script that paused just after save_game would be saved half done. */
void saves_charge(lua_State *lua, int instructions, size_t bytes);

#endif
