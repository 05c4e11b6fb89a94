#include "events/live/reload.h"

#include <stdlib.h>
#include <string.h>

#include "events/args.h"
#include "events/commons.h"
#include "events/foreground.h"
#include "events/map_events/map_events.h"
#include "events/map_events/state.h"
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

static void push_copy_of_slots(lua_State *lua, const Bank *bank)
{
    size_t size = (size_t)bank->capacity * sizeof(Slot);
    memcpy(lua_newuserdatauv(lua, size, 0), bank->slots, size);
}

static void pop_slots_into(Game *game, Bank *bank)
{
    const Slot *slots = lua_touserdata(game->lua, -1);
    int count = (int)(lua_rawlen(game->lua, -1) / sizeof(Slot));
    for (int id = 1; id < bank->capacity && id <= LIMIT_ID; id++) {
        bank_set(game, bank, id, id < count ? slots[id].value : 0);
    }
    lua_pop(game->lua, 1);
}

static void push_data(lua_State *lua)
{
    lua_pushglobaltable(lua);
    if (!field_push(lua, -1, "data") || !lua_istable(lua, -1)) {
        luaL_error(lua, "the global `data` must be a table");
    }
    lua_remove(lua, -2);
}

/* The scripts that `run` runs set things up for a new game or a new arrival, and this is neither:
 * what they write over is put back, and the scenes that they would start are not played again. */
static void keep_progress_across(Game *game, void (*run)(Game *game))
{
    lua_State *lua = game->lua;
    lua_newtable(lua);
    int kept = lua_gettop(lua);
    push_data(lua);
    fields_copy(lua, kept + 1, kept);
    lua_settop(lua, kept);
    push_copy_of_slots(lua, &game->variables);
    push_copy_of_slots(lua, &game->switches);
    state_push_copies(lua);
    game->foreground->closed = true;
    run(game);
    game->foreground->closed = false;
    state_pop_copies(game);
    pop_slots_into(game, &game->switches);
    pop_slots_into(game, &game->variables);
    push_data(lua);
    fields_copy(lua, kept, kept + 1);
    lua_settop(lua, kept - 1);
}

static void push_named_values(lua_State *lua, const Bank *bank)
{
    int32_t *values = lua_newuserdatauv(lua, (size_t)bank->name_count * sizeof *values, 0);
    for (int i = 0; i < bank->name_count; i++) {
        values[i] = bank_get(bank, bank->names[i].id);
    }
}

/* As in a save, a value follows its name to a new id. */
static void pop_named_values(Game *game, Bank *bank)
{
    const int32_t *values = lua_touserdata(game->lua, -1);
    for (size_t i = 0; i < lua_rawlen(game->lua, -1) / sizeof *values; i++) {
        bank_set(game, bank, bank->names[i].id, values[i]);
    }
    lua_pop(game->lua, 1);
}

static void load_scripts(Game *game)
{
    scripts_load(game);
}

static void run_scripts_again(Game *game, void *)
{
    push_named_values(game->lua, &game->variables);
    push_named_values(game->lua, &game->switches);
    Error error = {};
    variables_read_names(game, &error);
    if (error.failed) {
        args_raise(game->lua, &error);
    }
    pop_named_values(game, &game->switches);
    pop_named_values(game, &game->variables);
    keep_progress_across(game, load_scripts);
    lua_gc(game->lua, LUA_GCCOLLECT);
}

bool reload_scripts(Game *game, Error *error)
{
    return attempt_change(game, run_scripts_again, nullptr, error);
}

typedef struct MapChange {
    const Map *map;
    cJSON *saved;
} MapChange;

static bool is_tied_to_map(const Feature *feature)
{
    return (feature->load_terrain || feature->load_on_map) &&
           (feature->leave_map || feature->enter_map);
}

static void enter_again(Game *game, void *context)
{
    MapChange *change = context;
    for (const Feature *const *feature = features; *feature; feature++) {
        if (is_tied_to_map(*feature)) {
            (*feature)->save(game, cJSON_AddObjectToObject(change->saved, (*feature)->name));
        }
    }
    /* A save's tree holds ready-made text, so it can be read only once it has been written. */
    char *text = cJSON_PrintUnformatted(change->saved);
    cJSON_Delete(change->saved);
    change->saved = cJSON_Parse(text);
    cJSON_free(text);
    game_change_map(game, change->map);
    Error error = {};
    Json saved = json_root(change->saved, change->map->path, &error);
    features_load_on_map(game, saved, is_tied_to_map);
    if (error.failed) {
        args_raise(game->lua, &error);
    }
    CALL_FEATURES(hero_placed, game);
    keep_progress_across(game, map_events_run_entry_scripts);
    commons_call_now(game, "update_camera");
}

bool reload_map(Game *game, const Map *map, Error *error)
{
    MapChange change = {map, cJSON_CreateObject()};
    bool reloaded = attempt_change(game, enter_again, &change, error);
    cJSON_Delete(change.saved);
    return reloaded;
}
