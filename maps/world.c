#include "maps/world.h"

#include <string.h>

static size_t row_size(const Map *map)
{
    return (size_t)map->width * sizeof(uint32_t);
}

static size_t row_count(const Map *map)
{
    return (size_t)map->layer_count * (size_t)map->height;
}

static void *copy_of(World *world, const void *original, size_t size)
{
    return memcpy(arena_new(world->actors.arena, size), original, size);
}

static void free_rows(World *world, uint32_t **rows)
{
    Arena *arena = world->actors.arena;
    for (size_t row = 0; rows && row < row_count(world->map); row++) {
        arena_free(arena, rows[row], row_size(world->map));
    }
    arena_free(arena, (void *)rows, row_count(world->map) * sizeof *rows);
}

static void drop_changes(World *world)
{
    Arena *arena = world->actors.arena;
    const Map *map = world->map;
    free_rows(world, world->changed_rows);
    free_rows(world, world->laid_rows);
    arena_free(arena, world->changed_terrain, world->terrain_size);
    arena_free(arena, world->changed_tiles, (size_t)map->tile_count * sizeof(Tile));
    arena_free(arena, world->changed_layers, (size_t)map->layer_count * sizeof(MapLayer));
    world->changed_rows = world->laid_rows = nullptr;
    world->changed_terrain = nullptr;
    world->changed_tiles = nullptr;
    world->changed_layers = nullptr;
    world->panorama = (MapLayer){};
}

void world_enter(World *world, const Map *map)
{
    if (world->map) {
        drop_changes(world);
    }
    world->map = map;
    world->cell = (Point){map->cell.x * SUBPIXELS, map->cell.y * SUBPIXELS};
    world->terrain = map->terrain;
    world->tiles = map->tiles;
    world->layers = map->layers;
    world->terrain_size = (size_t)map->width * (size_t)map->height;
    actor_grid_remove(&world->hero);
    actor_grid_reset(&world->actors,
                     max_int(map->width * world->cell.x, map->height * world->cell.y));
    actor_grid_place(&world->actors, &world->hero, world->hero.centre, world->hero.half);
}

void world_set_terrain(World *world, Point cell, int terrain)
{
    if (!world->changed_terrain) {
        world->terrain = world->changed_terrain =
            copy_of(world, world->terrain, world->terrain_size);
    }
    world->changed_terrain[cell.y * world->map->width + cell.x] = (uint8_t)terrain;
}

int world_terrain_of_tiles(const World *world, Point cell)
{
    uint32_t values[LIMIT_MAP_LAYERS];
    for (int layer = 0; layer < world->map->layer_count; layer++) {
        values[layer] = world_tile(world, layer, cell);
    }
    return map_terrain_from(world->map, cell.y * world->map->width + cell.x, values);
}

static void change_row(World *world, uint32_t ***rows, int layer, Point cell, uint32_t value)
{
    const Map *map = world->map;
    if (!*rows) {
        *rows = (uint32_t **)arena_new(world->actors.arena, row_count(map) * sizeof(uint32_t *));
    }
    uint32_t **row = &(*rows)[layer * map->height + cell.y];
    if (!*row) {
        *row = copy_of(world, map_layer_row(map, layer, cell.y), row_size(map));
    }
    (*row)[cell.x] = value;
}

void world_set_tile(World *world, int layer, Point cell, uint32_t value)
{
    change_row(world, &world->changed_rows, layer, cell, value);
    world_set_terrain(world, cell, world_terrain_of_tiles(world, cell));
}

void world_lay_tile(World *world, int layer, Point cell, uint32_t value)
{
    change_row(world, &world->laid_rows, layer, cell, value);
    world_set_tile(world, layer, cell, value);
}

Tile *world_change_tile(World *world, int tile)
{
    if (!world->changed_tiles) {
        size_t size = (size_t)world->map->tile_count * sizeof(Tile);
        world->tiles = world->changed_tiles = copy_of(world, world->tiles, size);
    }
    return &world->changed_tiles[tile];
}

MapLayer *world_change_layer(World *world, int layer)
{
    if (!world->changed_layers) {
        size_t size = (size_t)world->map->layer_count * sizeof(MapLayer);
        world->layers = world->changed_layers = copy_of(world, world->layers, size);
    }
    return &world->changed_layers[layer];
}
