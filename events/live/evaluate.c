#include "events/live/evaluate.h"

#include <string.h>

#include "events/foreground.h"
#include "events/sandbox/sandbox.h"

enum { SHOWN_DEPTH = 3 };

static int print_results(lua_State *lua, int, lua_KContext)
{
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        library_report(game_of(lua)->library, SEVERITY_PRINT, "%s",
                       sandbox_push_shown(lua, i, SHOWN_DEPTH));
        lua_settop(lua, count);
    }
    return 0;
}

static int compile(lua_State *lua, const char *code)
{
    return luaL_loadbufferx(lua, code, strlen(code), "=console", "t");
}

static int compile_and_run(lua_State *lua)
{
    const char *code = lua_tostring(lua, 1);
    if (compile(lua, lua_pushfstring(lua, "return %s", code)) != LUA_OK &&
        compile(lua, code) != LUA_OK) {
        return lua_error(lua);
    }
    lua_replace(lua, 1);
    lua_settop(lua, 1);
    lua_callk(lua, 0, LUA_MULTRET, 0, print_results);
    return print_results(lua, LUA_OK, 0);
}

static void run(Game *game, void *code)
{
    Task task = {};
    lua_pushcfunction(game->lua, compile_and_run);
    lua_pushstring(game->lua, code);
    lua_xmove(game->lua, task_begin(game, &task, (Origin){}), 2);
    task_continue(game, &task);
    if (task.thread) {
        foreground_adopt(game, &task);
    }
}

void evaluate(Game *game, const char *code)
{
    game_protect(game, run, (void *)code);
}
