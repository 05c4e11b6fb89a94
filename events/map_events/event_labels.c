#include "events/map_events/event_labels.h"

void event_labels_push_keys(lua_State *lua, const Map *map)
{
    lua_createtable(lua, map->event_count, 0);
    lua_newtable(lua);
    int counts = lua_gettop(lua);
    for (int i = 0; i < map->event_count; i++, lua_settop(lua, counts)) {
        const MapEvent *source = &map->events[i];
        if (source->key) {
            lua_pushstring(lua, source->key);
        } else {
            const char *start = lua_pushfstring(lua, "@%d,%d", source->box.left, source->box.top);
            lua_getfield(lua, counts, start);
            int count = (int)lua_tointeger(lua, -1) + 1;
            lua_pushinteger(lua, count);
            lua_setfield(lua, counts, start);
            lua_pushfstring(lua, "%s#%d", start, count);
        }
        lua_rawseti(lua, counts - 1, i + 1);
    }
    lua_pop(lua, 1);
}

int event_labels_push_table(lua_State *lua)
{
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    lua_newtable(lua);
    lua_pushinteger(lua, HERO_ID);
    lua_rawseti(lua, -2, HERO_ID);
    return lua_gettop(lua);
}
