/* Wall correction, for every mover.
 *
 * Each axis is swept, x then y, and stops flush against the first obstacle. That one sweep is both
 * the delta pass (the centre changes tile) and the adjacent pass (the edge reaches a neighbour).
 * The corner pass then eases a mover who only clips a corner around it. */
#ifndef RMRUN_MAPS_WALLS_H
#define RMRUN_MAPS_WALLS_H
#include "maps/world.h"

typedef enum Corners { CORNERS_EASE, CORNERS_STOP } Corners;

typedef struct Correction {
    Point centre;
    bool blocked_x, blocked_y;
    Actor *bumped; /* A solid actor that stopped the move, or null. */
} Correction;

/* Where `mover` ends up if it tries to go by `move`. Does not move it. Its box never enters a wall,
 * and neither axis goes farther than the move is long. From inside a wall it can only get out. */
Correction walls_correct(World *world, Actor *mover, Point move, Corners corners);

/* Whether nothing would stop `mover`, if it were at `from`, on a `move` along one axis. */
bool walls_way_is_clear(World *world, Actor *mover, Point from, Point move);
/* Whether `mover` could stand at `centre`, having come along `step`. */
bool walls_have_room(World *world, Actor *mover, Point centre, Point step);

#endif
