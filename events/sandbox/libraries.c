/* Which of Lua's libraries scripts get, and the small functions that are replaced in them. */
#include <lualib.h>
#include <string.h>

#include "events/args.h"
#include "events/game.h"
#include "events/sandbox/sandbox.h"

enum { ROOMY_GLOBALS = 1024 };

static int command_tostring(lua_State *lua)
{
    luaL_checkany(lua, 1);
    sandbox_push_text(lua, 1);
    return 1;
}

static int command_print(lua_State *lua)
{
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) {
            luaL_addchar(&line, '\t');
        }
        sandbox_push_text(lua, i);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    const Reporter *reporter = &game_of(lua)->library->reporter;
    reporter->report(reporter->context, SEVERITY_PRINT, lua_tostring(lua, -1));
    return 0;
}

/* Upvalue 1 is Lua's own string.format. */
static int command_format(lua_State *lua)
{
    size_t size;
    const char *format = luaL_checklstring(lua, 1, &size);
    const char *end = format + size;
    int argument = 1;
    for (const char *at = memchr(format, '%', size); at;
         at = at < end ? memchr(at + 1, '%', (size_t)(end - at - 1)) : nullptr) {
        at += 1 + strspn(at + 1, "-+ #0123456789.");
        if (*at == 'p') {
            return luaL_error(lua, "%%p is left out, because addresses differ from run to run");
        }
        if (*at != '%' && ++argument <= lua_gettop(lua) && *at == 's') {
            sandbox_push_text(lua, argument);
            lua_replace(lua, argument);
        }
    }
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int command_random(lua_State *lua)
{
    Random *random = &game_of(lua)->random;
    if (lua_isnone(lua, 1)) {
        lua_pushnumber(lua, (double)(random_next(random) >> 11) * 0x1p-53);
        return 1;
    }
    int one = args_int(lua, 1, INT32_MIN, INT32_MAX);
    int other = args_int_or(lua, 2, 1, INT32_MIN, INT32_MAX);
    lua_pushinteger(lua, random_between(random, min_int(one, other), max_int(one, other)));
    return 1;
}

static int command_randomseed(lua_State *lua)
{
    game_of(lua)->random.state = (uint64_t)luaL_checkinteger(lua, 1);
    return 0;
}

/* Index 1 holds xpcall's handler or nil, and `depth` is the depth of calls to go back to. */
static int finish_pcall(lua_State *lua, int status, lua_KContext depth)
{
    Task *task = game_of(lua)->tasks.current;
    bool succeeded = status == LUA_OK || status == LUA_YIELD;
    if (!succeeded && task->doomed) {
        return lua_error(lua);
    }
    task->call_depth = (int)depth;
    luaL_checkstack(lua, 2, nullptr);
    /* The handler runs after the stack has unwound, where the hook can reach it. */
    if (!succeeded && !lua_isnil(lua, 1) && lua_pcall(lua, 1, 1, 0) != LUA_OK && task->doomed) {
        return lua_error(lua);
    }
    if (lua_gettop(lua) > 1 || succeeded) {
        lua_remove(lua, 1);
    }
    lua_pushboolean(lua, succeeded);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

static int protected_call(lua_State *lua)
{
    lua_KContext depth = game_of(lua)->tasks.current->call_depth;
    return finish_pcall(
        lua, lua_pcallk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0, depth, finish_pcall), depth);
}

static int command_pcall(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lua_pushnil(lua);
    lua_insert(lua, 1);
    return protected_call(lua);
}

static int command_xpcall(lua_State *lua)
{
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_insert(lua, 1);
    lua_remove(lua, 3);
    return protected_call(lua);
}

static void mend_strings(lua_State *lua)
{
    lua_getglobal(lua, LUA_STRLIBNAME);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dump");
    lua_getfield(lua, -1, "format");
    lua_pushcclosure(lua, command_format, 1);
    lua_setfield(lua, -2, "format");
    lua_pop(lua, 1);
}

void sandbox_open_libraries(lua_State *lua)
{
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                         {LUA_STRLIBNAME, luaopen_string},
                                         {LUA_TABLIBNAME, luaopen_table},
                                         {LUA_MATHLIBNAME, luaopen_math},
                                         {LUA_UTF8LIBNAME, luaopen_utf8}};
    static const char *const left_out[] = {"dofile", "loadfile", "load", "collectgarbage", "warn"};
    static const luaL_Reg globals[] = {{"tostring", command_tostring}, {"print", command_print},
                                       {"pcall", command_pcall},       {"xpcall", command_xpcall},
                                       {"random", command_random},     {nullptr, nullptr}};
    static const luaL_Reg math[] = {
        {"random", command_random}, {"randomseed", command_randomseed}, {nullptr, nullptr}};
    /* Roomy, so that names seldom collide: each use of `V` or a command looks one up. */
    lua_createtable(lua, 0, ROOMY_GLOBALS);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    for (int i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
        lua_pop(lua, 1);
    }
    for (int i = 0; i < COUNT_OF(left_out); i++) {
        lua_pushnil(lua);
        lua_setglobal(lua, left_out[i]);
    }
    args_register(lua, nullptr, globals);
    args_register(lua, LUA_MATHLIBNAME, math);
    mend_strings(lua);
    sandbox_mend_order(lua);
    sandbox_mend_metatables(lua);
    sandbox_mend_long_loops(lua);
    sandbox_mend_patterns(lua);
}
