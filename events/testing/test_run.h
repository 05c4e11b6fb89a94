/* One test being run: what its runner and its commands share. */
#ifndef RMRUN_EVENTS_TESTING_TEST_RUN_H
#define RMRUN_EVENTS_TESTING_TEST_RUN_H
#include "events/game.h"

enum { KEPT_REPORTS = 16 };

typedef struct TestRun {
    const char *path;
    int wanted;     /* The place in the file of the test to run, from 0. */
    int test_count; /* Seen so far in the file. */
    Path name;
    int body; /* In the registry, or LUA_NOREF. */
    Keys keys;
    Scene scene;
    /* Errors and warnings that the test has not taken. */
    struct Report {
        Severity severity;
        Error error;
    } reports[KEPT_REPORTS];
    int report_count;
} TestRun;

/* Makes the commands for tests global. */
void test_commands_open(lua_State *lua, TestRun *run);

#endif
