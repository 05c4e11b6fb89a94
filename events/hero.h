/* Keeps the hero's actor and the engine's variables in step. The variables are the truth. */
#ifndef RMRUN_EVENTS_HERO_H
#define RMRUN_EVENTS_HERO_H
#include "events/game.h"

/* Called when a variable with WATCHER_HERO has changed. */
void hero_follow_variable(Game *game, int id);
/* Writes the `delta` and `adjacent` variables for a corrected move. */
void hero_note_correction(Game *game, Point from, Point to);

#endif
