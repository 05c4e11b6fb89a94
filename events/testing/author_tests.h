/* Runs an author's tests: Lua files whose `test(name, f)` each get a fresh game. */
#ifndef RMRUN_EVENTS_TESTING_AUTHOR_TESTS_H
#define RMRUN_EVENTS_TESTING_AUTHOR_TESTS_H
#include "events/library.h"

typedef struct TestTotals {
    int passed, failed;
} TestTotals;

/* Runs the tests in the file whose names hold `filter`, and prints a line for each. */
void author_tests_run(Library *library, const char *path, const char *filter, uint64_t seed,
                      TestTotals *totals);

#endif
