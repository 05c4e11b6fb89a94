#include "events/json_value.h"

#include <lauxlib.h>
#include <math.h>
#include <string.h>

#include "base/system.h"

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

bool json_value_is_text(lua_State *lua, int index)
{
    size_t size = 0;
    const char *text =
        lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &size) : nullptr;
    size_t ascii = 0;
    while (ascii < size && (signed char)text[ascii] > 0) {
        ascii++;
    }
    return text &&
           (ascii == size || (strlen(text) == size && system_utf8_prefix(text, size) == size));
}
