/* Tiles by name, and the cells that scripts have changed, as a save keeps them. */
#include <string.h>

#include "events/world/tiles.h"

const char *map_cells_tile_name(const Tile *tile)
{
    const char *given =
        cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(tile->properties, "name"));
    return given ? given : tile->name;
}

uint32_t map_cells_find_tile(const Map *map, const char *name)
{
    for (int i = 1; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        if (tile->name &&
            (strcmp(tile->name, name) == 0 || strcmp(map_cells_tile_name(tile), name) == 0)) {
            return (uint32_t)i;
        }
    }
    return 0;
}

static void add_numbers(cJSON *list, Point cell, int number)
{
    cJSON_AddItemToArray(list, cJSON_CreateNumber(cell.x));
    cJSON_AddItemToArray(list, cJSON_CreateNumber(cell.y));
    cJSON_AddItemToArray(list, cJSON_CreateNumber(number));
}

enum { FLIPS_SHIFT = 29, ALL_FLIPS = 7 };

static void save_row(Game *game, int layer, int y, cJSON *by_tile)
{
    const Map *map = game->world.map;
    const uint32_t *original = map_layer_row(map, layer, y);
    const uint32_t *laid = world_laid_row(&game->world, layer, y);
    for (int x = 0; laid != original && x < map->width; x++) {
        if (laid[x] == original[x]) {
            continue;
        }
        const char *name = laid[x] & CELL_TILE ? map_cells_tile_name(map_tile(map, laid[x])) : "";
        cJSON *list = cJSON_GetObjectItemCaseSensitive(by_tile, name);
        add_numbers(list ? list : cJSON_AddArrayToObject(by_tile, name), (Point){x, y},
                    (int)(laid[x] >> FLIPS_SHIFT));
    }
}

/* "cells": { layer: { tile: [x, y, flips...] } }, "terrain": [x, y, terrain...] */
void map_cells_save(Game *game, cJSON *saved)
{
    const World *world = &game->world;
    const Map *map = world->map;
    cJSON *cells = cJSON_AddObjectToObject(saved, "cells");
    for (int layer = 0; world->laid_rows && layer < map->layer_count; layer++) {
        cJSON *by_tile = cJSON_AddObjectToObject(cells, map->layers[layer].name);
        for (int y = 0; map->layers[layer].cells && y < map->height; y++) {
            save_row(game, layer, y, by_tile);
        }
    }
    cJSON *terrain = cJSON_AddArrayToObject(saved, "terrain");
    for (int i = 0; world->changed_terrain && i < (int)world->terrain_size; i++) {
        Point cell = {i % map->width, i / map->width};
        if (world->terrain[i] != world_terrain_of_tiles(world, cell)) {
            add_numbers(terrain, cell, world->terrain[i]);
        }
    }
}

/* Reads what add_numbers wrote, and moves `item` past it. False if the cell is off the map. */
static bool take_numbers(const World *world, Json *item, Point *cell, int *number, int highest)
{
    cell->x = json_int(*item, 0, LIMIT_MAP_SIDE);
    cell->y = json_int(*item = json_next(*item), 0, LIMIT_MAP_SIDE);
    *number = json_int(*item = json_next(*item), 0, highest);
    *item = json_next(*item);
    return box_holds(world_all_cells(world), *cell);
}

static void load_layer(World *world, int layer, Json by_tile)
{
    for (Json list = json_first_member(by_tile); list.node; list = json_next(list)) {
        uint32_t tile = map_cells_find_tile(world->map, list.key);
        for (Json item = json_first(list); item.node && (tile || !list.key[0]);) {
            Point cell;
            int flips;
            if (take_numbers(world, &item, &cell, &flips, ALL_FLIPS)) {
                world_lay_tile(world, layer, cell, tile | (uint32_t)flips << FLIPS_SHIFT);
            }
        }
    }
}

/* Layers, tiles and cells that the map no longer has are left out. */
void map_cells_load(Game *game, Json saved)
{
    World *world = &game->world;
    int layer = -1;
    for (Json json = json_first_member(json_get(saved, "cells")); json.node;
         json = json_next(json)) {
        int found = map_looks_find_layer(world->map, json.key, layer + 1);
        layer = found < 0 ? layer : found;
        if (found >= 0 && world->layers[found].cells) {
            load_layer(world, found, json);
        }
    }
    used_objects_show(game);
    for (Json item = json_first(json_get(saved, "terrain")); item.node;) {
        Point cell;
        int terrain;
        if (take_numbers(world, &item, &cell, &terrain, TERRAIN_MAX)) {
            world_set_terrain(world, cell, terrain);
        }
    }
}
