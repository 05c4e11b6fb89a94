#include "runtime/stats.h"

#include <stdlib.h>

#include "base/system.h"

enum { WARM_UP_FRAMES = 100 };

void stats_add(Stats *stats, int64_t update, int64_t draw, bool loaded)
{
    if (stats->count == 0) {
        stats->first_frame_done = system_now();
    }
    stats->frames =
        memory_reserve(stats->frames, &stats->capacity, stats->count + 1, sizeof *stats->frames);
    stats->frames[stats->count++] = (struct FrameTime){update, draw, loaded};
}

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

typedef enum Timed { TIMED_UPDATE = 1, TIMED_DRAW = 2, TIMED_BOTH = 3 } Timed;

static void print_times(const Stats *stats, const char *name, Timed timed, bool loaded)
{
    int64_t *times = memory_new((size_t)stats->count + 1, sizeof *times);
    size_t count = 0;
    for (int i = stats->count >= 2 * WARM_UP_FRAMES ? WARM_UP_FRAMES : 0; i < stats->count; i++) {
        const struct FrameTime *frame = &stats->frames[i];
        if (frame->loaded == loaded) {
            times[count++] =
                (timed & TIMED_UPDATE ? frame->update : 0) + (timed & TIMED_DRAW ? frame->draw : 0);
        }
    }
    qsort(times, count, sizeof *times, compare_times);
    size_t median = count / 2;
    size_t high = count * 99 / 100;
    printf(", \"%s_us\": %.2f, \"%s_p99_us\": %.2f, \"%s_max_us\": %.2f", name,
           (double)times[median] / 1e3, name, (double)times[high] / 1e3, name,
           (double)times[count ? count - 1 : 0] / 1e3);
    free(times);
}

void stats_print(const Stats *stats, const Game *game)
{
    printf("{\"frames\": %d", stats->count);
    print_times(stats, "update", TIMED_UPDATE, false);
    print_times(stats, "draw", TIMED_DRAW, false);
    print_times(stats, "frame", TIMED_BOTH, false);
    print_times(stats, "load", TIMED_BOTH, true);
    printf(", \"first_frame_ms\": %.2f, \"peak_memory_mb\": %.1f, \"state_bytes\": %zu, "
           "\"lua_bytes\": %zu}\n",
           stats->count ? (double)(stats->first_frame_done - stats->started) / 1e6 : 0,
           (double)system_peak_memory() / 1e6, arena_copy_size(game->arena), game->lua_bytes);
}

void stats_free(Stats *stats)
{
    free(stats->frames);
}
