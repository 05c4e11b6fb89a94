/* Hands JSON to scripts. */
#ifndef RMRUN_EVENTS_JSON_VALUE_H
#define RMRUN_EVENTS_JSON_VALUE_H
#include <cJSON.h>
#include <lua.h>

/* Pushes a copy. Whole numbers become integers; null and NULL become nil. */
void json_value_push(lua_State *lua, const cJSON *value);

#endif
