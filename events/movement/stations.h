/* Where steps end: the middle of each tile, or, for a box wider than a tile, the places where its
 * left and top edges lie on the grid. A station is named by the tile that holds it. */
#ifndef RMRUN_EVENTS_MOVEMENT_STATIONS_H
#define RMRUN_EVENTS_MOVEMENT_STATIONS_H
#include "maps/relief.h"

static inline int station_offset(int half, int cell)
{
    return half > cell / 2 ? half % cell : cell / 2;
}

static inline Point station_position(const World *world, const Actor *actor, Point station)
{
    return (Point){station.x * world->cell.x + station_offset(actor->half.x, world->cell.x),
                   station.y * world->cell.y + station_offset(actor->half.y, world->cell.y)};
}

static inline Point station_nearest(const World *world, const Actor *actor)
{
    Point first = station_position(world, actor, (Point){0, 0});
    return world_cell_at(world, (Point){actor->centre.x - first.x + world->cell.x / 2,
                                        actor->centre.y - first.y + world->cell.y / 2});
}

/* The position of the station that is `tiles` from the nearest one. */
static inline Point station_ahead(const World *world, const Actor *actor, Point tiles)
{
    Point here = station_nearest(world, actor);
    return station_position(world, actor, point_plus(here, tiles));
}

/* In a side view the hero stands on the bottom of his tile, so anywhere in the row will do. */
static inline bool station_leaves_y_to_gravity(const World *world, const Actor *actor)
{
    return actor->id == HERO_ID && relief_is_side_view(world);
}

static inline bool station_shares_row(const World *world, Point one, Point other)
{
    return world_cell_at(world, one).y == world_cell_at(world, other).y;
}

#endif
