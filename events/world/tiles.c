/* Follows the hero over the tiles. Only a change of the cells that he touches costs anything. */
#include "events/world/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "events/args.h"
#include "events/world/handlers.h"
#include "events/world/zones.h"

typedef struct Tiles {
    Point position; /* The hero's, when last seen. */
    Point push;     /* The way that he last tried to go: each is -1, 0 or 1. */
    Box touched;    /* Cells. */
    int terrain;    /* Under his centre. */
    bool entered;   /* He walked onto that terrain, and was not put there. */
    bool placed;   /* By a script, which may be a terrain's own: `leave` waits for the next tick. */
    bool restored; /* From a save or a reload, and he has not been placed since. */
    bool has_trigger[TERRAIN_MAX + 1];
    Reactions reactions;
} Tiles;

static int command_terrain_trigger(lua_State *lua)
{
    static const char *const keys[] = {"enter", "leave", "touch", nullptr};
    int terrain = args_int(lua, 1, 0, TERRAIN_MAX);
    handlers_define(lua, HANDLERS_TERRAIN, path_format("%d", terrain).text, keys, 3);
    game_of(lua)->tiles->has_trigger[terrain] = true;
    return 0;
}

static void run_trigger(Game *game, int terrain, const char *key, Point cell)
{
    if (!game->tiles->has_trigger[terrain]) {
        return;
    }
    Path name = path_format("%d", terrain);
    if (handlers_push_field(game->lua, HANDLERS_TERRAIN, name.text, key)) {
        lua_pushinteger(game->lua, cell.x);
        lua_pushinteger(game->lua, cell.y);
        reactions_start(game, &game->tiles->reactions, handlers_origin(game, "terrain", name.text),
                        2);
    }
}

static void leave_terrain(Game *game)
{
    Tiles *tiles = game->tiles;
    if (tiles->entered) {
        tiles->entered = false;
        run_trigger(game, tiles->terrain, "leave", world_cell_at(&game->world, tiles->position));
    }
}

static bool has_terrain(const World *world, Box cells, int terrain)
{
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            if (world_terrain(world, (Point){x, y}) == terrain) {
                return true;
            }
        }
    }
    return false;
}

static void touch_terrains(Game *game, Box now, Box before)
{
    bool seen[TERRAIN_MAX + 1] = {};
    for (int y = now.top; y < now.bottom; y++) {
        for (int x = now.left; x < now.right; x++) {
            int terrain = world_terrain(&game->world, (Point){x, y});
            if (game->tiles->has_trigger[terrain] && !seen[terrain] &&
                !has_terrain(&game->world, before, terrain)) {
                run_trigger(game, terrain, "touch", (Point){x, y});
            }
            seen[terrain] = true;
        }
    }
}

/* His box, and the subpixel ahead of it, where the wall that he pushes against begins. */
static Box cells_touched(const Game *game, Point position)
{
    Point half = game->world.hero.half;
    Box box = box_around(position, (Point){max_int(half.x, 1), max_int(half.y, 1)});
    return world_cells_under(&game->world, box_union(box, box_moved(box, game->tiles->push)));
}

static void step_to(Game *game, Point position)
{
    Tiles *tiles = game->tiles;
    Point cell = world_cell_at(&game->world, position);
    int terrain = world_terrain(&game->world, cell);
    if (terrain != tiles->terrain) {
        leave_terrain(game);
        tiles->terrain = terrain;
        tiles->entered = true;
        run_trigger(game, terrain, "enter", cell);
    }
    tiles->position = position;
    Box before = tiles->touched;
    tiles->touched = cells_touched(game, position);
    if (memcmp(&before, &tiles->touched, sizeof before) != 0) {
        touch_terrains(game, tiles->touched, before);
        objects_touch(game, tiles->touched, before);
    }
}

/* Off the map there is nothing to meet, however far he goes. */
static Point near_map(const World *world, Point position)
{
    return (Point){clamp_int(position.x, -1, world->map->width * world->cell.x),
                   clamp_int(position.y, -1, world->map->height * world->cell.y)};
}

