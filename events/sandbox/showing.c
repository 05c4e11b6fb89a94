/* Values as text, with no address in it. */
#include "base/arith.h"
#include "events/sandbox/sandbox.h"

enum { SHOWN_FIELDS = 20 };

const char *sandbox_push_text(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    int type = lua_type(lua, index);
    if (type < LUA_TTABLE) {
        return luaL_tolstring(lua, index, nullptr);
    }
    if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) {
        return lua_pushfstring(lua, "%s: #%I", lua_typename(lua, type),
                               (lua_Integer)sandbox_serial(lua, index));
    }
    lua_pop(lua, 1);
    return luaL_tolstring(lua, index, nullptr);
}

const char *sandbox_push_shown(lua_State *lua, int index, int depth)
{
    if (lua_type(lua, index) == LUA_TSTRING) {
        return lua_pushfstring(lua, "\"%s\"", lua_tostring(lua, index));
    }
    if (!lua_istable(lua, index) || depth == 0) {
        return sandbox_push_text(lua, index);
    }
    int count = sandbox_push_keys(lua, index);
    int keys = lua_gettop(lua);
    const char *text = lua_pushliteral(lua, "{");
    for (int i = 1; i <= min_int(count, SHOWN_FIELDS); i++) {
        lua_rawgeti(lua, keys, i);
        const char *label = lua_tointeger(lua, -1) == i
                                ? ""
                                : lua_pushfstring(lua, "%s = ", sandbox_push_text(lua, -1));
        lua_rawgeti(lua, keys, i);
        lua_rawget(lua, index);
        text = lua_pushfstring(lua, "%s%s %s%s", text, i > 1 ? "," : "", label,
                               sandbox_push_shown(lua, lua_gettop(lua), depth - 1));
        lua_replace(lua, keys + 1);
        lua_settop(lua, keys + 1);
    }
    return lua_pushfstring(lua, "%s%s }", text, count > SHOWN_FIELDS ? ", ..." : "");
}
