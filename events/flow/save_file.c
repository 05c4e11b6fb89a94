#include "events/flow/save_file.h"

#include <string.h>

#include "events/flow/store.h"

typedef struct Draft {
    cJSON *tree;
    char *text;
} Draft;

static void add_features(Game *game, cJSON *tree)
{
    for (const Feature *const *feature = features; *feature; feature++) {
        if ((*feature)->save) {
            (*feature)->save(game, cJSON_AddObjectToObject(tree, (*feature)->name));
        }
    }
}

static int write_draft(lua_State *lua)
{
    Draft *draft = lua_touserdata(lua, 1);
    Game *game = game_of(lua);
    cJSON_AddNumberToObject(draft->tree, "format", SAVE_FORMAT);
    add_features(game, draft->tree);
    draft->text = cJSON_PrintUnformatted(draft->tree);
    if (!draft->text || strlen(draft->text) > (size_t)LIMIT_FILE_MIB * MEBIBYTE) {
        return luaL_error(lua, "the save is past the limit of %d MiB", LIMIT_FILE_MIB);
    }
    lua_pushstring(lua, draft->text);
    return 1;
}

const char *save_file_push(lua_State *lua)
{
    /* Hooks use the main thread, so that is where their errors must be caught. */
    lua_State *main_thread = game_of(lua)->lua;
    luaL_checkstack(lua, 2, nullptr);
    if (!lua_checkstack(main_thread, 2)) {
        luaL_error(lua, "not enough memory");
    }
    Draft draft = {.tree = cJSON_CreateObject()};
    lua_pushcfunction(main_thread, write_draft);
    lua_pushlightuserdata(main_thread, &draft);
    /* The work has limits of its own, and is not the calling script's. */
    Tasks *tasks = &game_of(lua)->tasks;
    Task *caller = tasks->current;
    tasks->current = nullptr;
    int status = lua_pcall(main_thread, 1, 1, 0);
    tasks->current = caller;
    cJSON_Delete(draft.tree);
    cJSON_free(draft.text);
    lua_xmove(main_thread, lua, 1);
    if (status != LUA_OK) {
        luaL_error(lua, "%s", lua_tostring(lua, -1));
    }
    return lua_tostring(lua, -1);
}

cJSON *save_file_parse(const char *label, Bytes text, Error *error)
{
    Error cause = {};
    cJSON *tree = json_parse(text, label, &cause);
    Json root = json_root(tree, label, &cause);
    int format = json_int(json_get(root, "format"), 1, INT32_MAX);
    if (format > SAVE_FORMAT) {
        fail(error, "%s: this save is from a newer version (format %d, and this one reads %d)",
             label, format, SAVE_FORMAT);
    }
    json_text(json_get(json_get(root, "saves"), "map"));
    if (cause.failed) {
        fail(error, "the save is damaged: %s", cause.text);
    }
    if (error->failed) {
        cJSON_Delete(tree);
        return nullptr;
    }
    return tree;
}

static void keep_first_error(void *first, Severity severity, const char *text)
{
    if (severity == SEVERITY_ERROR) {
        fail(first, "%s", text);
    }
}

bool save_file_try(Library *library, Json saved)
{
    Error reported = {};
    Reporter reporter = library->reporter;
    int error_count = library->error_count;
    bool replaying = library->replaying;
    library->reporter = (Reporter){keep_first_error, &reported};
    library->replaying = store_of(library)->in_trial = true;

    Game *scratch = game_open(library, 1, saved.error);
    bool started = scratch && game_start(scratch, saved);
    game_close(scratch);

    store_of(library)->in_trial = false;
    library->replaying = replaying;
    library->error_count = error_count;
    library->reporter = reporter;
    return started || fail(saved.error, "%s: cannot be loaded: %s", saved.file, reported.text);
}