static void place_hero(Game *game)
{
    Tiles *tiles = game->tiles;
    tiles->placed = game->tasks.current != nullptr;
    if (tiles->placed) {
        return;
    }
    if (!tiles->restored) {
        leave_terrain(game);
    }
    tiles->restored = false;
    tiles->position = near_map(&game->world, game->world.hero.centre);
    tiles->push = (Point){0, 0};
    tiles->touched = cells_touched(game, tiles->position);
    tiles->terrain = world_terrain(&game->world, world_cell_at(&game->world, tiles->position));
}

static void tick_tiles(Game *game)
{
    Tiles *tiles = game->tiles;
    const World *world = &game->world;
    reactions_continue(game, &tiles->reactions);
    if (tiles->placed || tiles->restored || zones_hero_is_in_transfer(game)) {
        place_hero(game);
        return;
    }
    Point push = {sign_int(bank_get(&game->variables, VAR_SPEED_X)),
                  sign_int(bank_get(&game->variables, VAR_SPEED_Y))};
    if (push.x || push.y) {
        tiles->push = push;
    }
    Point from = tiles->position;
    Point to = near_map(world, world->hero.centre);
    /* Under half a cell at a time, so that none is jumped. */
    int steps =
        1 + max_int(2 * abs(to.x - from.x) / world->cell.x, 2 * abs(to.y - from.y) / world->cell.y);
    for (int step = 1; step <= steps && !tiles->placed; step++) {
        step_to(game, point_between(from, to, step, steps));
    }
}

/* A new or loaded game also leaves the map, but that is not the hero's doing. */
static void leave_map(Game *game)
{
    if (game->busy & BUSY_TRANSFER) {
        leave_terrain(game);
        used_objects_regrow(game);
    }
}

static void save_tiles(Game *game, cJSON *saved)
{
    used_objects_save(game, cJSON_AddObjectToObject(saved, "used"));
    cJSON_AddStringToObject(saved, "map", game->world.map->name);
    cJSON_AddBoolToObject(saved, "entered", game->tiles->entered);
    map_cells_save(game, saved);
    map_looks_save(game, saved);
}

static void load_tiles(Game *game, Json saved)
{
    used_objects_load(game, json_get(saved, "used"));
}

static void load_map_changes(Game *game, Json saved)
{
    if (strcmp(json_text_or(json_get(saved, "map"), ""), game->world.map->name) == 0) {
        game->tiles->restored = true;
        game->tiles->entered = json_bool_or(json_get(saved, "entered"), false);
        map_cells_load(game, saved);
        map_looks_load(game, saved);
    }
}

static void open_tiles(Game *game, Error *)
{
    static const luaL_Reg commands[] = {{"terrain_trigger", command_terrain_trigger},
                                        {nullptr, nullptr}};
    game->tiles = arena_new(game->arena, sizeof(Tiles));
    args_register(game->lua, nullptr, commands);
    object_commands_open(game);
    map_looks_open(game);
    map_commands_open(game);
}

static void forget_tile_scripts(Game *game)
{
    reactions_stop(game, &game->tiles->reactions);
    memset(game->tiles->has_trigger, 0, sizeof game->tiles->has_trigger);
    handlers_forget(game->lua, HANDLERS_TERRAIN);
    handlers_forget(game->lua, HANDLERS_TILE_OBJECT);
}

static void reset_tiles(Game *game)
{
    reactions_stop(game, &game->tiles->reactions);
    *game->tiles = (Tiles){};
    used_objects_reset(game);
}

const Feature tiles_feature = {
    .name = "tiles",
    .open = open_tiles,
    .reset = reset_tiles,
    .forget_scripts = forget_tile_scripts,
    .leave_map = leave_map,
    .enter_map = used_objects_show,
    .hero_placed = place_hero,
    .tick = tick_tiles,
    .save = save_tiles,
    .load = load_tiles,
    .load_terrain = load_map_changes,
};
