#include "events/json_value.h"

#include <lauxlib.h>
#include <math.h>

static void push_container(lua_State *lua, const cJSON *container)
{
    lua_newtable(lua);
    lua_Integer place = 0;
    for (const cJSON *item = container->child; item; item = item->next) {
        json_value_push(lua, item);
        if (cJSON_IsObject(container)) {
            lua_setfield(lua, -2, item->string);
        } else {
            lua_rawseti(lua, -2, ++place);
        }
    }
}

void json_value_push(lua_State *lua, const cJSON *value)
{
    luaL_checkstack(lua, 3, "JSON nested too deeply");
    lua_Integer whole;
    if (!value || cJSON_IsNull(value)) {
        lua_pushnil(lua);
    } else if (cJSON_IsBool(value)) {
        lua_pushboolean(lua, cJSON_IsTrue(value));
    } else if (cJSON_IsString(value)) {
        lua_pushstring(lua, value->valuestring);
    } else if (!cJSON_IsNumber(value)) {
        push_container(lua, value);
    } else if (floor(value->valuedouble) == value->valuedouble &&
               lua_numbertointeger(value->valuedouble, &whole)) {
        lua_pushinteger(lua, whole);
    } else {
        lua_pushnumber(lua, value->valuedouble);
    }
}
