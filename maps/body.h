/* The arithmetic of things that walk, slide, fall and grow. Speeds are subpixels a frame. */
#ifndef RMRUN_MAPS_BODY_H
#define RMRUN_MAPS_BODY_H
#include "maps/relief.h"

/* The new speed of a walker who had `speed` and wants `wish`. `ground` may be null. */
Point body_steer(Point speed, Point wish, const TerrainKind *ground);
/* `speed`, less `friction` along its own direction. */
Point body_slow(Point speed, int friction);
/* A speed of that length, in the direction of `way`. */
Point body_aim(Point way, int length);
/* What is left of a speed along one axis after a bounce that keeps `percent` of it. */
int body_rebound(int speed, int percent);

/* Gives the actor that half size, or as much of it as there is room for, moving it away from the
 * walls that it would otherwise grow into. */
void body_resize(World *world, Actor *actor, Point half);

#endif
