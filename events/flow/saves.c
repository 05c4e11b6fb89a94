#include "events/flow/saves.h"

#include <stdlib.h>
#include <string.h>

#include "events/args.h"
#include "events/commons.h"
#include "events/flow/flow.h"
#include "events/flow/progress.h"
#include "events/flow/save_file.h"
#include "events/flow/store.h"
#include "events/foreground.h"
#include "events/json_value.h"
#include "events/messages/messages.h"
#include "events/transfer.h"

/* In the registry: a list of the files that are to be written when the running script has ended. */
#define PENDING "rmrun.pending_saves"

enum { MAX_SLOT = 9999, MAX_SLOT_NAME = 32, MAX_PENDING = 16 };
enum { COST_OF_A_WRITE = 500000, COST_OF_A_READ = 10000, COST_OF_A_TRIAL = 1000000 };

/* Counts toward the hard limit, which ends a loop of these commands, but not toward the budget: a
 * script that paused just after save_game would be saved half done. */
static void charge(lua_State *lua, int instructions, size_t bytes)
{
    Task *task = game_of(lua)->tasks.current;
    task->nested = min_int(task->nested + instructions + (int)(bytes / 16), 2 * HARD_LIMIT);
}

static Path check_slot(lua_State *lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING) {
        return path_format("save-%d.json", args_int_or(lua, index, 1, 0, MAX_SLOT));
    }
    const char *name = args_text(lua, index);
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    luaL_argcheck(lua, length > 0 && length <= MAX_SLOT_NAME && !name[length], index,
                  "a slot's name is 1 to 32 of a-z, 0-9, _ and -");
    return path_format("save-%s.json", name);
}

static Path previous_of(const char *file)
{
    return path_format("%s.previous", file);
}

/* Arguments 1 and 2 are a slot and, optionally, "previous". */
static Path check_saved_file(lua_State *lua)
{
    static const char *const versions[] = {"latest", "previous", NULL};
    Path file = check_slot(lua, 1);
    return !lua_isnoneornil(lua, 2) && args_choice(lua, 2, versions) ? previous_of(file.text)
                                                                     : file;
}

static int give_outcome(lua_State *lua, const Error *error)
{
    lua_pushboolean(lua, !error->failed);
    if (!error->failed) {
        return 1;
    }
    library_report(game_of(lua)->library, SEVERITY_WARNING, "warning: %s", error->text);
    lua_pushstring(lua, error->text);
    return 2;
}

