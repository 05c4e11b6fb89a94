/* When a save is written: at once, or when the running script has ended. */
#include "events/commons.h"
#include "events/flow/flow.h"
#include "events/flow/progress.h"
#include "events/flow/save_file.h"
#include "events/flow/saves.h"
#include "events/flow/store.h"
#include "events/foreground.h"
#include "events/sandbox/sandbox.h"
#include "events/transfer.h"

/* In the registry: for each file that is waiting to be written, the functions to run once it is. */
#define PENDING "rmrun.pending_saves"

enum { MAX_PENDING = 16, MAX_POSTPONEMENTS = 100, COST_OF_A_WRITE = 500'000 };

void saves_charge(lua_State *lua, int instructions, size_t bytes)
{
    Task *task = game_of(lua)->tasks.current;
    task->nested = min_int(task->nested + instructions + (int)(bytes / 16), 2 * HARD_LIMIT);
}

Path saves_previous_of(const char *file)
{
    return path_format("%s.previous", file);
}

static bool write_now(lua_State *lua, const char *file, const char *backup, Error *error)
{
    store_write(game_of(lua)->library, file, backup, save_file_push(lua), error);
    saves_charge(lua, COST_OF_A_WRITE, lua_rawlen(lua, -1));
    lua_pop(lua, 1);
    return !error->failed;
}

/* save_game has already returned true, so the player is told by a common event. */
static void tell_player(Game *game, const Error *error)
{
    const Common *common = commons_find(game, "menu.save_failed");
    if (common) {
        lua_State *job =
            foreground_queue(game, (Origin){.kind = "common event", .name = common->name}, nullptr);
        lua_rawgeti(job, LUA_REGISTRYINDEX, common->run);
        lua_pushstring(job, error->text);
    }
}

/* Arguments: the file, and the Error. */
static int write_protected(lua_State *lua)
{
    const char *file = lua_tostring(lua, 1);
    write_now(lua, file, saves_previous_of(file).text, lua_touserdata(lua, 2));
    return 0;
}

/* The file's name is on top. The script may have put what cannot be saved in `data` since. */
static bool write_late(lua_State *lua)
{
    Game *game = game_of(lua);
    Error error = {};
    lua_pushcfunction(lua, write_protected);
    lua_pushvalue(lua, -2);
    lua_pushlightuserdata(lua, &error);
    if (lua_pcall(lua, 2, 0, 0) != LUA_OK) {
        fail(&error, "%s", lua_tostring(lua, -1));
        library_report(game->library, SEVERITY_ERROR, "%s: %s", lua_tostring(lua, -2), error.text);
        lua_pop(lua, 1);
    } else if (error.failed) {
        library_report(game->library, SEVERITY_WARNING, "warning: %s", error.text);
    }
    if (error.failed) {
        tell_player(game, &error);
    }
    return !error.failed;
}

void saves_forget_pending(lua_State *lua)
{
    game_of(lua)->saves->waiting = false;
    lua_pushnil(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, PENDING);
}

static void check_in_play(lua_State *lua)
{
    if (!game_of(lua)->world.map->name[0]) {
        luaL_error(lua, "this belongs inside an event, not at the top level of a file");
    }
}

/* Pops the function. */
static void queue_function(lua_State *lua)
{
    Game *game = game_of(lua);
    lua_xmove(lua, foreground_queue(game, game->tasks.current->origin, nullptr), 1);
}

/* A script that another one cuts off would be saved half done, so then the old save stays. */
static bool cuts_off_a_script(const Game *game)
{
    return foreground_is_halfway(game) && !foreground_is_running(game) &&
           game->tasks.current != game->saves->asker;
}

void saves_write_pending(lua_State *lua)
{
    check_in_play(lua);
    if (!saves_are_waiting(game_of(lua)) || cuts_off_a_script(game_of(lua))) {
        return;
    }
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, PENDING);
    int pending = lua_gettop(lua);
    saves_forget_pending(lua);
    int count = sandbox_push_keys(lua, pending);
    for (int i = 1; i <= count; i++, lua_settop(lua, pending + 1)) {
        lua_rawgeti(lua, pending + 1, i);
        if (!write_late(lua)) {
            continue;
        }
        lua_rawget(lua, pending);
        for (int place = 1; lua_rawgeti(lua, -1, place) != LUA_TNIL; place++) {
            queue_function(lua);
        }
    }
    lua_settop(lua, pending - 1);
}

