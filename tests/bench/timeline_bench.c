/* Times what only a window offers, on half an hour of random play: rewinding, and reloading
 * scripts. usage: timeline_bench PROJECT     Prints one line of JSON. */
#include <stdlib.h>

#include "base/system.h"
#include "events/live/reload.h"
#include "runtime/timeline.h"

enum {
    MINUTE = 60 * 60,
    PLAYED = 30 * MINUTE,
    REACH = 10 * MINUTE,
    REWINDS = 100,
    WALKING_KEYS = 0x1f
};

static double milliseconds_since(int64_t started)
{
    return (double)(system_now() - started) / 1e6;
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

int main(int argc, char **argv)
{
    Error error = {0};
    Library *library = argc == 2 ? library_open(argv[1], &error) : NULL;
    Game *game = library ? game_open(library, 1, &error) : NULL;
    if (!game || !game_start_new(game)) {
        fprintf(stderr, "usage: timeline_bench PROJECT\n%s\n", error.text);
        return EXIT_FAILURE;
    }
    Timeline timeline = {.game = game};
    timeline_allow_rewinding(&timeline);
    Random random = {1};
    for (Keys keys = 0; game->frame < PLAYED; timeline_step(&timeline, keys)) {
        if (random_between(&random, 0, 20) == 0) {
            keys = random_next(&random) & WALKING_KEYS;
        }
    }
    double kept = (double)timeline.bytes / 1e6;
    double rewind = 0;
    for (int i = 1; i <= REWINDS; i++) {
        int frame =
            PLAYED - i * (REACH / REWINDS) + random_between(&random, 0, REACH / REWINDS - 1);
        int64_t started = system_now();
        timeline_rewind(&timeline, frame, NULL);
        rewind = larger(rewind, milliseconds_since(started));
        if (game->frame != frame) {
            fail(&error, "frame %d is out of reach", frame);
        }
    }
    int64_t started = system_now();
    reload_scripts(game, &error);
    printf("{\"rewind_ms\": %.2f, \"reload_ms\": %.2f, \"snapshots_mb\": %.1f}\n", rewind,
           milliseconds_since(started), kept);
    fputs(error.text, stderr);
    timeline_free(&timeline);
    game_close(game);
    library_close(library);
    return error.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
