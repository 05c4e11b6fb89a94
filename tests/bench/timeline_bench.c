/* Times what only a window offers: rewinding, and reloading scripts. It takes rmrun's options,
 * which should play more than ten minutes, and prints one line of JSON. */
#include <stdlib.h>

#include "base/system.h"
#include "events/live/reload.h"
#include "runtime/session.h"

enum { REACH = 10 * 60 * 60, REWINDS = 100, STRIDE = REACH / REWINDS };

static double milliseconds_since(int64_t started)
{
    return (double)(system_now() - started) / 1e6;
}

static void measure(Session *session, Error *error)
{
    Timeline *timeline = &session->timeline;
    timeline_allow_rewinding(timeline);
    while (!session_is_over(session)) {
        session_step(session, 0);
    }
    double kept = (double)timeline->bytes / 1e6;
    double worst = 0;
    Random random = {1};
    for (int i = 1, last = session->game->frame; i <= REWINDS; i++) {
        int frame = last - i * STRIDE + random_between(&random, 0, STRIDE - 1);
        int64_t started = system_now();
        timeline_rewind(timeline, frame, nullptr);
        double taken = milliseconds_since(started);
        worst = taken > worst ? taken : worst;
        if (session->game->frame != frame) {
            fail(error, "frame %d is out of reach\n", frame);
        }
    }
    int64_t started = system_now();
    reload_scripts(session->game, error);
    printf("{\"rewind_ms\": %.2f, \"reload_ms\": %.2f, \"snapshots_mb\": %.1f}\n", worst,
           milliseconds_since(started), kept);
}

int main(int argc, char **argv)
{
    Error error = {};
    Options options;
    Session session = {};
    if (options_parse(&options, argc, argv, nullptr, &error) &&
        session_open(&session, &options, &error) == STATUS_SUCCESS) {
        measure(&session, &error);
    }
    fputs(error.text, stderr);
    session_close(&session);
    options_free(&options);
    return error.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
