/* How a running script waits, calls another, or pauses the world. */
#include "events/args.h"
#include "events/game.h"

void task_check_may_wait(lua_State *lua)
{
    const Task *task = game_of(lua)->tasks.current;
    if (!task || task->pacing == PACING_AT_ONCE || !lua_isyieldable(lua)) {
        luaL_error(lua, "cannot wait here: page 2, a file's top level and callbacks run to their "
                        "end at once; use foreground(function() ... end)");
    }
}

int task_wait(lua_State *lua, int frames, lua_KContext context, lua_KFunction then)
{
    task_check_may_wait(lua);
    game_of(lua)->tasks.current->sleep = max_int(frames - 1, 0);
    return lua_yieldk(lua, 0, context, then);
}

static int finish_nested(lua_State *lua, int, lua_KContext)
{
    game_of(lua)->tasks.current->call_depth--;
    return lua_gettop(lua);
}

int task_call_nested(lua_State *lua)
{
    Task *task = game_of(lua)->tasks.current;
    if (task->call_depth >= LIMIT_CALL_DEPTH) {
        return luaL_error(lua, "calls are nested past the limit of %d", LIMIT_CALL_DEPTH);
    }
    task->call_depth++;
    lua_callk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, finish_nested);
    return finish_nested(lua, LUA_OK, 0);
}

static int command_wait(lua_State *lua)
{
    return task_wait(lua, args_int_or(lua, 1, 1, 0, INT32_MAX), 0, nullptr);
}

static int end_pause(lua_State *lua, int status, lua_KContext)
{
    Tasks *tasks = &game_of(lua)->tasks;
    if (--tasks->current->pause_depth == 0) {
        tasks->pauser = nullptr;
    }
    return status == LUA_OK || status == LUA_YIELD ? lua_gettop(lua) : lua_error(lua);
}

static int begin_pause(lua_State *lua, int, lua_KContext context)
{
    Tasks *tasks = &game_of(lua)->tasks;
    if (tasks->pauser && tasks->pauser != tasks->current) {
        return task_wait(lua, 1, context, begin_pause);
    }
    tasks->pauser = tasks->current;
    tasks->current->pause_depth++;
    return end_pause(lua, lua_pcallk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, context, end_pause),
                     context);
}

static int command_pause(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    task_check_may_wait(lua);
    return begin_pause(lua, LUA_OK, 0);
}

void tasks_open(Game *game)
{
    static const luaL_Reg commands[] = {
        {"wait", command_wait}, {"pause", command_pause}, {nullptr, nullptr}};
    args_register(game->lua, nullptr, commands);
    game->tasks.budget = game->library->project.budget;
}
