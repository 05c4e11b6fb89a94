/* The core's own share of a save: variables, switches, the hero's place, `data`, the random
 * generator and the time played. These are the hooks of the saves feature. */
#ifndef RMRUN_EVENTS_FLOW_PROGRESS_H
#define RMRUN_EVENTS_FLOW_PROGRESS_H
#include "events/game.h"

typedef struct Saves {
    int first_frame;   /* The world frame at which this game was started or loaded. */
    int frames_before; /* Those played before the save that it was loaded from. */
    bool waiting;      /* A save is to be written when the foreground script has ended. */
    const Task *asker; /* Of the last such save. Only to compare with: it may have ended. */
} Saves;

void progress_open(Game *game);
void progress_reset(Game *game);
/* Call once the files have run: notes what they put in `data`. */
void progress_note_defaults(Game *game);
void progress_save(Game *game, cJSON *saved);
void progress_load(Game *game, Json saved);
void progress_load_on_map(Game *game, Json saved);
/* Frames that the world has run, over all the sittings that led here. */
int progress_frames(const Game *game);

#endif
