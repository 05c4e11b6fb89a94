/* Runs a line of Lua that the author typed. */
#ifndef RMRUN_EVENTS_LIVE_EVALUATE_H
#define RMRUN_EVENTS_LIVE_EVALUATE_H
#include "events/game.h"

/* Call between frames. An expression's values are printed, and faults are reported. Code that
 * waits goes on as a foreground script. */
void evaluate(Game *game, const char *code);

#endif
