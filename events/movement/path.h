/* Finds a way around obstacles, from station to station, within a bounded search. */
#ifndef RMRUN_EVENTS_MOVEMENT_PATH_H
#define RMRUN_EVENTS_MOVEMENT_PATH_H
#include "events/movement/mover.h"

enum { MAX_SEARCHED = 8192 }; /* Tiles. */

typedef struct Goal {
    Point station;
    Box beside;  /* Unless this is empty, any station next to it will do instead. */
    int effort;  /* Tiles to look at, up to MAX_SEARCHED. */
    int horizon; /* Tiles to walk before planning again. */
} Goal;

/* Whether `actor` would be at the goal with its centre at `centre`. */
bool path_is_at(const World *world, const Actor *actor, Point centre, const Goal *goal);
/* False while this frame's searches have used up their time. */
bool path_may_plan(const Game *game);
/* Gives the mover a path to the goal, or to as near as it can get, which may be no path. Asks
 * page 2 on the way. */
void path_plan(Game *game, Actor *actor, const Goal *goal);
/* Takes the next corner off the mover's path. False if there is none. */
bool path_next(Game *game, Mover *mover, Point *corner);
void path_drop(Game *game, Mover *mover);

#endif
