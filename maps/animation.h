/* Figures shown one after another. */
#ifndef RMRUN_MAPS_ANIMATION_H
#define RMRUN_MAPS_ANIMATION_H
#include <stddef.h>

#include "maps/actor.h"

typedef struct Frame {
    const char *name; /* Interned, or null. */
    int time;         /* Steps of the game that it lasts. */
    Figure figure;
} Frame;

typedef struct Clip {
    Frame *frames;
    int count; /* At least 1. */
    bool loops;
} Clip;

typedef struct Playhead {
    const Clip *animation; /* Null while nothing plays. */
    int index;
    int time;  /* Spent on that frame. */
    bool held; /* It is over, and stays on its last frame. */
} Playhead;

typedef enum Progress { PROGRESS_NONE, PROGRESS_NEXT_FRAME, PROGRESS_ENDED } Progress;

/* Null while nothing plays. */
static inline const Frame *playhead_frame(const Playhead *playhead)
{
    return playhead->animation ? &playhead->animation->frames[playhead->index] : nullptr;
}

/* One step. An animation that loops ends on every lap, and is then back on its first frame. */
Progress playhead_advance(Playhead *playhead);

#endif
