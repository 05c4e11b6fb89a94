/* rmrun: a runtime for top-down action RPGs made the RPG Maker way. */
#include <signal.h>
#include <stdio.h>

#include "runtime/commands/commands.h"

Status command_failed(const Error *error, Status status)
{
    if (error->failed) {
        fprintf(stderr, "%s%s\n", status == STATUS_USAGE ? "rmrun: " : "", error->text);
    }
    return status;
}

static Status run(const Options *options)
{
    switch (options->command) {
    case COMMAND_PLAY:
        return command_play(options);
    case COMMAND_NEW:
        return command_new(options);
    case COMMAND_CHECK:
        return command_check(options);
    case COMMAND_TEST:
        return command_test(options);
    case COMMAND_RENDER:
        return command_render(options);
    case COMMAND_PACK:
        return command_pack(options);
    case COMMAND_HELP:
        fputs(options_help, stdout);
        break;
    case COMMAND_VERSION:
        puts("rmrun " RMRUN_VERSION);
        break;
    }
    return STATUS_SUCCESS;
}

int main(int argc, char **argv)
{
    /* A shell starts background jobs with SIGINT ignored, and a game must always be stoppable. */
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    Options options;
    Error error = {0};
    Status status = STATUS_USAGE;
    if (options_parse(&options, argc, argv, &error)) {
        status = run(&options);
    } else {
        fprintf(stderr, "rmrun: %s\nTry rmrun --help.\n", error.text);
    }
    options_free(&options);
    return (int)status;
}
