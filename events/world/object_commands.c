/* Scripts get a tile object as a plain table, which names it by map, kind and cell. */
#include <string.h>

#include "events/args.h"
#include "events/foreground.h"
#include "events/table_fields.h"
#include "events/world/handlers.h"
#include "events/world/tiles.h"

#define OBJECT "tile object"

enum { COST_OF_A_CELL = 4 }; /* Instructions. */

static bool find_object(Game *game, Point cell, const char *kind, TileObject *object)
{
    return tile_object_at(&game->world, TILES_NOW, cell, kind, object) ||
           used_objects_find(game, cell, kind, object);
}

static void push_object(lua_State *lua, const TileObject *object)
{
    Game *game = game_of(lua);
    const World *world = &game->world;
    Box cells = box_intersection(object->cells, world_all_cells(world));
    lua_newtable(lua);
    put_text(lua, "map", world->map->name);
    put_text(lua, "kind", object->kind);
    put_int(lua, "x", cells.left);
    put_int(lua, "y", cells.top);
    put_int(lua, "w", box_width(cells));
    put_int(lua, "h", box_height(cells));
    put_int(lua, "centre_x", (cells.left + cells.right) * (world->cell.x / 2));
    put_int(lua, "centre_y", (cells.top + cells.bottom) * (world->cell.y / 2));
    put_bool(lua, "used", used_objects_has(game, object));
    push_properties(lua, object->tile->properties);
    lua_setfield(lua, -2, "properties");
    push_properties(lua, tile_object_contents(world->map, object));
    lua_setfield(lua, -2, "contents");
    if (!handlers_push(lua, HANDLERS_TILE_OBJECT, world->map->name, object->kind)) {
        lua_newtable(lua);
    }
    lua_setfield(lua, -2, "script");
    luaL_setmetatable(lua, OBJECT);
}

/* Finds the object that the first argument stands for. False if it is not there any more. */
static bool check_object(lua_State *lua, TileObject *object)
{
    Game *game = game_of(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    Point cell = {field_int(lua, 1, "x", -1, 0, LIMIT_MAP_SIDE),
                  field_int(lua, 1, "y", -1, 0, LIMIT_MAP_SIDE)};
    return strcmp(field_text(lua, 1, "map", ""), game->world.map->name) == 0 &&
           find_object(game, cell, field_text(lua, 1, "kind", ""), object);
}

static int set_used(lua_State *lua, bool used)
{
    Game *game = game_of(lua);
    TileObject object;
    bool changes = check_object(lua, &object) && used_objects_has(game, &object) != used;
    if (changes) {
        (used ? used_objects_use : used_objects_restore)(game, &object);
        lua_settop(lua, 1);
        put_bool(lua, "used", used);
    }
    lua_pushboolean(lua, changes);
    return 1;
}

static int method_use(lua_State *lua)
{
    return set_used(lua, true);
}

static int method_restore(lua_State *lua)
{
    return set_used(lua, false);
}

/* Arguments: the object, and its function. While it was queued, it may have been used or left. */
static int run_if_unchanged(lua_State *lua)
{
    TileObject object;
    if (!check_object(lua, &object) ||
        used_objects_has(game_of(lua), &object) != field_bool(lua, 1, "used", false)) {
        return 0;
    }
    lua_insert(lua, 1);
    return task_call_nested(lua);
}

static bool queue(lua_State *lua, const TileObject *object, const char *key)
{
    Game *game = game_of(lua);
    if (!handlers_push_field(lua, HANDLERS_TILE_OBJECT, object->kind, key)) {
        return false;
    }
    lua_pushcfunction(lua, run_if_unchanged);
    push_object(lua, object);
    lua_rotate(lua, -3, -1);
    lua_xmove(lua, foreground_queue(game, handlers_origin(game, OBJECT, object->kind), nullptr), 3);
    return true;
}

/* Visits a box of cells row by row. Start with `Sweep sweep = sweep_over(...)`. */
typedef struct Sweep {
    Box cells;
    int visited;
} Sweep;

static Sweep sweep_over(const World *world, Box cells)
{
    cells = box_intersection(cells, world_all_cells(world));
    return (Sweep){.cells = box_is_empty(cells) ? (Box){} : cells};
}

static int sweep_area(const Sweep *sweep)
{
    return box_width(sweep->cells) * box_height(sweep->cells);
}

/* Gives each unused object once: at the first of its cells that is in the box. */
static bool sweep_next(Game *game, Sweep *sweep, TileObject *object)
{
    Box cells = sweep->cells;
    while (sweep->visited < sweep_area(sweep)) {
        Point cell = {cells.left + sweep->visited % box_width(cells),
                      cells.top + sweep->visited / box_width(cells)};
        sweep->visited++;
        if (tile_object_at(&game->world, TILES_NOW, cell, nullptr, object) &&
            cell.x == max_int(object->cells.left, cells.left) &&
            cell.y == max_int(object->cells.top, cells.top) && !used_objects_has(game, object)) {
            return true;
        }
    }
    return false;
}

void objects_touch(Game *game, Box now, Box before)
{
    Sweep sweep = sweep_over(&game->world, now);
    for (TileObject object; sweep_next(game, &sweep, &object);) {
        if (!boxes_overlap(object.cells, before)) {
            queue(game->lua, &object, "touch");
        }
    }
}

static int command_hit(lua_State *lua)
{
    enum { BOX_ARGUMENTS = 4 };
    Game *game = game_of(lua);
    int sides[BOX_ARGUMENTS];
    for (int i = 0; i < BOX_ARGUMENTS; i++) {
        sides[i] = args_int(lua, i + 1, -2 * LIMIT_POSITION, 2 * LIMIT_POSITION);
    }
    int extras = lua_gettop(lua) - BOX_ARGUMENTS;
    luaL_argcheck(lua, extras < LUA_MINSTACK / 2, LUA_MINSTACK / 2 + BOX_ARGUMENTS,
                  "too many arguments");
    Box box = {sides[0], sides[1], sides[2], sides[3]};
    Sweep sweep = sweep_over(&game->world,
                             box_is_empty(box) ? (Box){} : world_cells_under(&game->world, box));
    task_charge(lua, (int64_t)sweep_area(&sweep) * COST_OF_A_CELL);
    int count = 0;
    for (TileObject object; sweep_next(game, &sweep, &object);) {
        if (!handlers_push_field(lua, HANDLERS_TILE_OBJECT, object.kind, "hit")) {
            continue;
        }
        push_object(lua, &object);
        for (int i = 1; i <= extras; i++) {
            lua_pushvalue(lua, BOX_ARGUMENTS + i);
        }
        task_call(lua, handlers_origin(game, OBJECT, object.kind), 1 + extras, 0);
        count++;
    }
    lua_pushinteger(lua, count);
    return 1;
}

typedef bool ObjectTest(Game *game, const TileObject *object);

/* Nearest first: ahead of his middle, then ahead of his sides; last of all, underfoot. */
static bool find_ahead(Game *game, ObjectTest *suits, TileObject *object)
{
    const World *world = &game->world;
    const Actor *hero = &world->hero;
    Point step = direction_step(hero->direction);
    int cell = step.x ? world->cell.x : world->cell.y;
    int half = max_int(step.x ? hero->half.x : hero->half.y, 1);
    const int distances[] = {step.x + step.y > 0 ? half : half + 1, max_int(cell, half + 1), 0};
    const int sides[] = {0, -half, half - 1};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        for (int j = 0; j < COUNT_OF(sides); j++) {
            Point point = {hero->centre.x + (step.x ? step.x * distances[i] : sides[j]),
                           hero->centre.y + (step.y ? step.y * distances[i] : sides[j])};
            if (find_object(game, world_cell_at(world, point), nullptr, object) &&
                suits(game, object)) {
                return true;
            }
        }
    }
    return false;
}

