/* The map being played, and what stands on it. Lives in the arena. */
#ifndef RMRUN_MAPS_WORLD_H
#define RMRUN_MAPS_WORLD_H
#include "maps/actor_grid.h"
#include "maps/map.h"

/* A mover is about to go into `cell`, in the direction `step`. */
typedef struct WallQuestion {
    Actor *mover;
    Point cell;
    Point step;
    bool is_wall; /* The answer so far. */
} WallQuestion;

typedef struct World {
    const Map *map;
    Point cell;             /* Subpixels. */
    const uint8_t *terrain; /* The map's own, until play changes a cell. */
    uint8_t *changed_terrain;
    size_t terrain_size;
    /* These two are also the map's own until play changes them; see maps/world_edit.h. */
    const Tile *tiles;
    const MapLayer *layers;
    MapLayer panorama;           /* Behind all layers, if it has an image. */
    uint32_t **changed_rows;     /* By layer, then row. NULL where none has changed. */
    const struct Relief *relief; /* What terrains are like to walk on; see maps/relief.h. */
    ActorGrid actors;
    Actor hero;
    Point camera; /* The map pixel at the screen's top left. */
    /* Runs the page 2 of `asked`. It may move actors, but frees none. */
    bool (*ask)(void *context, Actor *asked, WallQuestion question);
    void *ask_context;
} World;

/* Forgets the previous map's actors, except the hero. Borrows `map`. */
void world_enter(World *world, const Map *map);
/* `cell` is on the map. */
void world_set_terrain(World *world, Point cell, int terrain);

/* A row of a tile layer as it is now. */
static inline const uint32_t *world_layer_row(const World *world, int layer, int y)
{
    return world->layers[layer].cells + (size_t)y * (size_t)world->map->width;
}

static inline Box world_all_cells(const World *world)
{
    return (Box){0, 0, world->map->width, world->map->height};
}

/* Everything off the map is a wall. */
static inline int world_terrain(const World *world, Point cell)
{
    return box_holds(world_all_cells(world), cell)
               ? world->terrain[cell.y * world->map->width + cell.x]
               : TERRAIN_WALL;
}

static inline Point world_cell_at(const World *world, Point position)
{
    return (Point){floor_div(position.x, world->cell.x), floor_div(position.y, world->cell.y)};
}

static inline Box world_cell_box(const World *world, Point cell)
{
    return box_at(cell.x * world->cell.x, cell.y * world->cell.y, world->cell.x, world->cell.y);
}

static inline Point world_cell_centre(const World *world, Point cell)
{
    return (Point){cell.x * world->cell.x + world->cell.x / 2,
                   cell.y * world->cell.y + world->cell.y / 2};
}

/* The cells that `box` overlaps. */
static inline Box world_cells_under(const World *world, Box box)
{
    Point first = world_cell_at(world, (Point){box.left, box.top});
    Point last = world_cell_at(world, (Point){box.right - 1, box.bottom - 1});
    return (Box){first.x, first.y, last.x + 1, last.y + 1};
}

#endif
