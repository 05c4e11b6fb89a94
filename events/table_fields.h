/* Sets a field of the table on top of the stack, for tables that commands hand to scripts. */
#ifndef RMRUN_EVENTS_TABLE_FIELDS_H
#define RMRUN_EVENTS_TABLE_FIELDS_H

#include "events/json_value.h"

static inline void put_int(lua_State *lua, const char *key, int value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

static inline void put_bool(lua_State *lua, const char *key, bool value)
{
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, key);
}

/* Null leaves it nil. */
static inline void put_text(lua_State *lua, const char *key, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

/* Pushes an empty table for null, so that scripts can index the result without a test. */
static inline void push_properties(lua_State *lua, const cJSON *properties)
{
    if (cJSON_IsObject(properties)) {
        json_value_push(lua, properties);
    } else {
        lua_newtable(lua);
    }
}

#endif
