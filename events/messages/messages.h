/* The message window, which scripts take in turn.
 *
 * A dialog is a Lua userdata on the stack of the script that made it, so whatever ends that script
 * frees it. The script asks after it each frame; when it stops asking, the window closes. */
#ifndef RMRUN_EVENTS_MESSAGES_MESSAGES_H
#define RMRUN_EVENTS_MESSAGES_MESSAGES_H
#include "events/game.h"
#include "pictures/text/dialog.h"

/* `return messages_show(lua)` waits for the window, then for the dialog on top of the stack, and
 * returns the player's answer. */
int messages_show(lua_State *lua);
/* The running script's own message, if the player has only just dismissed it; or null. */
const Dialog *messages_just_read(const Game *game);
/* The dialog that the player is dealing with, or null. */
const Dialog *messages_current(const Game *game);

/* The style of dialogs that do not give their own. */
DialogStyle *messages_default_style(Game *game);
/* Ends with null. */
extern const char *const placement_names[];

/* Binds the commands. */
void message_commands_open(lua_State *lua);
/* Closes the world's window at once. Its script, if it ever goes on, opens it again. */
void messages_put_away(Game *game);

#endif
