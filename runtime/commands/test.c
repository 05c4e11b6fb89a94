/* rmrun test */
#include <stdio.h>

#include "events/testing/author_tests.h"
#include "runtime/commands/commands.h"

Status command_test(const Options *options)
{
    Error error = {};
    Library *library = library_open(options->operands[0], &error);
    if (!library) {
        return command_failed(&error, STATUS_FAULT);
    }
    TestTotals totals = {};
    PathList files = files_list(library->files, "tests", ".lua");
    for (int i = 0; i < files.count; i++) {
        author_tests_run(library, files.paths[i], options->only ? options->only : "", options->seed,
                         &totals);
    }
    path_list_free(&files);
    library_close(library);
    if (totals.passed + totals.failed == 0) {
        fprintf(stderr, "no test(...) was found in tests/*.lua%s\n",
                options->only ? " that matches --only" : "");
    }
    printf("%d passed, %d failed\n", totals.passed, totals.failed);
    return totals.failed || !totals.passed ? STATUS_FAULT : STATUS_SUCCESS;
}
