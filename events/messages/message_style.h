/* The options that every dialog takes. */
#ifndef RMRUN_EVENTS_MESSAGES_MESSAGE_STYLE_H
#define RMRUN_EVENTS_MESSAGES_MESSAGE_STYLE_H
#include <lua.h>

#include "pictures/text/dialog.h"

#define STYLE_KEYS \
    "position", "transparent", "speed", "face", "face_index", "face_side", "face_flip"

/* `style`, changed by the table at `options`, which may be absent. */
DialogStyle message_style_read(lua_State *lua, int options, DialogStyle style);

#endif
