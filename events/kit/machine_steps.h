/* Gives the machines that are awake their share of a frame. */
#ifndef RMRUN_EVENTS_KIT_MACHINE_STEPS_H
#define RMRUN_EVENTS_KIT_MACHINE_STEPS_H
#include "events/game.h"

/* Also frees the machines of removed events. */
void machines_tick(Game *game);

#endif
