/* The command line. */
#ifndef RMRUN_RUNTIME_OPTIONS_H
#define RMRUN_RUNTIME_OPTIONS_H
#include <stdint.h>

#include "base/error.h"
#include "base/geometry.h"

typedef enum Status { STATUS_SUCCESS, STATUS_FAULT, STATUS_USAGE } Status;

typedef enum Subcommand {
    COMMAND_PLAY,
    COMMAND_NEW,
    COMMAND_CHECK,
    COMMAND_TEST,
    COMMAND_RENDER,
    COMMAND_PACK,
    COMMAND_HELP,
    COMMAND_VERSION,
} Subcommand;

enum { MAX_OPERANDS = 3 };

/* Texts are borrowed from argv, and are null when not given. */
typedef struct Options {
    Subcommand command;
    const char *operands[MAX_OPERANDS]; /* The first is the project. */
    bool packed; /* This program is a packed game, so the authoring tools are off. */
    bool headless, stats;
    int frames; /* -1 when not given. */
    bool has_seed;
    uint64_t seed;
    const char *input, *record, *trace, *screenshot, *save_dir, *only;
    Box region; /* Empty when not given. */
    const char **assignments;
    int assignment_count;
} Options;

/* `packed_game` is this program's own file if it holds a game, or else null. Release with
 * options_free, whatever the result. */
bool options_parse(Options *options, int argc, char **argv, const char *packed_game, Error *error);
void options_print_help(const Options *options);
void options_free(Options *options);

#endif
