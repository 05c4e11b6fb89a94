/* Metatables without __gc, __mode or __close.
 *
 * The collector reads __mode whenever it likes, so refusing it in setmetatable is not enough: a
 * script could add it afterwards. Lua is therefore given a shadow, a copy of the harmless fields,
 * which scripts never see. */
#include "events/args.h"
#include "events/game.h"
#include "events/sandbox/sandbox.h"

#define SHADOWS "rmrun.shadows"

static const char *const copied[] = {"__add", "__sub",  "__mul",      "__div",  "__mod",  "__pow",
                                     "__unm", "__idiv", "__band",     "__bor",  "__bxor", "__shl",
                                     "__shr", "__bnot", "__concat",   "__len",  "__eq",   "__lt",
                                     "__le",  "__call", "__tostring", "__pairs"};
static const char *const refused[] = {"__gc", "__mode", "__close"};

static int return_results(lua_State *, int, lua_KContext results)
{
    return (int)results;
}

/* Upvalue 1 is the script's metatable, which may have gained the field since setmetatable. */
static int index_late(lua_State *lua)
{
    if (!field_push(lua, lua_upvalueindex(1), "__index")) {
        return 0;
    }
    if (!lua_isfunction(lua, -1)) {
        lua_insert(lua, 2);
        lua_gettable(lua, 2);
        return 1;
    }
    lua_insert(lua, 1);
    lua_callk(lua, 2, 1, 1, return_results);
    return 1;
}

static int new_index_late(lua_State *lua)
{
    if (!field_push(lua, lua_upvalueindex(1), "__newindex")) {
        lua_rawset(lua, 1);
    } else if (lua_isfunction(lua, -1)) {
        lua_insert(lua, 1);
        lua_callk(lua, 3, 0, 0, return_results);
    } else {
        lua_insert(lua, 2);
        lua_settable(lua, 2);
    }
    return 0;
}

static void set_late(lua_State *lua, int metatable, const char *key, lua_CFunction function)
{
    lua_pushvalue(lua, metatable);
    lua_pushcclosure(lua, function, 1);
    lua_setfield(lua, -2, key);
}

static void push_shadow(lua_State *lua, int metatable)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, SHADOWS);
    lua_pushvalue(lua, metatable);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, metatable);
        lua_setfield(lua, -2, "__metatable");
        set_late(lua, metatable, "__index", index_late);
        set_late(lua, metatable, "__newindex", new_index_late);
        lua_pushvalue(lua, metatable);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    for (int i = 0; i < COUNT_OF(copied); i++) {
        if (!field_push(lua, metatable, copied[i])) {
            lua_pushnil(lua);
        }
        lua_setfield(lua, -2, copied[i]);
    }
}

static int command_setmetatable(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_istable(lua, 2), 2, "nil or table");
    lua_settop(lua, 2);
    for (int i = 0; i < COUNT_OF(refused); i++) {
        if (field_push(lua, 2, refused[i])) {
            return luaL_error(lua, "%s is left out, so that every run is the same", refused[i]);
        }
    }
    if (lua_istable(lua, 2)) {
        push_shadow(lua, 2);
    }
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

/* The metatables of strings and of the engine's objects stay out of reach. */
static int command_getmetatable(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (!lua_istable(lua, 1) || luaL_getmetafield(lua, 1, "__metatable") == LUA_TNIL) {
        lua_pushnil(lua);
    }
    return 1;
}

void sandbox_mend_metatables(lua_State *lua)
{
    static const luaL_Reg globals[] = {{"setmetatable", command_setmetatable},
                                       {"getmetatable", command_getmetatable},
                                       {nullptr, nullptr}};
    args_register(lua, nullptr, globals);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, SHADOWS);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
