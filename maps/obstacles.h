/* What is in one mover's way: terrain, solid actors, and the answers of page 2. */
#ifndef RMRUN_MAPS_OBSTACLES_H
#define RMRUN_MAPS_OBSTACLES_H
#include "maps/world.h"

enum { REMEMBERED_ANSWERS = 16 };

/* Lasts for one move, in which a page 2 is not asked the same question twice.
 * Set it up with obstacles_begin. */
typedef struct Obstacles {
    World *world;
    Actor *mover;
    int cells_seen;
    int answer_count;
    struct Answer {
        Point cell, step;
        Box wall;
    } answers[REMEMBERED_ANSWERS];
} Obstacles;

void obstacles_begin(Obstacles *obstacles, World *world, Actor *mover);
/* True if nothing in `box` could stop the mover. Asks no page 2. */
bool obstacles_none_in(const Obstacles *obstacles, Box box);
/* The part of `cell` that is a wall to a mover going along `step`; empty if there is none. */
Box obstacles_wall(Obstacles *obstacles, Point cell, Point step);
/* Whether `actor` stops the mover by its box alone. */
bool obstacles_is_solid(const Obstacles *obstacles, const Actor *actor);
/* Whether a wall or a solid event is anywhere in `cell`. */
bool obstacles_fill(Obstacles *obstacles, Point cell, Point step);

#endif
