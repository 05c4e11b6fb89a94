/* rmrun: a runtime for top-down action RPGs made the RPG Maker way. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/system.h"
#include "runtime/commands/commands.h"
#include "runtime/pack/packed_game.h"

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
        options_print_help(options);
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
    Error error = {};
    Status status = STATUS_USAGE;
    char *own_path = system_own_path();
    const char *packed_game = own_path && packed_game_is_at(own_path) ? own_path : nullptr;
    if (options_parse(&options, argc, argv, packed_game, &error)) {
        status = run(&options);
    } else {
        fprintf(stderr, "rmrun: %s\nTry --help.\n", error.text);
    }
    options_free(&options);
    free(own_path);
    return (int)status;
}
