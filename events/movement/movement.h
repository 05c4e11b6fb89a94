/* Who is on the move. An event that stands still is in no list. */
#ifndef RMRUN_EVENTS_MOVEMENT_MOVEMENT_H
#define RMRUN_EVENTS_MOVEMENT_MOVEMENT_H
#include "events/map_events/event_list.h"
#include "events/movement/mover.h"

typedef struct Movement {
    EventList active;
    Mover hero;
    int awaited; /* Forced routes under way that have an end. */
    /* The event that the hero is pushing against, and for how long. */
    int pushed_id, pushed_frames, pushed_frame;
    struct PathSearch *search; /* NULL until the first one. */
    int searched;              /* Tiles, in this frame. */
} Movement;

/* Takes over `route`, in place of any earlier forced route. Zeros only end that one. */
void movement_force(Game *game, Actor *actor, RouteRef route);
/* Drops the step under way; its command begins again from where the actor then is. */
void movement_interrupt(Game *game, Actor *actor);
/* Lists or unlists the actor, after a change to its routes or its animation. */
void movement_relist(Game *game, Actor *actor);
/* One frame of the hero's forced route. */
void movement_tick_hero(Game *game);

/* The parts of the feature that have files of their own. */
void playback_tick(Game *game, Actor *actor, Mover *mover);
void movement_commands_open(Game *game);

#endif
