#include "events/testing/author_tests.h"

#include <stdlib.h>
#include <string.h>

#include "events/scripts.h"
#include "events/testing/test_run.h"

enum { MAX_TEST_FRAMES = 2'000'000 };

static void keep_report(void *context, Severity severity, const char *text)
{
    TestRun *run = context;
    if (severity == SEVERITY_PRINT) {
        report_on_terminal(nullptr, severity, text);
    } else if (run->report_count < KEPT_REPORTS) {
        struct Report *report = &run->reports[run->report_count++];
        *report = (struct Report){.severity = severity};
        fail(&report->error, "%s", text);
    }
}

static bool load_test_file(Game *game, void *context)
{
    TestRun *run = context;
    Error error = {};
    run->test_count = 0;
    test_commands_open(game->lua, run);
    if (scripts_compile(game->lua, run->path, &error)) {
        return task_call(game->lua, (Origin){}, 0, 0);
    }
    library_report(game->library, SEVERITY_ERROR, "%s", error.text);
    return false;
}

static void begin_body(Game *game, void *task)
{
    const TestRun *run = game->load_more_context;
    lua_rawgeti(task_begin(game, task, (Origin){}), LUA_REGISTRYINDEX, run->body);
}

static void continue_body(Game *game, void *task)
{
    task_continue(game, task);
}

/* The test has its turn between frames, so after `hold(10, ...)` it sees the end of the tenth. */
static void play(Game *game, TestRun *run)
{
    Task task = {.pacing = PACING_UNHURRIED};
    game_protect(game, begin_body, &task);
    while (task.thread && game_protect(game, continue_body, &task) && task.thread) {
        if (game->frame == MAX_TEST_FRAMES) {
            library_report(game->library, SEVERITY_ERROR,
                           "%s: the test is still waiting at the limit of %d frames", run->path,
                           MAX_TEST_FRAMES);
            return;
        }
        game_step(game, run->keys);
    }
}

static void conclude(const TestRun *run, TestTotals *totals)
{
    bool failed = false;
    for (int i = 0; i < run->report_count; i++) {
        failed |= run->reports[i].severity == SEVERITY_ERROR;
    }
    printf("%s %s%s%s\n", failed ? "FAIL" : "ok  ", run->path, run->name.text[0] ? ": " : "",
           run->name.text);
    for (int i = 0; i < run->report_count; i++) {
        printf("     %s\n", run->reports[i].error.text);
    }
    fflush(stdout);
    totals->failed += failed;
    totals->passed += !failed;
}

/* Returns whether the file has more tests. */
static bool run_one(Library *library, TestRun *run, const char *filter, uint64_t seed,
                    TestTotals *totals)
{
    Error error = {};
    Game *game = game_open(library, seed, &error);
    if (game) {
        game->load_more = load_test_file;
        game->load_more_context = run;
    } else {
        library_report(library, SEVERITY_ERROR, "%s", error.text);
    }
    bool started = game && game_start_new(game);
    bool wanted =
        run->body != LUA_NOREF && (strstr(run->name.text, filter) || strstr(run->path, filter));
    if (started && wanted) {
        play(game, run);
    }
    if (!started || wanted) {
        conclude(run, totals);
    }
    game_close(game);
    /* What a test saved, the next must not find. */
    CALL_FEATURES(forget_player, library);
    return started && run->wanted + 1 < run->test_count;
}

void author_tests_run(Library *library, const char *path, const char *filter, uint64_t seed,
                      TestTotals *totals)
{
    Reporter usual = library->reporter;
    Scene scene = scene_new(library->images, library->project.screen);
    TestRun *run = memory_new(1, sizeof *run);
    library->reporter = (Reporter){keep_report, run};
    for (bool more = true; more; run->wanted++) {
        *run = (TestRun){.path = path, .wanted = run->wanted, .body = LUA_NOREF, .scene = scene};
        more = run_one(library, run, filter, seed, totals);
        scene = run->scene;
    }
    library->reporter = usual;
    scene_free(&scene);
    free(run);
}
