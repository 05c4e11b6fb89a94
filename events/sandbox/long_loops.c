/* Library functions whose loops in C the count hook cannot see. Each is charged for its work, then
 * goes on to Lua's own function, which is upvalue 1. */
#include <lualib.h>

#include "events/game.h"
#include "events/sandbox/sandbox.h"

enum { BYTES_PER_INSTRUCTION = 16 };

static int charge_and_go_on(lua_State *lua, double work)
{
    if (work > 1) {
        task_charge(lua, work < INT32_MAX ? (int64_t)work : INT32_MAX);
    }
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static double length_of_list(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    /* A __len could tell us one length and Lua's own function another. */
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL) {
        luaL_argerror(lua, 1, "a list with __len is not supported here");
    }
    return (double)lua_rawlen(lua, 1);
}

static int command_rep(lua_State *lua)
{
    size_t size;
    luaL_checklstring(lua, 1, &size);
    if ((double)size * (double)luaL_checkinteger(lua, 2) > (double)LIMIT_LUA_MIB * MEBIBYTE) {
        return luaL_error(lua, "this text would pass the limit of %d MiB of Lua memory",
                          LIMIT_LUA_MIB);
    }
    return charge_and_go_on(lua, (double)luaL_checkinteger(lua, 2) / BYTES_PER_INSTRUCTION);
}

static int command_move(lua_State *lua)
{
    return charge_and_go_on(lua,
                            (double)luaL_checkinteger(lua, 3) - (double)luaL_checkinteger(lua, 2));
}

static int command_insert(lua_State *lua)
{
    return charge_and_go_on(lua, lua_gettop(lua) == 3
                                     ? (length_of_list(lua) - (double)luaL_checkinteger(lua, 2)) / 2
                                     : 0);
}

static int command_remove(lua_State *lua)
{
    return charge_and_go_on(lua,
                            lua_isnoneornil(lua, 2)
                                ? 0
                                : (length_of_list(lua) - (double)luaL_checkinteger(lua, 2)) / 2);
}

static int command_concat(lua_State *lua)
{
    double last = lua_isnoneornil(lua, 4) ? length_of_list(lua) : (double)luaL_checkinteger(lua, 4);
    return charge_and_go_on(lua, last - (double)luaL_optinteger(lua, 3, 1));
}

static int command_unpack(lua_State *lua)
{
    double last = lua_isnoneornil(lua, 3) ? length_of_list(lua) : (double)luaL_checkinteger(lua, 3);
    return charge_and_go_on(lua, (last - (double)luaL_optinteger(lua, 2, 1)) / 2);
}

static int command_on_text(lua_State *lua)
{
    return charge_and_go_on(lua, lua_type(lua, 1) == LUA_TSTRING
                                     ? (double)lua_rawlen(lua, 1) / BYTES_PER_INSTRUCTION
                                     : 0);
}

void sandbox_mend_long_loops(lua_State *lua)
{
    static const struct {
        const char *library;
        luaL_Reg function;
    } charged[] = {
        {LUA_STRLIBNAME, {"rep", command_rep}},
        {LUA_TABLIBNAME, {"move", command_move}},
        {LUA_TABLIBNAME, {"insert", command_insert}},
        {LUA_TABLIBNAME, {"remove", command_remove}},
        {LUA_TABLIBNAME, {"concat", command_concat}},
        {LUA_TABLIBNAME, {"unpack", command_unpack}},
        {LUA_UTF8LIBNAME, {"len", command_on_text}},
        {LUA_UTF8LIBNAME, {"offset", command_on_text}},
        {LUA_GNAME, {"tonumber", command_on_text}},
    };
    for (int i = 0; i < COUNT_OF(charged); i++) {
        lua_getglobal(lua, charged[i].library);
        lua_getfield(lua, -1, charged[i].function.name);
        lua_pushcclosure(lua, charged[i].function.func, 1);
        lua_setfield(lua, -2, charged[i].function.name);
        lua_pop(lua, 1);
    }
}
