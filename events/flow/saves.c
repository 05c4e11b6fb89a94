#include "events/flow/saves.h"

#include <stdlib.h>
#include <string.h>

#include "events/args.h"
#include "events/commons.h"
#include "events/flow/progress.h"
#include "events/flow/save_file.h"
#include "events/flow/store.h"
#include "events/json_value.h"

enum { MAX_SLOT = 9999, MAX_SLOT_NAME = 32 };
enum { COST_OF_A_READ = 10000, COST_OF_A_TRIAL = 1'000'000 };

bool saves_check_slot_name(const char *name, Error *error)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return (length > 0 && length <= MAX_SLOT_NAME && !name[length]) ||
           fail(error, "a slot's name is 1 to %d of a-z, 0-9, _ and -", MAX_SLOT_NAME);
}

static Path check_slot(lua_State *lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING) {
        return path_format("save-%d.json", args_int_or(lua, index, 1, 0, MAX_SLOT));
    }
    const char *name = args_text(lua, index);
    Error error = {};
    luaL_argcheck(lua, saves_check_slot_name(name, &error), index, error.text);
    return path_format("save-%s.json", name);
}

/* Arguments 1 and 2 are a slot and, optionally, "previous". */
static Path check_saved_file(lua_State *lua)
{
    static const char *const versions[] = {"latest", "previous", nullptr};
    Path file = check_slot(lua, 1);
    return !lua_isnoneornil(lua, 2) && args_choice(lua, 2, versions) ? saves_previous_of(file.text)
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

static int command_save_game(lua_State *lua)
{
    Path file = check_slot(lua, 1);
    lua_settop(lua, 2);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    Error error = {};
    saves_write(lua, file.text, 2, &error);
    return give_outcome(lua, &error);
}

/* The caller frees `text` and deletes the result, which is null on failure. */
static cJSON *read_save(lua_State *lua, const char *file, Bytes *text, Error *error)
{
    Library *library = game_of(lua)->library;
    bool read = store_read(library, file, text, error);
    saves_charge(lua, COST_OF_A_READ, text->size);
    return read ? save_file_parse(store_label(library, file).text, *text, error) : nullptr;
}

static int command_load_game(lua_State *lua)
{
    Game *game = game_of(lua);
    Path file = check_saved_file(lua);
    Error error = {};
    if (store_of(game->library)->in_trial) {
        fail(&error, "a save is being loaded");
        return give_outcome(lua, &error);
    }
    saves_write_pending(lua);
    saves_charge(lua, COST_OF_A_TRIAL, 0);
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
    lua_pushstring(lua, json_text_or(json_get(saved, "summary"), nullptr));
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
    Error error = {};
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
    saves_charge(lua, COST_OF_A_READ, 0);
    saves_cancel(lua, file.text);
    store_delete(game_of(lua)->library, file.text);
    store_delete(game_of(lua)->library, saves_previous_of(file.text).text);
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
    saves_forget_pending(game->lua);
    progress_reset(game);
}

static void open_saves(Game *game, Error *)
{
    static const luaL_Reg commands[] = {
        {"save_game", command_save_game}, {"load_game", command_load_game},
        {"save_info", command_save_info}, {"delete_save", command_delete_save},
        {"play_time", command_play_time}, {nullptr, nullptr}};
    args_register(game->lua, nullptr, commands);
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
