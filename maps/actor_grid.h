/* Finds the actors in a box without looking at the others.
 *
 * An actor is filed by its centre, in the tier whose buckets suit its size, so one huge actor does
 * not widen every search. Buckets wrap around, so any position has one. */
#ifndef RMRUN_MAPS_ACTOR_GRID_H
#define RMRUN_MAPS_ACTOR_GRID_H
#include "base/arena.h"
#include "maps/actor.h"

enum { GRID_TIERS = 8, FINEST_BUCKET_BITS = 11 };

typedef struct GridTier {
    Actor **buckets; /* Null until the tier has an actor. */
    int side_bits;
    int reach; /* The largest half size ever filed here. */
} GridTier;

typedef struct ActorGrid {
    Arena *arena;
    int extent;
    int tier_count;
    GridTier tiers[GRID_TIERS];
    /* For each map cell, the actor that has it to itself, or null. Placing any actor on a cell ends
     * that claim. The table wraps around too, which at worst ends one early. */
    Actor **claims; /* Null until the first. */
    int claim_bits;
    Point cell;
} ActorGrid;

/* Forgets every actor, and fits the grid to a map whose longer side is `extent` subpixels. */
void actor_grid_reset(ActorGrid *grid, int extent);
/* Files the actor, or files it again, with this centre and half size. */
void actor_grid_place(ActorGrid *grid, Actor *actor, Point centre, Point half);
void actor_grid_remove(Actor *actor);

/* Claims a map cell, whose size is `size`. Whatever ends the claim, or places the actor itself,
 * clears its `has_claims`. Release the result before the actor is freed or the grid is reset. */
Actor **actor_grid_claim(ActorGrid *grid, Actor *actor, Point cell, Point size);

static inline void actor_grid_release(Actor **claim, const Actor *actor)
{
    if (*claim == actor) {
        *claim = nullptr;
    }
}

/* Files the actor under the centre that it now has, and ends no claim. */
void actor_grid_refile(ActorGrid *grid, Actor *actor);

/* Moves an actor within cells that it has claimed. */
static inline void actor_grid_slide(ActorGrid *grid, Actor *actor, Point move)
{
    Point from = actor->centre;
    actor->centre = point_plus(from, move);
    if (((from.x ^ actor->centre.x) | (from.y ^ actor->centre.y)) >> FINEST_BUCKET_BITS) {
        actor_grid_refile(grid, actor);
    }
}

/* Calls `visit` with each actor that overlaps `box` until it returns true, and returns that actor.
 * `visit` must not place or remove any. */
typedef bool ActorVisit(Actor *actor, void *context);
Actor *actor_grid_find(const ActorGrid *grid, Box box, ActorVisit *visit, void *context);
/* Only for speed: begins to load what a search or a claim near `position` will read. */
void actor_grid_prefetch(const ActorGrid *grid, Point position);

#endif
