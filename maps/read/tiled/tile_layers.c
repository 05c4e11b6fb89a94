#include "maps/read/tiled/tile_layers.h"

#include <stdlib.h>

#include "maps/read/tiled/cell_data.h"

enum { SQUARE = 16 };

/* A chunk, or the whole of a finite map's layer. */
typedef struct Block {
    Box cells; /* As Tiled counts them. */
    uint32_t *gids;
} Block;

static Box block_cells(Json json)
{
    return box_at(json_int_or(json_get(json, "x"), 0, -LIMIT_MAP_PIXEL, LIMIT_MAP_PIXEL),
                  json_int_or(json_get(json, "y"), 0, -LIMIT_MAP_PIXEL, LIMIT_MAP_PIXEL),
                  json_int(json_get(json, "width"), 0, LIMIT_MAP_SIDE),
                  json_int(json_get(json, "height"), 0, LIMIT_MAP_SIDE));
}

static size_t area_of(Box cells)
{
    return (size_t)box_width(cells) * (size_t)box_height(cells);
}

/* The caller frees `gids`, which is null on failure. */
static Block read_block(Json layer, Json json)
{
    Block block = {.cells = block_cells(json)};
    block.gids = memory_new(area_of(block.cells), sizeof *block.gids);
    if (json.error->failed ||
        !cell_data_read(layer, json_get(json, "data"), block.gids, area_of(block.cells))) {
        free(block.gids);
        block.gids = nullptr;
    }
    return block;
}

static Json first_chunk(Json layer)
{
    return json_first(json_get(layer, "chunks"));
}

void tile_layer_measure(Reader *reader, Json layer, Box *cells)
{
    for (Json json = first_chunk(layer); json.node; json = json_next(json)) {
        if (reader->error->failed ||
            !reader_count_cells(reader, json, (long long)area_of(block_cells(json)))) {
            return;
        }
        Block block = read_block(layer, json);
        const uint32_t *gid = block.gids;
        for (int y = block.cells.top; gid && y < block.cells.bottom; y++) {
            for (int x = block.cells.left; x < block.cells.right; x++) {
                if (*gid++ & CELL_TILE && !box_holds(*cells, (Point){x, y})) {
                    Box square =
                        box_at(x - floor_mod(x, SQUARE), y - floor_mod(y, SQUARE), SQUARE, SQUARE);
                    *cells = box_is_empty(*cells) ? square : box_union(*cells, square);
                }
            }
        }
        free(block.gids);
    }
}

static bool copy_block(const Import *import, Block block, uint32_t *cells, Json blamed)
{
    const Map *map = import->reader->map;
    Box whole =
        box_at(map->origin.x / map->cell.x, map->origin.y / map->cell.y, map->width, map->height);
    Box shared = box_intersection(block.cells, whole);
    for (int y = shared.top; y < shared.bottom; y++) {
        for (int x = shared.left; x < shared.right; x++) {
            uint32_t gid =
                block.gids[(y - block.cells.top) * box_width(block.cells) + x - block.cells.left];
            uint32_t *cell = &cells[(y - whole.top) * map->width + x - whole.left];
            if (gid && !import_gid(map, import->ranges, import->range_count, gid, cell)) {
                return json_fail(
                    blamed, "the cell %d, %d holds tile %u, which is in none of the map's tilesets",
                    x, y, gid & CELL_TILE);
            }
        }
    }
    return true;
}

const uint32_t *tile_layer_read(Import *import, Json layer)
{
    const Map *map = import->reader->map;
    uint32_t *cells = reader_new_cells(import->reader, layer);
    Json json = import->infinite ? first_chunk(layer) : layer;
    if (!import->infinite &&
        area_of(block_cells(layer)) > (size_t)map->width * (size_t)map->height) {
        json_fail(layer, "this layer is larger than its map");
    }
    while (json.node && !layer.error->failed) {
        Block block = read_block(layer, json);
        if (block.gids) {
            copy_block(import, block, cells, layer);
        }
        free(block.gids);
        json = import->infinite ? json_next(json) : (Json){};
    }
    return cells;
}
