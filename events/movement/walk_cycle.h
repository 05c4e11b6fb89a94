/* Which foot is forward. A pose lasts 8 frames at a pixel a frame, and 4 to 14 at other speeds. */
#ifndef RMRUN_EVENTS_MOVEMENT_WALK_CYCLE_H
#define RMRUN_EVENTS_MOVEMENT_WALK_CYCLE_H
#include "events/movement/mover.h"

enum { POSE_LENGTH = 1024, SLOWEST_PACE = 72, FASTEST_PACE = 256 };

/* Returns whether the next pose has begun. */
static inline bool walk_cycle_advance(Mover *mover, int speed)
{
    unsigned before = mover->stride;
    mover->stride += (unsigned)min_int(SLOWEST_PACE + speed * 9 / 16, FASTEST_PACE);
    return mover->stride / POSE_LENGTH != before / POSE_LENGTH;
}

static inline Pose walk_cycle_pose(const Mover *mover)
{
    static const Pose cycle[] = {POSE_LEFT_FOOT, POSE_STANDING, POSE_RIGHT_FOOT, POSE_STANDING};
    return cycle[mover->stride / POSE_LENGTH % COUNT_OF(cycle)];
}

/* For a frame in which the actor has walked. */
static inline void walk_cycle_step(Actor *actor, Mover *mover, int speed)
{
    mover->walking = true;
    if (mover->gait.animation == ANIMATION_WALK) {
        walk_cycle_advance(mover, speed);
        actor->look.pose = walk_cycle_pose(mover);
    }
}

#endif
