#include "events/live/reload.h"

#include <stdlib.h>
#include <string.h>

#include "events/commons.h"
#include "events/scripts.h"

typedef struct Attempt {
    Error *error;
    Reporter usual;
} Attempt;

static void keep_first_error(void *context, Severity severity, const char *text)
{
    Attempt *attempt = context;
    if (severity == SEVERITY_ERROR) {
        fail(attempt->error, "%s", text);
    } else {
        attempt->usual.report(attempt->usual.context, severity, text);
    }
}

/* Undoes `change` if it reports an error. */
static bool attempt_change(Game *game, void (*change)(Game *game, void *context), void *context,
                           Error *error)
{
    Library *library = game->library;
    Arena *arena = game->arena;
    size_t size = arena_copy_size(arena);
    void *before = memory_new(size, 1);
    arena_copy(arena, before);
    Attempt attempt = {error, library->reporter};
    library->reporter = (Reporter){keep_first_error, &attempt};
    game_protect(game, change, context);
    library->reporter = attempt.usual;
    if (error->failed) {
        arena_restore(arena, before, size);
    }
    free(before);
    return !error->failed;
}

static Slot *copy_slots(const Bank *bank)
{
    return memcpy(memory_new(LIMIT_ID + 1, sizeof(Slot)), bank->slots,
                  (size_t)min_int(bank->capacity, LIMIT_ID + 1) * sizeof(Slot));
}

static void restore_slots(Game *game, Bank *bank, const Slot *slots)
{
    for (int id = 1; id < bank->capacity && id <= LIMIT_ID; id++) {
        bank_set(game, bank, id, slots[id].value);
    }
}

static void run_scripts_again(Game *game, void *context)
{
    Slot *const *slots = context;
    lua_State *lua = game->lua;
    Error error = {0};
    variables_read_names(game, &error);
    if (error.failed) {
        luaL_error(lua, "%s", error.text);
    }
    /* A file's top level may set things up for a new game, which this is not. */
    lua_pushglobaltable(lua);
    lua_getfield(lua, -1, "data");
    lua_newtable(lua);
    lua_setfield(lua, -3, "data");
    scripts_load(game);
    lua_setfield(lua, -2, "data");
    restore_slots(game, &game->variables, slots[0]);
    restore_slots(game, &game->switches, slots[1]);
    lua_gc(lua, LUA_GCCOLLECT);
}

bool reload_scripts(Game *game, Error *error)
{
    Slot *slots[] = {copy_slots(&game->variables), copy_slots(&game->switches)};
    bool reloaded = attempt_change(game, run_scripts_again, slots, error);
    free(slots[0]);
    free(slots[1]);
    return reloaded;
}

typedef struct MapChange {
    const Map *map;
    cJSON *saved;
} MapChange;

static bool is_tied_to_map(const Feature *feature)
{
    return feature->load_on_map && (feature->leave_map || feature->enter_map);
}

static void enter_again(Game *game, void *context)
{
    const MapChange *change = context;
    for (const Feature *const *feature = features; *feature; feature++) {
        if (is_tied_to_map(*feature)) {
            (*feature)->save(game, cJSON_AddObjectToObject(change->saved, (*feature)->name));
        }
    }
    game_change_map(game, change->map);
    Error error = {0};
    Json saved = json_root(change->saved, change->map->path, &error);
    for (const Feature *const *feature = features; *feature; feature++) {
        if (is_tied_to_map(*feature)) {
            (*feature)->load_on_map(game, json_get(saved, (*feature)->name));
        }
    }
    if (error.failed) {
        luaL_error(game->lua, "%s", error.text);
    }
    CALL_FEATURES(hero_placed, game);
    commons_call_now(game, "update_camera");
}

bool reload_map(Game *game, const Map *map, Error *error)
{
    MapChange change = {map, cJSON_CreateObject()};
    bool reloaded = attempt_change(game, enter_again, &change, error);
    cJSON_Delete(change.saved);
    return reloaded;
}
