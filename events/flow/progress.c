#include "events/flow/progress.h"

#include <inttypes.h>
#include <stdlib.h>

#include "events/args.h"
#include "events/flow/saved_banks.h"
#include "events/json_value.h"
#include "events/movement/movement.h"
#include "events/movement/play_jump.h"
#include "events/transfer.h"

#define DATA "data"
/* In the registry: the table that `data` is at each start, and the keys that files put in it. */
#define FIRST_DATA "rmrun.data"
#define DEFAULT_KEYS "rmrun.data_keys"

int progress_frames(const Game *game)
{
    int64_t frames =
        (int64_t)game->saves->frames_before + game->world_frame - game->saves->first_frame;
    return frames < INT32_MAX ? (int)frames : INT32_MAX;
}

void progress_open(Game *game)
{
    game->saves = arena_new(game->arena, sizeof(Saves));
    luaL_getsubtable(game->lua, LUA_REGISTRYINDEX, FIRST_DATA);
    lua_setglobal(game->lua, DATA);
}

void progress_reset(Game *game)
{
    lua_State *lua = game->lua;
    *game->saves = (Saves){.first_frame = game->world_frame};
    lua_pushnil(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, DEFAULT_KEYS);
    lua_getfield(lua, LUA_REGISTRYINDEX, FIRST_DATA);
    fields_clear(lua, -1);
    lua_pop(lua, 1);
}

/* Pushes the global `data`, whatever metatable the globals have. Returns whether it is a table. */
static bool push_data(lua_State *lua)
{
    lua_pushglobaltable(lua);
    lua_pushliteral(lua, DATA);
    bool is_table = lua_rawget(lua, -2) == LUA_TTABLE;
    lua_remove(lua, -2);
    return is_table;
}

void progress_note_defaults(Game *game)
{
    lua_State *lua = game->lua;
    int top = lua_gettop(lua);
    if (!luaL_getsubtable(lua, LUA_REGISTRYINDEX, DEFAULT_KEYS) && push_data(lua)) {
        for (lua_pushnil(lua); lua_next(lua, -2);) {
            lua_copy(lua, -2, -1);
            lua_pushboolean(lua, true);
            lua_rawset(lua, top + 1);
        }
    }
    lua_settop(lua, top);
}

/* The files run again before a load, and would bring back a default that play has set to nil. */
static void save_data(lua_State *lua, cJSON *saved)
{
    int data = lua_gettop(lua) + 1;
    int removed = data + 1;
    if (!push_data(lua)) {
        luaL_error(lua, "the global `data` is saved, so it must stay a table");
    }
    json_value_save(lua, data, saved, DATA);
    lua_newtable(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, DEFAULT_KEYS);
    for (lua_pushnil(lua); lua_next(lua, removed + 1); lua_settop(lua, removed + 2)) {
        lua_copy(lua, -2, -1);
        if (lua_rawget(lua, data) == LUA_TNIL) {
            lua_copy(lua, -2, -1);
            lua_pushboolean(lua, true);
            lua_rawset(lua, removed);
        }
    }
    json_value_save(lua, removed, saved, "data_removed");
    lua_settop(lua, data - 1);
}

/* Sets each key of the saved table in the table on top: to its saved value, or else to nil. */
static void merge(lua_State *lua, Json saved, bool with_values)
{
    int target = lua_gettop(lua);
    json_value_load(lua, saved);
    if (lua_istable(lua, -1)) {
        for (lua_pushnil(lua); lua_next(lua, target + 1); lua_pop(lua, 1)) {
            lua_pushvalue(lua, -2);
            if (with_values) {
                lua_pushvalue(lua, -2);
            } else {
                lua_pushnil(lua);
            }
            lua_rawset(lua, target);
        }
    } else if (saved.node) {
        json_fail(saved, "expected a table");
    }
    lua_settop(lua, target);
}

