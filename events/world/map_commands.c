/* The `map` table: what the map is, and its tiles and terrain. */
#include "base/spelling.h"
#include "events/args.h"
#include "events/table_fields.h"
#include "events/world/tiles.h"

enum { COST_OF_A_HINT = 20 };

/* nil is no tile. */
static uint32_t check_tile(lua_State *lua, int index)
{
    const Map *map = game_of(lua)->world.map;
    if (lua_isnoneornil(lua, index)) {
        return 0;
    }
    Spelling spelling = {.typed = args_text(lua, index)};
    uint32_t tile = map_cells_find_tile(map, spelling.typed);
    task_charge(lua, tile ? tile : (int64_t)map->tile_count * COST_OF_A_HINT);
    for (int i = 1; !tile && i < map->tile_count; i++) {
        spelling_offer(&spelling, map->tiles[i].name ? map_cells_tile_name(&map->tiles[i]) : "");
    }
    if (!tile) {
        luaL_error(lua, "the map %s has no tile named \"%s\"%s", map->name, spelling.typed,
                   spelling.hint);
    }
    return tile;
}

static Point check_cell(lua_State *lua)
{
    const Map *map = game_of(lua)->world.map;
    return (Point){value_int(lua, 1, "x", 0, map->width - 1),
                   value_int(lua, 2, "y", 0, map->height - 1)};
}

/* By default the topmost visible one with a tile on `cell`, or else the lowest; -1 if none is. */
static int check_tile_layer(lua_State *lua, int index, Point cell)
{
    const World *world = &game_of(lua)->world;
    if (!lua_isnoneornil(lua, index)) {
        int layer = map_looks_check_layer(lua, index);
        luaL_argcheck(lua, world->layers[layer].cells, index, "this is not a tile layer");
        return layer;
    }
    int lowest = -1;
    for (int layer = world->map->layer_count - 1; layer >= 0; layer--) {
        if (world->layers[layer].visible && world_tile(world, layer, cell)) {
            return layer;
        }
        lowest = world->layers[layer].cells ? layer : lowest;
    }
    return lowest;
}

static int command_tile(lua_State *lua)
{
    const World *world = &game_of(lua)->world;
    Point cell = {args_int(lua, 1, INT32_MIN, INT32_MAX), args_int(lua, 2, INT32_MIN, INT32_MAX)};
    bool on_map = box_holds(world_all_cells(world), cell);
    int layer = check_tile_layer(lua, 3, on_map ? cell : (Point){0, 0});
    uint32_t value = layer < 0 || !on_map ? 0 : world_tile(world, layer, cell);
    lua_pushstring(lua,
                   value & CELL_TILE ? map_cells_tile_name(map_tile(world->map, value)) : nullptr);
    return 1;
}

static int command_tile_properties(lua_State *lua)
{
    args_text(lua, 1);
    push_properties(lua, map_tile(game_of(lua)->world.map, check_tile(lua, 1))->properties);
    return 1;
}

static void put_tile(Game *game, int layer, Point cell, uint32_t value)
{
    World *world = &game->world;
    const Tile *tile = map_tile(world->map, value);
    layer += tile->under && world->layers[layer].holds_under && layer + 1 < world->map->layer_count;
    if (tile->under && layer > 0 && world->layers[layer - 1].holds_under) {
        world_lay_tile(world, layer - 1, cell, (uint32_t)tile->under);
    }
    world_lay_tile(world, layer, cell, value);
    /* A script puts a chest down again at each visit, and it must not be full again. */
    const char *kind = tile_kind(tile);
    if (kind) {
        used_objects_show_at(game, cell, kind);
    }
}

static int command_set_tile(lua_State *lua)
{
    Point cell = check_cell(lua);
    uint32_t tile = check_tile(lua, 3);
    int layer = check_tile_layer(lua, 4, cell);
    if (layer < 0) {
        return luaL_error(lua, "this map has no tile layer");
    }
    put_tile(game_of(lua), layer, cell, tile);
    return 0;
}

static int replace_on_layer(Game *game, int layer, uint32_t from, uint32_t to)
{
    int count = 0;
    for (int y = 0; y < game->world.map->height; y++) {
        for (int x = 0; x < game->world.map->width; x++) {
            uint32_t value = world_tile(&game->world, layer, (Point){x, y});
            if ((value & CELL_TILE) == from) {
                put_tile(game, layer, (Point){x, y}, to ? (value & ~CELL_TILE) | to : 0);
                count++;
            }
        }
    }
    return count;
}

static int command_replace_tile(lua_State *lua)
{
    enum { CELLS_TO_AN_INSTRUCTION = 8 };
    Game *game = game_of(lua);
    const Map *map = game->world.map;
    args_text(lua, 1);
    uint32_t from = check_tile(lua, 1);
    uint32_t to = check_tile(lua, 2);
    int only = lua_isnoneornil(lua, 3) ? -1 : check_tile_layer(lua, 3, (Point){0, 0});
    task_charge(lua,
                (int64_t)game->world.terrain_size * map->layer_count / CELLS_TO_AN_INSTRUCTION);
    int count = 0;
    for (int layer = 0; layer < map->layer_count; layer++) {
        if (map->layers[layer].cells && (only < 0 || layer == only)) {
            count += replace_on_layer(game, layer, from, to);
        }
    }
    lua_pushinteger(lua, count);
    return 1;
}

static int command_set_terrain(lua_State *lua)
{
    Point cell = check_cell(lua);
    world_set_terrain(&game_of(lua)->world, cell, args_int(lua, 3, 0, TERRAIN_MAX));
    return 0;
}

static int read_field(lua_State *lua)
{
    enum { NAME, PROPERTIES, FIRST_NUMBER };
    static const char *const fields[] = {"name",       "properties",  "width", "height",
                                         "tile_width", "tile_height", nullptr};
    const Map *map = game_of(lua)->world.map;
    const int numbers[] = {map->width, map->height, map->cell.x, map->cell.y};
    int field = value_choice(lua, 2, "a field of `map`", fields);
    if (field == NAME) {
        lua_pushstring(lua, map->name);
    } else if (field == PROPERTIES) {
        push_properties(lua, map->properties);
    } else {
        lua_pushinteger(lua, numbers[field - FIRST_NUMBER]);
    }
    return 1;
}

void map_commands_open(Game *game)
{
    static const luaL_Reg commands[] = {{"tile", command_tile},
                                        {"tile_properties", command_tile_properties},
                                        {"set_tile", command_set_tile},
                                        {"replace_tile", command_replace_tile},
                                        {"set_terrain", command_set_terrain},
                                        {nullptr, nullptr}};
    static const luaL_Reg accessors[] = {{"__index", read_field}, {nullptr, nullptr}};
    lua_State *lua = game->lua;
    args_register(lua, "map", commands);
    lua_getglobal(lua, "map");
    luaL_newlib(lua, accessors);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
