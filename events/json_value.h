/* Between JSON and the values of scripts. */
#ifndef RMRUN_EVENTS_JSON_VALUE_H
#define RMRUN_EVENTS_JSON_VALUE_H
#include <lua.h>

#include "base/json.h"

/* Pushes a copy. Whole numbers become integers; null and null become nil. */
void json_value_push(lua_State *lua, const cJSON *value);
/* Whether the value is a string that JSON can hold: UTF-8, with no NUL. */
bool json_value_is_text(lua_State *lua, int index);

/* For saves: plain data, so that it comes back exactly, whatever its keys, numbers and bytes.
 * Adds the value at `index` to `saved` under `key`, which also names it in errors. Raises if it
 * holds anything but booleans, numbers, strings and tables of those, or is past a limit. */
void json_value_save(lua_State *lua, int index, cJSON *saved, const char *key);
/* Pushes what json_value_save wrote; nil if it is absent. */
void json_value_load(lua_State *lua, Json saved);

#endif
