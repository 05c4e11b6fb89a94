/* What scripts learn from a dialog. */
#ifndef RMRUN_EVENTS_MESSAGES_DIALOG_VALUES_H
#define RMRUN_EVENTS_MESSAGES_DIALOG_VALUES_H
#include <lua.h>

#include "pictures/text/dialog.h"

/* Pushes the answer as it stands, if the dialog has a prompt. Returns how many values that is. */
int dialog_push_answer(lua_State *lua, const Dialog *dialog);
/* `messages.current`. */
int dialog_command_current(lua_State *lua);

#endif
