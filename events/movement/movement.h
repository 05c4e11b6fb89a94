/* Who is on the move. An event that stands still is in no list. */
#ifndef RMRUN_EVENTS_MOVEMENT_MOVEMENT_H
#define RMRUN_EVENTS_MOVEMENT_MOVEMENT_H
#include "events/movement/mover.h"

enum { SWITCH_EVENTS_MOVE = 200 };

typedef struct Movement {
    Event **active; /* In the order that they set off; null for one that was removed. */
    int active_count, active_capacity;
    Mover hero;
    bool hero_carried; /* By a platform, since the camera last looked. */
    int awaited;       /* Forced routes under way that have an end. */
    /* The event that the hero last pushed against, and in which frames. */
    int pushed_id, pushed_since, pushed_until;
    struct PathSearch *search; /* Null until the first one. */
    int searched;              /* Tiles, in this frame. */
} Movement;

/* Takes over `route`, in place of any earlier forced route. Zeros only end that one. */
void movement_force(Game *game, Actor *actor, RouteRef route);
/* Ends the forced route, if there is one, as one that was given up. */
void movement_halt(Game *game, Actor *actor);
/* Drops the step under way; its command begins again from where the actor then is. */
void movement_interrupt(Game *game, Actor *actor);
/* Call after giving an event a route, or an animation that runs on the spot. */
void movement_wake(Game *game, Actor *actor);
/* Whether the event must make no move of its own for now. */
bool movement_is_held(const Game *game, const Event *event);
/* One frame of the hero's forced route. */
void movement_tick_hero(Game *game);

#endif
