#include "events/transfer.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/commons.h"
#include "events/foreground.h"
#include "events/map_events/map_events.h"

typedef enum Stage { STAGE_NONE, STAGE_LEAVING, STAGE_ARRIVING } Stage;

typedef struct Transfer {
    Destination requested; /* Its map is null while there is no request. */
    Destination destination;
    bool unclaimed; /* `init_position` has yet to put the hero there. */
    Stage stage;
    Task task;
} Transfer;

bool transfer_find(Library *library, const char *name, Point tile, Destination *destination,
                   Error *error)
{
    const Map *map = library_map(library, name, error);
    if (!map) {
        return false;
    }
    if (!box_holds(box_at(0, 0, map->width, map->height), tile)) {
        return fail(
            error, "tile %d, %d is off the map %s, whose tiles are 0 to %d across and 0 to %d down",
            tile.x, tile.y, name, map->width - 1, map->height - 1);
    }
    *destination = (Destination){.map = map};
    destination->centre.x = (2 * tile.x + 1) * map->cell.x * (SUBPIXELS / 2);
    destination->centre.y = (2 * tile.y + 1) * map->cell.y * (SUBPIXELS / 2);
    return true;
}

void transfer_request(Game *game, Destination destination)
{
    game->transfer->requested = destination;
}

bool transfer_is_pending(const Game *game)
{
    return game->transfer->requested.map || game->transfer->stage != STAGE_NONE;
}

Task *transfer_task(const Game *game)
{
    return &game->transfer->task;
}

Destination *transfer_destination(const Game *game)
{
    return &game->transfer->destination;
}

static bool find_start(Library *library, Destination *destination, Error *error)
{
    const Project *project = &library->project;
    if (project->start.x >= 0) {
        return transfer_find(library, project->start_map, project->start, destination, error);
    }
    const Map *map = library_map(library, project->start_map, error);
    if (!map) {
        return false;
    }
    *destination = (Destination){.map = map, .centre = map->start};
    return map->has_start ||
           fail(error, "give x and y, or put an object of class \"start\" on the map");
}

bool transfer_aim_at_start(Game *game, Error *error)
{
    const Project *project = &game->library->project;
    Error cause = {};
    game->transfer->unclaimed = true;
    if (find_start(game->library, &game->transfer->destination, &cause)) {
        return true;
    }
    /* A fault inside the map's file names that file itself. */
    Path path;
    Error missing = {};
    bool in_file = map_find(game->library->files, project->start_map, &path, &missing) &&
                   path_starts_with(cause.text, path.text);
    return in_file ? fail(error, "%s", cause.text)
                   : json_fail(project_setting(project, "start", error), "%s", cause.text);
}

static void settle(Game *game, bool entered)
{
    CALL_FEATURES(hero_placed, game);
    if (entered) {
        map_events_run_entry_scripts(game);
    }
}

/* So that the first frame drawn already shows the hero and the camera where they now are. */
static void show_arrival(Game *game)
{
    commons_call_now(game, "show_hero");
    commons_call_now(game, "update_camera");
}

void transfer_settle(Game *game)
{
    settle(game, true);
    show_arrival(game);
}

static void run_stage(Game *game, Stage stage, const char *name)
{
    Transfer *transfer = game->transfer;
    transfer->stage = stage;
    const Common *common = commons_find(game, name);
    if (!common) {
        return;
    }
    common_begin(game, common, &transfer->task);
    task_continue(game, &transfer->task);
}

static void finish_if_done(Game *game)
{
    Transfer *transfer = game->transfer;
    if (transfer->stage != STAGE_ARRIVING || transfer->task.thread) {
        return;
    }
    if (transfer->task.failed) {
        CALL_FEATURES(script_failed, game);
    }
    transfer->stage = STAGE_NONE;
    game->busy &= ~(unsigned)BUSY_TRANSFER;
    foreground_run(game);
}

static void arrive(Game *game)
{
    Transfer *transfer = game->transfer;
    transfer->destination = transfer->requested;
    transfer->requested.map = nullptr;
    transfer->unclaimed = true;
    bool entered = transfer->destination.map != game->world.map;
    if (entered) {
        game_change_map(game, transfer->destination.map);
    }
    run_stage(game, STAGE_ARRIVING, "after_transfer");
    settle(game, entered);
    if (entered) {
        map_events_run_parallel(game);
    }
    finish_if_done(game);
    show_arrival(game);
}

static void tick_transfer(Game *game)
{
    Transfer *transfer = game->transfer;
    if (transfer->task.thread) {
        task_continue(game, &transfer->task);
    } else if (transfer->stage == STAGE_NONE && transfer->requested.map &&
               !(game->busy & BUSY_MESSAGE)) {
        game->busy |= BUSY_TRANSFER;
        run_stage(game, STAGE_LEAVING, "before_transfer");
    }
    if (transfer->stage == STAGE_LEAVING && !transfer->task.thread) {
        arrive(game);
    } else {
        finish_if_done(game);
    }
}

static int wait_for_arrival(lua_State *lua, int, lua_KContext context)
{
    return game_of(lua)->transfer->requested.map ? task_wait(lua, 1, context, wait_for_arrival) : 0;
}

static int command_transfer(lua_State *lua)
{
    Game *game = game_of(lua);
    const char *name = args_text(lua, 1);
    Point tile = {args_int(lua, 2, INT32_MIN, INT32_MAX), args_int(lua, 3, INT32_MIN, INT32_MAX)};
    Direction direction = lua_isnoneornil(lua, 4) ? DIRECTION_NONE : actors_check_direction(lua, 4);
    Destination destination;
    Error error = {};
    if (!transfer_find(game->library, name, tile, &destination, &error)) {
        return args_raise(lua, &error);
    }
    destination.direction = direction;
    transfer_request(game, destination);
    bool waits = foreground_is_running(game) && lua_isyieldable(lua) && !game->tasks.pauser;
    return waits ? wait_for_arrival(lua, LUA_OK, 0) : 0;
}

static int command_take_destination(lua_State *lua)
{
    Transfer *transfer = game_of(lua)->transfer;
    if (!transfer->unclaimed) {
        return 0;
    }
    transfer->unclaimed = false;
    lua_pushinteger(lua, transfer->destination.centre.x);
    lua_pushinteger(lua, transfer->destination.centre.y);
    if (!transfer->destination.direction) {
        return 2;
    }
    lua_pushinteger(lua, transfer->destination.direction);
    return 3;
}

static void open_transfer(Game *game, Error *)
{
    static const luaL_Reg commands[] = {{"transfer", command_transfer},
                                        {"take_destination", command_take_destination},
                                        {nullptr, nullptr}};
    game->transfer = arena_new(game->arena, sizeof(Transfer));
    args_register(game->lua, nullptr, commands);
}

static void reset_transfer(Game *game)
{
    task_stop(game, &game->transfer->task);
    *game->transfer = (Transfer){};
}

const Feature transfer_feature = {
    .name = "transfer", .open = open_transfer, .reset = reset_transfer, .tick = tick_transfer};
