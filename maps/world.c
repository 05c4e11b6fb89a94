#include "maps/world.h"

#include <string.h>

void world_enter(World *world, const Map *map)
{
    arena_free(world->actors.arena, world->changed_terrain, world->terrain_size);
    world->changed_terrain = NULL;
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
        world->changed_terrain = arena_new(world->actors.arena, world->terrain_size);
        world->terrain = memcpy(world->changed_terrain, world->terrain, world->terrain_size);
    }
    world->changed_terrain[cell.y * world->map->width + cell.x] = (uint8_t)terrain;
}