void saves_cancel(lua_State *lua, const char *file)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, PENDING);
    lua_pushnil(lua);
    lua_setfield(lua, -2, file);
    lua_pop(lua, 1);
}

/* What `on_enter` has saved under the title screen must not replace the game to be continued. */
bool saves_are_waiting(const Game *game)
{
    return game->saves->waiting && !flow_is_on_title(game);
}

static int run_pending_job(lua_State *lua);

static void queue_pending_job(Game *game, int postponements)
{
    lua_State *job = foreground_queue(game, game->tasks.current->origin, nullptr);
    lua_pushcfunction(job, run_pending_job);
    lua_pushinteger(job, postponements);
}

/* The variables already tell of the place that a transfer is about to take the hero to. A load
 * would lose a script that is queued behind this job, and the rest of one paused by the budget. */
static int write_when_settled(lua_State *lua, int, lua_KContext postponements)
{
    Game *game = game_of(lua);
    if (transfer_is_pending(game)) {
        return task_wait(lua, 1, postponements, write_when_settled);
    }
    if (game->tasks.out_of_budget_frame == game->frame && postponements < MAX_POSTPONEMENTS) {
        return task_wait(lua, 1, postponements + 1, write_when_settled);
    }
    if (game->foreground->first->next && postponements < MAX_POSTPONEMENTS) {
        queue_pending_job(game, (int)postponements + 1);
    } else {
        saves_write_pending(lua);
    }
    return 0;
}

static int run_pending_job(lua_State *lua)
{
    return write_when_settled(lua, LUA_OK, (lua_KContext)lua_tointeger(lua, 1));
}

/* A trial write tells the caller now whether the real one will work. */
static bool add_pending(lua_State *lua, int pending, const char *file, Error *error)
{
    Game *game = game_of(lua);
    if (sandbox_push_keys(lua, pending) == MAX_PENDING) {
        luaL_error(lua, "saves that are waiting are past the limit of %d", MAX_PENDING);
    }
    Path trial = path_format("%s.trial", file);
    if (!write_now(lua, trial.text, nullptr, error)) {
        return false;
    }
    store_delete(game->library, trial.text);
    lua_newtable(lua);
    lua_setfield(lua, pending, file);
    if (!game->saves->waiting) {
        game->saves->waiting = true;
        queue_pending_job(game, 0);
    }
    return true;
}

/* A load starts scripts afresh, so a save taken halfway through one would repeat or lose the rest
 * of it. The save is queued on the foreground instead, where it runs between two scripts. */
static void write_later(lua_State *lua, const char *file, int done, Error *error)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, PENDING);
    int pending = lua_gettop(lua);
    if (lua_getfield(lua, pending, file) != LUA_TNIL || add_pending(lua, pending, file, error)) {
        game_of(lua)->saves->asker = game_of(lua)->tasks.current;
        lua_getfield(lua, pending, file);
        lua_pushvalue(lua, done);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
}

/* The pause menu and tests run between frames, and have no reward to give. */
static bool is_between_scripts(const Game *game)
{
    const Task *task = game->tasks.current;
    return !(game->busy & (BUSY_FOREGROUND | BUSY_TRANSFER)) && !transfer_is_pending(game) &&
           (task == flow_task(game) || task->pacing == PACING_UNHURRIED);
}

void saves_write(lua_State *lua, const char *file, int done, Error *error)
{
    check_in_play(lua);
    if (!is_between_scripts(game_of(lua))) {
        write_later(lua, file, done, error);
    } else if (write_now(lua, file, saves_previous_of(file).text, error) && !lua_isnil(lua, done)) {
        lua_pushvalue(lua, done);
        queue_function(lua);
    }
}
