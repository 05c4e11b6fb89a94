#include "events/game.h"

#include <string.h>

#include "events/commons.h"
#include "events/sandbox/sandbox.h"
#include "events/scripts.h"
#include "events/transfer.h"

/* What scripts see while they load, before any map is entered. */
static const Map no_map = {.name = "", .path = "", .cell = {16, 16}};

typedef struct Protected {
    void (*action)(Game *game, void *context);
    void *context;
} Protected;

static int run_protected(lua_State *lua)
{
    const Protected *call = lua_touserdata(lua, 1);
    call->action(game_of(lua), call->context);
    return 0;
}

bool game_protect(Game *game, void (*action)(Game *game, void *context), void *context)
{
    Protected call = {action, context};
    Task *current = game->tasks.current;
    int nesting = game->tasks.nesting;
    lua_pushcfunction(game->lua, run_protected);
    lua_pushlightuserdata(game->lua, &call);
    int status = lua_pcall(game->lua, 1, 0, 0);
    if (status == LUA_OK) {
        return true;
    }
    /* A command that runs out of memory on the main thread jumps here past the scripts that were
     * running. Lua will not resume those, so each ends at its next turn. */
    game->tasks.current = current;
    game->tasks.nesting = nesting;
    if (status == LUA_ERRMEM) {
        library_report(game->library, SEVERITY_ERROR,
                       "scripts are past the limit of %d MiB of Lua memory", LIMIT_LUA_MIB);
    } else {
        library_report(game->library, SEVERITY_ERROR, "%s", lua_tostring(game->lua, -1));
    }
    lua_pop(game->lua, 1);
    return false;
}

const char *game_intern(Game *game, const char *text)
{
    lua_State *lua = game->lua;
    luaL_checkstack(lua, 3, nullptr);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "rmrun.interned");
    if (lua_getfield(lua, -1, text) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_pushstring(lua, text);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, text);
    }
    const char *interned = lua_tostring(lua, -1);
    lua_pop(lua, 2);
    return interned;
}

static void open_features(Game *game, void *error)
{
    sandbox_open_libraries(game->lua);
    tasks_open(game);
    CALL_FEATURES(open, game, error);
    scripts_open(game);
}

Game *game_open(Library *library, uint64_t seed, Error *error)
{
    Arena *arena = arena_open();
    Game *game = arena_new(arena, sizeof *game);
    game->arena = game->world.actors.arena = arena;
    game->library = library;
    game->random.state = seed;
    game->lua = sandbox_new_state(game);
    world_enter(&game->world, &no_map);
    if (!game_protect(game, open_features, error) || (error->failed && !error->listener)) {
        game_close(game);
        return nullptr;
    }
    return game;
}

/* Lua holds nothing outside the arena, so it needs no closing of its own. */
void game_close(Game *game)
{
    if (game) {
        arena_close(game->arena);
    }
}

static void leave_map(Game *game)
{
    if (game->world.map == &no_map) {
        return;
    }
    CALL_FEATURES(leave_map, game);
}

void game_change_map(Game *game, const Map *map)
{
    leave_map(game);
    world_enter(&game->world, map);
    CALL_FEATURES(enter_map, game);
}

typedef struct Start {
    Json saved;
    bool succeeded;
} Start;

static void start(Game *game, void *context)
{
    Start *request = context;
    Json saved = request->saved;
    leave_map(game);
    world_enter(&game->world, &no_map);
    game->busy = 0;
    CALL_FEATURES(reset, game);
    scripts_forget_globals(game);
    if (!scripts_load(game) || !transfer_aim_at_start(game, saved.error)) {
        return;
    }
    for (const Feature *const *feature = features; saved.node && *feature; feature++) {
        if ((*feature)->load) {
            (*feature)->load(game, json_get(saved, (*feature)->name));
        }
    }
    game_change_map(game, transfer_destination(game)->map);
    if (saved.node) {
        features_load_on_map(game, saved, nullptr);
    }
    commons_start_main_loop(game);
    transfer_settle(game);
    request->succeeded = !saved.error->failed;
}

bool game_start(Game *game, Json saved)
{
    Start request = {.saved = saved};
    return game_protect(game, start, &request) && request.succeeded;
}

/* `text` is empty for a new game. */
static bool start_from_text(Game *game, char *text)
{
    static const char name[] = "the save";
    Error error = {};
    cJSON *saved = text[0] ? json_parse((Bytes){text, strlen(text)}, name, &error) : nullptr;
    bool started = game_start(game, json_root(saved, name, &error));
    cJSON_Delete(saved);
    if (error.failed) {
        library_report(game->library, SEVERITY_ERROR, "%s", error.text);
    }
    return started;
}

bool game_start_new(Game *game)
{
    char nothing[] = "";
    return start_from_text(game, nothing);
}

static void drop_restart(Game *game, char *text)
{
    if (text) {
        arena_free(game->arena, text, strlen(text) + 1);
    }
}

void game_restart(Game *game, const char *saved)
{
    drop_restart(game, game->restart);
    size_t size = strlen(saved) + 1;
    game->restart = memcpy(arena_new(game->arena, size), saved, size);
}

static void step(Game *game, void *)
{
    if (game->tasks.pauser) {
        task_continue(game, game->tasks.pauser);
    } else {
        game->world_frame++;
        CALL_FEATURES(tick, game);
    }
    CALL_FEATURES(tick_always, game);
}

void game_step(Game *game, Keys keys)
{
    game->frame++;
    input_update(&game->input, keys);
    game_protect(game, step, nullptr);
    game->input.pressed_control = 0;
    char *saved = game->restart;
    if (saved) {
        game->restart = nullptr;
        start_from_text(game, saved);
        drop_restart(game, saved);
    }
}

void game_draw(const Game *game, Scene *scene)
{
    scene->shake = game->shake;
    scene->camera =
        (Point){game->world.camera.x - game->shake.x, game->world.camera.y - game->shake.y};
    scene->frame = game->world_frame;
    CALL_FEATURES(draw, game, scene);
    scene_paint(scene);
}