static void load_data(lua_State *lua, Json saved)
{
    if (push_data(lua)) {
        merge(lua, json_get(saved, "data_removed"), false);
        merge(lua, json_get(saved, DATA), true);
    }
    lua_pop(lua, 1);
}

/* Whether the hero's box, about `centre`, is clear of wall terrain. */
static bool hero_fits(const World *world, Point centre)
{
    Point half = {max_int(world->hero.half.x, 1), max_int(world->hero.half.y, 1)};
    Box cells = world_cells_under(world, box_around(centre, half));
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            if (world_terrain(world, (Point){x, y}) >= TERRAIN_WALL) {
                return false;
            }
        }
    }
    return true;
}

static Point nearest_fit(const World *world, Point from)
{
    Point nearest = from;
    int64_t least = INT64_MAX;
    for (int y = 0; y < world->map->height; y++) {
        for (int x = 0; x < world->map->width; x++) {
            Point centre = world_cell_centre(world, (Point){x, y});
            int64_t dx = (int64_t)centre.x - from.x;
            int64_t dy = (int64_t)centre.y - from.y;
            if (dx * dx + dy * dy < least && hero_fits(world, centre)) {
                least = dx * dx + dy * dy;
                nearest = centre;
            }
        }
    }
    return nearest;
}

void progress_save(Game *game, cJSON *saved)
{
    const World *world = &game->world;
    Point centre = play_jump_resting_place(&game->movement->hero, &world->hero);
    cJSON_AddStringToObject(saved, "map", world->map->name);
    cJSON_AddNumberToObject(saved, "x", centre.x);
    cJSON_AddNumberToObject(saved, "y", centre.y);
    cJSON_AddBoolToObject(saved, "in_wall", !hero_fits(world, centre));
    cJSON_AddNumberToObject(saved, "frames", progress_frames(game));
    cJSON_AddStringToObject(saved, "random", path_format("%016" PRIx64, game->random.state).text);
    saved_bank_write(game, &game->variables, cJSON_AddObjectToObject(saved, "variables"));
    saved_bank_write(game, &game->switches, cJSON_AddObjectToObject(saved, "switches"));
    save_data(game->lua, saved);
}

static void aim_at_saved_place(Game *game, Json saved)
{
    Library *library = game->library;
    const char *name = json_text(json_get(saved, "map"));
    Point centre = {json_int(json_get(saved, "x"), -LIMIT_POSITION, LIMIT_POSITION),
                    json_int(json_get(saved, "y"), -LIMIT_POSITION, LIMIT_POSITION)};
    Path path;
    Error missing = {};
    if (!map_find(library->files, name, &path, &missing)) {
        library_report(library, SEVERITY_WARNING,
                       "warning: the saved map \"%s\" is gone, so the hero is back at the start",
                       name);
        return;
    }
    const Map *map = library_map(library, name, saved.error);
    if (map) {
        *transfer_destination(game) = (Destination){.map = map, .centre = centre};
    }
}

void progress_load(Game *game, Json saved)
{
    aim_at_saved_place(game, saved);
    game->saves->frames_before = json_int_or(json_get(saved, "frames"), 0, 0, INT32_MAX);
    saved_bank_read(game, &game->variables, json_get(saved, "variables"));
    saved_bank_read(game, &game->switches, json_get(saved, "switches"));
    load_data(game->lua, saved);
}

/* A hero who was saved inside a wall, as in a secret passage, belongs there. */
void progress_load_on_map(Game *game, Json saved)
{
    const World *world = &game->world;
    Point *centre = &transfer_destination(game)->centre;
    bool belongs = json_bool_or(json_get(saved, "in_wall"), false) &&
                   box_holds(world_all_cells(world), world_cell_at(world, *centre));
    if (!belongs && !hero_fits(world, *centre)) {
        *centre = nearest_fit(world, *centre);
    }
    game->random.state = strtoull(json_text(json_get(saved, "random")), nullptr, 16);
}
