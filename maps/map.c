#include "maps/map.h"

#include <stdlib.h>

const char *const page_field_names[] = {
    "run",   "trigger",   "when",  "picture",   "character",     "cell",   "opacity",   "hidden",
    "level", "mirrored",  "solid", "through",   "counter",       "size",   "direction", "move",
    "speed", "frequency", "range", "animation", "facing_locked", "yields", "machine",   nullptr};

static int compare_id_with_tile(const void *id, const void *tile)
{
    return *(const int *)id - ((const Tile *)tile)->id;
}

int map_tile_by_id(const Map *map, int tileset, int id)
{
    const Tileset *set = &map->tilesets[tileset];
    if (id < 0) {
        return 0;
    }
    if (id < set->count && map->tiles[set->first + id].id == id) {
        return set->first + id;
    }
    const Tile *tile = bsearch(&id, map->tiles + set->first, (size_t)set->count, sizeof *tile,
                               compare_id_with_tile);
    return tile ? (int)(tile - map->tiles) : 0;
}

int map_compare_notes(const void *left, const void *right)
{
    Point a = ((const CellNote *)left)->cell;
    Point b = ((const CellNote *)right)->cell;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

const cJSON *map_note(const Map *map, Point cell)
{
    if (!map->note_count) {
        return nullptr;
    }
    const CellNote *note = bsearch(&(CellNote){.cell = cell}, map->notes, (size_t)map->note_count,
                                   sizeof *note, map_compare_notes);
    return note ? note->properties : nullptr;
}

int map_terrain_from(const Map *map, int index, const uint32_t *values)
{
    int terrain = map->fixed_terrain ? map->fixed_terrain[index] : 0;
    for (int i = map->layer_count - 1; i >= 0 && !terrain; i--) {
        terrain = map->layers[i].cells ? map_layer_terrain(map, &map->layers[i], values[i]) : 0;
    }
    return terrain ? terrain : map->base_terrain;
}

void map_free(Map *map)
{
    if (!map) {
        return;
    }
    cJSON_Delete(map->kept);
    path_list_free(&map->files);
    free(map->tiles);
    free(map->tilesets);
    free(map->layers);
    free(map->events);
    free(map->notes);
    pool_free(&map->pool);
    free(map);
}
