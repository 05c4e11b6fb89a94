/* When a save is written: at once, or when the running script has ended. */
#include "events/commons.h"
#include "events/flow/flow.h"
#include "events/flow/progress.h"
#include "events/flow/save_file.h"
#include "events/flow/saves.h"
#include "events/flow/store.h"
#include "events/foreground.h"
#include "events/messages/messages.h"
#include "events/transfer.h"

/* In the registry: a list of the files that are to be written when the running script has ended. */
#define PENDING "rmrun.pending_saves"

enum { MAX_PENDING = 16, COST_OF_A_WRITE = 500000 };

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
static void report_late_failure(Game *game, const Error *error)
{
    library_report(game->library, SEVERITY_WARNING, "warning: %s", error->text);
    const Common *common = commons_find(game, "menu.save_failed");
    if (common) {
        lua_State *job =
            foreground_queue(game, (Origin){.kind = "common event", .name = common->name}, NULL);
        lua_rawgeti(job, LUA_REGISTRYINDEX, common->run);
        lua_pushstring(job, error->text);
    }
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

void saves_write_pending(lua_State *lua)
{
    check_in_play(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, PENDING);
    saves_forget_pending(lua);
    for (int place = 1; lua_rawgeti(lua, -1, place) != LUA_TNIL; place++, lua_pop(lua, 1)) {
        const char *file = lua_tostring(lua, -1);
        Error error = {0};
        if (!write_now(lua, file, saves_previous_of(file).text, &error)) {
            report_late_failure(game_of(lua), &error);
        }
    }
    lua_pop(lua, 2);
}

static bool needs_an_answer(const Game *game)
{
    const Dialog *dialog = messages_current(game);
    return game->tasks.pauser || (dialog && dialog->prompt.kind != PROMPT_NONE);
}

void saves_play_out(Game *game)
{
    enum { MOST_FRAMES = 3600 };
    for (int frame = 0; frame < MOST_FRAMES && game->saves->waiting && !needs_an_answer(game);
         frame++) {
        game_step(game, (Keys)(frame % 2) << KEY_ACTION);
    }
}

/* The variables already tell of the place that a transfer is about to take the hero to. */
static int write_on_arrival(lua_State *lua, int status, lua_KContext context)
{
    (void)status;
    if (transfer_is_pending(game_of(lua))) {
        return task_wait(lua, 1, context, write_on_arrival);
    }
    saves_write_pending(lua);
    return 0;
}

static int run_pending_job(lua_State *lua)
{
    return write_on_arrival(lua, LUA_OK, 0);
}

/* A load starts scripts afresh, so a save taken halfway through one would repeat or lose the rest
 * of it. The save is queued on the foreground instead, where it runs between two scripts. A trial
 * write tells the caller now whether it will work. */
static void write_later(lua_State *lua, const char *file, Error *error)
{
    Game *game = game_of(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, PENDING);
    if (lua_getfield(lua, -1, file) != LUA_TNIL) {
        return;
    }
    lua_pop(lua, 1);
    int count = (int)lua_rawlen(lua, -1);
    if (count == MAX_PENDING) {
        luaL_error(lua, "saves that are waiting are past the limit of %d", MAX_PENDING);
    }
    Path trial = path_format("%s.trial", file);
    if (!write_now(lua, trial.text, NULL, error)) {
        return;
    }
    store_delete(game->library, trial.text);
    lua_pushstring(lua, file);
    lua_rawseti(lua, -2, count + 1);
    lua_pushboolean(lua, true);
    lua_setfield(lua, -2, file);
    if (!game->saves->waiting) {
        game->saves->waiting = true;
        lua_pushcfunction(foreground_queue(game, game->tasks.current->origin, NULL),
                          run_pending_job);
    }
}

/* The pause menu and tests run between frames, and have no reward to give. */
static bool is_between_scripts(const Game *game)
{
    const Task *task = game->tasks.current;
    return !(game->busy & (BUSY_FOREGROUND | BUSY_TRANSFER)) && !transfer_is_pending(game) &&
           (task == flow_task(game) || task->pacing == PACING_UNHURRIED);
}

void saves_write(lua_State *lua, const char *file, Error *error)
{
    check_in_play(lua);
    if (is_between_scripts(game_of(lua))) {
        write_now(lua, file, saves_previous_of(file).text, error);
    } else {
        write_later(lua, file, error);
    }
}
