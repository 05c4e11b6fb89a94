/* Finds the actors in a box without looking at the others.
 *
 * An actor is filed by its centre, in the tier whose buckets suit its size, so one huge actor does
 * not widen every search. Buckets wrap around, so any position has one. */
#ifndef RMRUN_MAPS_ACTOR_GRID_H
#define RMRUN_MAPS_ACTOR_GRID_H
#include "base/arena.h"
#include "maps/actor.h"

enum { GRID_TIERS = 6 };

typedef struct GridTier {
    Actor **buckets; /* NULL until the tier has an actor. */
    int side_bits;
    int reach; /* The largest half size ever filed here. */
} GridTier;

typedef struct ActorGrid {
    Arena *arena;
    int extent;
    int tier_count;
    GridTier tiers[GRID_TIERS];
} ActorGrid;

/* Forgets every actor, and fits the grid to a map whose longer side is `extent` subpixels. */
void actor_grid_reset(ActorGrid *grid, int extent);
/* Files the actor, or files it again, with this centre and half size. */
void actor_grid_place(ActorGrid *grid, Actor *actor, Point centre, Point half);
void actor_grid_remove(Actor *actor);

/* Calls `visit` with each actor that overlaps `box` until it returns true, and returns that actor.
 * `visit` must not place or remove any. */
typedef bool ActorVisit(Actor *actor, void *context);
Actor *actor_grid_find(const ActorGrid *grid, Box box, ActorVisit *visit, void *context);

#endif
