/* Moves any actor by one frame's worth. A page 2 may run, and erase events, but none is freed. */
#ifndef RMRUN_EVENTS_MOVEMENT_STEP_H
#define RMRUN_EVENTS_MOVEMENT_STEP_H
#include "events/movement/mover.h"
#include "maps/walls.h"

Mover *mover_of(Game *game, Actor *actor);

/* walls_correct, except that an event that yields lets the hero through in the end. */
Correction step_correct(Game *game, Actor *actor, Point move, Corners corners);
/* Goes by `move` as far as the walls allow, and sets off touch events on the way. */
Correction step_push(Game *game, Actor *actor, Point move, Corners corners);
/* The same, and advances the walk cycle. Does not turn the actor. */
Correction step_walk(Game *game, Actor *actor, Point move, Corners corners);
/* Ends the walk cycle. */
void step_stand(Game *game, Actor *actor);
/* Turns along the longer axis of `way`, unless that is 0, 0 or the actor's facing is locked. */
void step_face(Game *game, Actor *actor, Point way);
/* Subpixels a frame. */
int step_speed(Game *game, Actor *actor);
void step_set_speed(Game *game, Actor *actor, int speed);
/* One frame of an animation that runs on the spot. */
void step_animate(Game *game, Actor *actor);

#endif
