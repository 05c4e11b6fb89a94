/* How a state moves its actor: wander, chase, roll, fall and follow. */
#ifndef RMRUN_EVENTS_KIT_CONTROLLERS_H
#define RMRUN_EVENTS_KIT_CONTROLLERS_H
#include "events/kit/machine.h"

/* One frame of walking, rolling and falling. */
void machine_move(Game *game, Machine *machine);
void machine_follow(Game *game, Machine *machine);
/* Null if it has none, or no longer. */
Actor *machine_holder(Game *game, const Machine *machine);

#endif
