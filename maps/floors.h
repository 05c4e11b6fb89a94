/* Zones' floors as obstacles. As for standing on one, it is the mover's centre that counts. */
#ifndef RMRUN_MAPS_FLOORS_H
#define RMRUN_MAPS_FLOORS_H
#include "maps/world.h"

/* The floor of the innermost zone at `position`; 0 outside all. */
int floors_at(const World *world, Point position);
/* True if the floor is 0 all over `box`, or if floors play no part, as in a side view. */
bool floors_are_flat(const World *world, Box box);
/* How much of `distance` a mover goes from `from` along `step`, which is along one axis, before it
 * meets a floor that is too high to step onto. */
int floors_room(const World *world, const Actor *mover, Point from, Point step, int distance);

#endif
