/* Which zone a point is in, and where a path crosses from one to another. All of it is exact.
 *
 * A position stands for the middle of its subpixel, so zones that share an edge have no gap and no
 * overlap, and a rectangle holds its top and left edges, as a Box does. */
#ifndef RMRUN_MAPS_ZONE_SEARCH_H
#define RMRUN_MAPS_ZONE_SEARCH_H
#include "maps/zone.h"

/* Calls `visit` with each zone whose bounds overlap `box` until it returns true, and returns that
 * zone. */
typedef bool ZoneVisit(const Zone *zone, void *context);
const Zone *zones_find(const Map *map, Box box, ZoneVisit *visit, void *context);

bool zone_holds(const Zone *zone, Point point);
/* Whether `zone`, which may be null, is `outer` or lies inside it. */
bool zone_is_within(const Zone *zone, const Zone *outer);
/* The zone of someone at `point` who was last in `previous`; either may be null. He stays in the
 * previous one while it holds him, unless he is in a zone inside it, a teleport or an exit. */
const Zone *zone_at(const Map *map, Point point, const Zone *previous);

/* The point `part` of `whole` of the way from `a` to `b`. */
static inline Point point_between(Point a, Point b, int part, int whole)
{
    return (Point){a.x + (int)((int64_t)(b.x - a.x) * part / whole),
                   a.y + (int)((int64_t)(b.y - a.y) * part / whole)};
}

/* A straight move, taken a subpixel at a time. Start with `ZonePath path = {from, to}`. */
typedef struct ZonePath {
    Point from, to;
    int steps_taken;
} ZonePath;

/* Goes on to the next point of the path that may be across an edge. False if there is none. */
bool zone_path_next(const Map *map, ZonePath *path, Point *point);

/* For zones_read. The second is false past LIMIT_ZONE_NESTING. */
void zones_build_tree(Map *map);
bool zone_find_outer(const Map *map, const Zone *zone, const Zone **outer);

#endif
