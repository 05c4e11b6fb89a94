/* --stats: how long frames took. */
#ifndef RMRUN_RUNTIME_STATS_H
#define RMRUN_RUNTIME_STATS_H
#include <stdint.h>

#include "events/game.h"

/* Start with zeros, and set `started`. Times are nanoseconds. */
typedef struct Stats {
    int64_t started, first_frame_done;
    struct FrameTime {
        int64_t update, draw;
        bool loaded;
    } *frames;
    int count, capacity;
} Stats;

/* `loaded` says that the frame changed map, or read a map, a script or a save. */
void stats_add(Stats *stats, int64_t update, int64_t draw, bool loaded);
/* One line of JSON on stdout. */
void stats_print(const Stats *stats, const Game *game);
void stats_free(Stats *stats);

#endif
