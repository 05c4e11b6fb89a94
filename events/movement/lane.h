/* The short cut that makes crowds cheap. An event that finds a step's two tiles empty claims them,
 * and needs no wall correction for as long as nothing else is put there and the terrain stays. */
#ifndef RMRUN_EVENTS_MOVEMENT_LANE_H
#define RMRUN_EVENTS_MOVEMENT_LANE_H
#include "maps/world.h"

typedef struct Lane {
    const int *claims[2]; /* The first is NULL if there is no lane. */
    Point expected;       /* The centre, unless something else has moved it. */
    Point move;           /* Of each frame. */
    int frames;           /* Left before the step's last one. */
    int places[2];        /* Of the two tiles in the terrain. */
    uint8_t terrains[2];
} Lane;

/* For a straight walk to `target`. Leaves no lane and returns false if anything might be in the
 * way, or if the walk covers more than two tiles. */
bool lane_open(Lane *lane, World *world, Actor *actor, Point target);

static inline void lane_close(Lane *lane)
{
    lane->claims[0] = NULL;
    lane->frames = 0;
}

static inline bool lane_is_open(const Lane *lane, const World *world, const Actor *actor)
{
    return lane->claims[0] && *lane->claims[0] == actor->id && *lane->claims[1] == actor->id &&
           points_equal(actor->centre, lane->expected) &&
           (!world->changed_terrain || (world->terrain[lane->places[0]] == lane->terrains[0] &&
                                        world->terrain[lane->places[1]] == lane->terrains[1]));
}

static inline void lane_advance(Lane *lane, World *world, Actor *actor)
{
    actor_grid_slide(&world->actors, actor, lane->move);
    lane->expected = actor->centre;
}

#endif
