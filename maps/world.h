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
    /* These two are also the map's own until play changes them. */
    const Tile *tiles;
    const MapLayer *layers;
    Tile *changed_tiles;
    MapLayer *changed_layers;
    MapLayer panorama; /* Behind all layers, if it has an image. */
    /* By layer, then row; null where none has changed. Laid tiles are the file's and the scripts',
     * before any tile object is used up. */
    uint32_t **changed_rows, **laid_rows;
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
/* Puts a cell value on a tile layer, and gives the cell the terrain of its tiles. */
void world_set_tile(World *world, int layer, Point cell, uint32_t value);
/* The same, as a laid tile. */
void world_lay_tile(World *world, int layer, Point cell, uint32_t value);
/* The terrain that the tiles now on `cell` give it. */
int world_terrain_of_tiles(const World *world, Point cell);
/* The world's own copies, which may be changed. */
Tile *world_change_tile(World *world, int tile);
MapLayer *world_change_layer(World *world, int layer);

/* A row of a tile layer as the file has it, and as it is now. */
static inline const uint32_t *map_layer_row(const Map *map, int layer, int y)
{
    return map->layers[layer].cells + (size_t)y * (size_t)map->width;
}

static inline const uint32_t *world_row_among(const World *world, uint32_t *const *rows, int layer,
                                              int y)
{
    const uint32_t *changed = rows ? rows[layer * world->map->height + y] : nullptr;
    return changed ? changed : map_layer_row(world->map, layer, y);
}

static inline const uint32_t *world_layer_row(const World *world, int layer, int y)
{
    return world_row_among(world, world->changed_rows, layer, y);
}

static inline const uint32_t *world_laid_row(const World *world, int layer, int y)
{
    return world_row_among(world, world->laid_rows, layer, y);
}

/* The cell value on any layer; 0 unless it is a tile layer. `cell` is on the map. */
static inline uint32_t world_tile(const World *world, int layer, Point cell)
{
    return world->layers[layer].cells ? world_layer_row(world, layer, cell.y)[cell.x] : 0;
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
