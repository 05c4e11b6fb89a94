/* The short cut that makes crowds cheap. An event that finds a step's two tiles empty claims them,
 * and needs no wall correction for as long as nothing else is put there and the terrain stays. */
#ifndef RMRUN_EVENTS_MOVEMENT_LANE_H
#define RMRUN_EVENTS_MOVEMENT_LANE_H
#include "maps/world.h"

typedef struct Lane {
    Point move; /* Of each frame. */
    int frames; /* Left before the step's last one. */
    uint8_t terrains[2];
    int places[2];     /* Of the two tiles in the terrain. */
    Actor **claims[2]; /* The first is null if there is no lane. */
} Lane;

/* For a straight walk to `target`. Leaves no lane and returns false if anything might be in the
 * way, or if the walk covers more than two tiles. */
bool lane_open(Lane *lane, World *world, Actor *actor, Point target);
/* Only for speed: begins to load what lane_open will read. */
void lane_prefetch(const World *world, const Actor *actor);
void lane_close(Lane *lane, Actor *actor);

static inline bool lane_is_open(const Lane *lane, const World *world, const Actor *actor)
{
    return actor->has_claims &&
           (!world->changed_terrain || (world->terrain[lane->places[0]] == lane->terrains[0] &&
                                        world->terrain[lane->places[1]] == lane->terrains[1]));
}

#endif