static bool script_says(Game *game, const TileObject *object, const char *key)
{
    lua_State *lua = running_lua(game);
    if (!handlers_push_field(lua, HANDLERS_TILE_OBJECT, object->kind, key)) {
        return false;
    }
    bool says = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return says;
}

static const char *action_key(Game *game, const TileObject *object)
{
    return used_objects_has(game, object) ? "used_action" : "action";
}

static bool is_unused(Game *game, const TileObject *object)
{
    return !used_objects_has(game, object);
}

static bool takes_action(Game *game, const TileObject *object)
{
    return script_says(game, object, action_key(game, object));
}

static bool is_liftable(Game *game, const TileObject *object)
{
    return is_unused(game, object) && script_says(game, object, "liftable");
}

static int push_if_found(lua_State *lua, bool found, const TileObject *object)
{
    if (found) {
        push_object(lua, object);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static int command_at(lua_State *lua)
{
    Point cell = {args_int(lua, 1, INT32_MIN, INT32_MAX), args_int(lua, 2, INT32_MIN, INT32_MAX)};
    TileObject object;
    return push_if_found(lua, find_object(game_of(lua), cell, nullptr, &object), &object);
}

static int command_ahead(lua_State *lua)
{
    TileObject object;
    return push_if_found(lua, find_ahead(game_of(lua), is_unused, &object), &object);
}

static int command_lift(lua_State *lua)
{
    Game *game = game_of(lua);
    TileObject object;
    bool found = find_ahead(game, is_liftable, &object);
    if (found) {
        used_objects_use(game, &object);
    }
    return push_if_found(lua, found, &object);
}

static int command_interact(lua_State *lua)
{
    Game *game = game_of(lua);
    TileObject object;
    lua_pushboolean(lua, find_ahead(game, takes_action, &object) &&
                             queue(lua, &object, action_key(game, &object)));
    return 1;
}

static int command_tile_object(lua_State *lua)
{
    static const char *const keys[] = {"action",  "used_action", "touch",      "hit",  "liftable",
                                       "regrows", "picture",     "properties", nullptr};
    field_bool(lua, 2, "liftable", false);
    field_bool(lua, 2, "regrows", false);
    field_text(lua, 2, "picture", nullptr);
    luaL_argcheck(lua, !field_push(lua, 2, "properties") || lua_istable(lua, -1), 2,
                  "properties: table expected");
    handlers_define(lua, HANDLERS_TILE_OBJECT, args_text(lua, 1), keys, 4);
    return 0;
}

void object_commands_open(Game *game)
{
    static const luaL_Reg globals[] = {{"tile_object", command_tile_object}, {nullptr, nullptr}};
    static const luaL_Reg commands[] = {
        {"at", command_at},     {"ahead", command_ahead},       {"hit", command_hit},
        {"lift", command_lift}, {"interact", command_interact}, {nullptr, nullptr}};
    static const luaL_Reg methods[] = {
        {"use", method_use}, {"restore", method_restore}, {nullptr, nullptr}};
    lua_State *lua = game->lua;
    args_register(lua, nullptr, globals);
    args_register(lua, "tiles", commands);
    luaL_newmetatable(lua, OBJECT);
    luaL_newlib(lua, methods);
    lua_setfield(lua, -2, "__index");
    put_bool(lua, "__metatable", false);
    lua_pop(lua, 1);
}