static bool write_now(lua_State *lua, const char *file, const char *backup, Error *error)
{
    store_write(game_of(lua)->library, file, backup, save_file_push(lua), error);
    charge(lua, COST_OF_A_WRITE, lua_rawlen(lua, -1));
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

static void forget_pending(lua_State *lua)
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
    forget_pending(lua);
    for (int place = 1; lua_rawgeti(lua, -1, place) != LUA_TNIL; place++, lua_pop(lua, 1)) {
        const char *file = lua_tostring(lua, -1);
        Error error = {0};
        if (!write_now(lua, file, previous_of(file).text, &error)) {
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

static int command_save_game(lua_State *lua)
{
    Path file = check_slot(lua, 1);
    check_in_play(lua);
    Error error = {0};
    if (is_between_scripts(game_of(lua))) {
        write_now(lua, file.text, previous_of(file.text).text, &error);
    } else {
        write_later(lua, file.text, &error);
    }
    return give_outcome(lua, &error);
}

/* The caller frees `text` and deletes the result, which is NULL on failure. */
static cJSON *read_save(lua_State *lua, const char *file, Bytes *text, Error *error)
{
    Library *library = game_of(lua)->library;
    bool read = store_read(library, file, text, error);
    charge(lua, COST_OF_A_READ, text->size);
    return read ? save_file_parse(store_label(library, file).text, *text, error) : NULL;
}

static int command_load_game(lua_State *lua)
{
    Game *game = game_of(lua);
    Path file = check_saved_file(lua);
    Error error = {0};
    if (store_of(game->library)->in_trial) {
        fail(&error, "a save is being loaded");
        return give_outcome(lua, &error);
    }
    saves_write_pending(lua);
    charge(lua, COST_OF_A_TRIAL, 0);
    Bytes text;
    cJSON *tree = read_save(lua, file.text, &text, &error);
    Path label = store_label(game->library, file.text);
    if (tree && save_file_try(game->library, json_root(tree, label.text, &error))) {
        game_restart(game, text.data);
    }
    free(text.data);
    cJSON_Delete(tree);
    return give_outcome(lua, &error);
}

static int push_info(lua_State *lua)
{
    Json saved = *(const Json *)lua_touserdata(lua, 1);
    lua_newtable(lua);
    lua_pushstring(lua, json_text(json_get(saved, "map")));
    lua_setfield(lua, -2, "map");
    lua_pushinteger(lua, json_int_or(json_get(saved, "frames"), 0, 0, INT32_MAX));
    lua_setfield(lua, -2, "frames");
    lua_pushstring(lua, json_text_or(json_get(saved, "summary"), NULL));
    lua_setfield(lua, -2, "summary");
    return 1;
}

static int command_save_info(lua_State *lua)
{
    Path file = check_saved_file(lua);
    if (!store_has(game_of(lua)->library, file.text)) {
        lua_pushnil(lua);
        return 1;
    }
    Error error = {0};
    Bytes text;
    cJSON *tree = read_save(lua, file.text, &text, &error);
    free(text.data);
    if (!tree) {
        lua_pushnil(lua);
        lua_pushstring(lua, error.text);
        return 2;
    }
    Json saved = json_get(json_root(tree, file.text, &error), saves_feature.name);
    lua_pushcfunction(lua, push_info);
    lua_pushlightuserdata(lua, &saved);
    int status = lua_pcall(lua, 1, 1, 0);
    cJSON_Delete(tree);
    return status == LUA_OK ? 1 : lua_error(lua);
}

static int command_delete_save(lua_State *lua)
{
    Path file = check_slot(lua, 1);
    charge(lua, COST_OF_A_READ, 0);
    store_delete(game_of(lua)->library, file.text);
    store_delete(game_of(lua)->library, previous_of(file.text).text);
    return 0;
}

static int command_play_time(lua_State *lua)
{
    lua_pushinteger(lua, progress_frames(game_of(lua)));
    return 1;
}

static void save_with_summary(Game *game, cJSON *saved)
{
    const Common *common = commons_find(game, "menu.summary");
    if (common) {
        lua_rawgeti(game->lua, LUA_REGISTRYINDEX, common->run);
        task_call(game->lua, (Origin){.kind = "common event", .name = common->name}, 0, 1);
        if (json_value_is_text(game->lua, -1)) {
            cJSON_AddStringToObject(saved, "summary", lua_tostring(game->lua, -1));
        }
        lua_pop(game->lua, 1);
    }
    progress_save(game, saved);
}

static void reset_saves(Game *game)
{
    forget_pending(game->lua);
    progress_reset(game);
}

static void open_saves(Game *game, Error *error)
{
    (void)error;
    static const luaL_Reg commands[] = {
        {"save_game", command_save_game}, {"load_game", command_load_game},
        {"save_info", command_save_info}, {"delete_save", command_delete_save},
        {"play_time", command_play_time}, {NULL, NULL}};
    args_register(game->lua, NULL, commands);
    progress_open(game);
}

const Feature saves_feature = {
    .name = "saves",
    .open = open_saves,
    .reset = reset_saves,
    .scripts_loaded = progress_note_defaults,
    .save = save_with_summary,
    .load = progress_load,
    .load_on_map = progress_load_on_map,
    .forget_player = store_release,
    .release = store_release,
};
