#include "maps/tile_object.h"

#include <string.h>

const char *tile_kind(const Tile *tile)
{
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(tile->properties, "object"));
}

static int part_of(const Tile *tile, const char *key)
{
    const cJSON *part = cJSON_GetObjectItemCaseSensitive(tile->properties, key);
    return cJSON_IsNumber(part) ? clamp_int(part->valueint, 0, LIMIT_OBJECT_SIDE - 1) : 0;
}

static uint32_t value_at(const World *world, TileSource source, int layer, Point cell)
{
    if (source == TILES_NOW || !world->layers[layer].cells) {
        return world_tile(world, layer, cell);
    }
    return world_laid_row(world, layer, cell.y)[cell.x];
}

/* Whether `value`, if it stood on `cell`, would be a part of the object. */
static bool is_part(const Map *map, const TileObject *object, uint32_t value, Point cell)
{
    const Tile *tile = map_tile(map, value);
    const char *kind = tile_kind(tile);
    return kind && strcmp(kind, object->kind) == 0 &&
           part_of(tile, "part_x") == cell.x - object->cells.left &&
           part_of(tile, "part_y") == cell.y - object->cells.top;
}

static bool has_part(const World *world, TileSource source, const TileObject *object, Point cell)
{
    for (int layer = 0; box_holds(world_all_cells(world), cell) && layer < world->map->layer_count;
         layer++) {
        if (is_part(world->map, object, value_at(world, source, layer, cell), cell)) {
            return true;
        }
    }
    return false;
}

static TileObject object_around(const World *world, TileSource source, const Tile *tile, Point cell)
{
    TileObject object = {tile_kind(tile), box_at(cell.x, cell.y, 1, 1), tile};
    object.cells.left -= part_of(tile, "part_x");
    object.cells.top -= part_of(tile, "part_y");
    while (has_part(world, source, &object, (Point){object.cells.right, cell.y})) {
        object.cells.right++;
    }
    while (has_part(world, source, &object, (Point){cell.x, object.cells.bottom})) {
        object.cells.bottom++;
    }
    return object;
}

bool tile_object_at(const World *world, TileSource source, Point cell, const char *kind,
                    TileObject *object)
{
    if (!box_holds(world_all_cells(world), cell)) {
        return false;
    }
    for (int layer = world->map->layer_count - 1; layer >= 0; layer--) {
        const Tile *tile = map_tile(world->map, value_at(world, source, layer, cell));
        const char *found = tile_kind(tile);
        if (found && (!kind || strcmp(found, kind) == 0)) {
            *object = object_around(world, source, tile, cell);
            return true;
        }
    }
    return false;
}

const cJSON *tile_object_contents(const Map *map, const TileObject *object)
{
    for (int y = object->cells.top; y < object->cells.bottom; y++) {
        for (int x = object->cells.left; x < object->cells.right; x++) {
            const cJSON *note = map_note(map, (Point){x, y});
            if (note) {
                return note;
            }
        }
    }
    return cJSON_GetObjectItemCaseSensitive(object->tile->properties, "contents");
}

static uint32_t used_value(const Map *map, uint32_t value)
{
    int used = map_tile(map, value)->used;
    return used ? (value & ~CELL_TILE) | (uint32_t)used : 0;
}

static void show(World *world, const TileObject *object, bool used)
{
    Box cells = box_intersection(object->cells, world_all_cells(world));
    for (int layer = 0; layer < world->map->layer_count; layer++) {
        for (int y = cells.top; y < cells.bottom; y++) {
            for (int x = cells.left; x < cells.right; x++) {
                Point cell = {x, y};
                uint32_t value = value_at(world, used ? TILES_NOW : TILES_LAID, layer, cell);
                if (is_part(world->map, object, value, cell)) {
                    world_set_tile(world, layer, cell,
                                   used ? used_value(world->map, value) : value);
                }
            }
        }
    }
}

void tile_object_show_used(World *world, const TileObject *object)
{
    show(world, object, true);
}

void tile_object_show_unused(World *world, const TileObject *object)
{
    show(world, object, false);
}
