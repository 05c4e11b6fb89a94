#include "runtime/options.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "base/memory.h"
#include "base/spelling.h"

static const char commands_help[] =
    "Usage:\n"
    "  rmrun [PROJECT] [options]    play a folder or a zip; with no PROJECT, the demo\n"
    "  rmrun new DIR                write a small working project\n"
    "  rmrun check PROJECT          report every fault that can be found without playing\n"
    "  rmrun test PROJECT           run its tests/*.lua [--only TEXT] [--seed N]\n"
    "  rmrun render PROJECT MAP_FILE OUT.png [--region X,Y,W,H]\n"
    "                               draw a map's layers over black\n"
    "  rmrun pack PROJECT OUT       write one executable file that is the game\n"
    "\n";

static const char playing_help[] =
    "Options for playing:\n"
    "  --headless           no window, sound or waiting; ends with --frames or the input\n"
    "  --frames N           stop after N frames\n"
    "  --seed N             seed the random numbers (1 when headless)\n"
    "  --input FILE         play lines of \"COUNT KEY...\", such as \"30 right up\"\n"
    "  --record FILE        write what was played, in that same format\n"
    "  --set NAME=VALUE     set a variable or switch before frame 1; repeatable\n"
    "  --trace A,B,...      print those values after each frame\n"
    "  --screenshot FILE    write the last frame as a PNG\n"
    "  --stats              print one JSON line of timings at the end\n"
    "  --save-dir DIR       keep saves and settings there\n"
    "  --help, --version\n"
    "\n"
    "Status: 0 success, 1 a fault in the project or a failed test, 2 a wrong command line.\n";

typedef enum Option {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_HEADLESS,
    OPTION_STATS,
    OPTION_FRAMES,
    OPTION_SEED,
    OPTION_INPUT,
    OPTION_RECORD,
    OPTION_SET,
    OPTION_TRACE,
    OPTION_SCREENSHOT,
    OPTION_SAVE_DIR,
    OPTION_ONLY,
    OPTION_REGION,
} Option;

static const char *const option_names[] = {"--help",   "--version", "--headless",   "--stats",
                                           "--frames", "--seed",    "--input",      "--record",
                                           "--set",    "--trace",   "--screenshot", "--save-dir",
                                           "--only",   "--region",  nullptr};

/* In the order of Subcommand. */
static const char *const command_names[] = {"", "new", "check", "test", "render", "pack", nullptr};
static const struct {
    int count;
    const char *usage;
} command_operands[] = {
    {1, "[PROJECT]"},  {1, "DIR"}, {1, "PROJECT"}, {1, "PROJECT"}, {3, "PROJECT MAP_FILE OUT.png"},
    {2, "PROJECT OUT"}};

static bool suits(Option option, Subcommand command)
{
    switch (option) {
    case OPTION_ONLY:
        return command == COMMAND_TEST;
    case OPTION_REGION:
        return command == COMMAND_RENDER;
    case OPTION_SEED:
        return command == COMMAND_PLAY || command == COMMAND_TEST;
    default:
        return command == COMMAND_PLAY;
    }
}

static bool parse_count(const char *name, const char *text, uint64_t highest, uint64_t *value,
                        Error *error)
{
    char *end;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return (text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0 && *value <= highest) ||
           fail(error, "%s takes a whole number from 0 to %llu, not \"%s\"", name,
                (unsigned long long)highest, text);
}

static bool parse_region(const char *text, Box *region, Error *error)
{
    enum { FAR = LIMIT_POSITION / SUBPIXELS };
    int numbers[4];
    const char *at = text;
    for (int i = 0; i < 4; i++) {
        char *end;
        long number = strtol(at, &end, 10);
        if (end == at || *end != (i < 3 ? ',' : '\0') || number > FAR ||
            number < (i < 2 ? -FAR : 1)) {
            return fail(error, "--region takes X,Y,W,H in pixels, with W and H above 0, not \"%s\"",
                        text);
        }
        numbers[i] = (int)number;
        at = end + 1;
    }
    *region = box_at(numbers[0], numbers[1], numbers[2], numbers[3]);
    return true;
}

static bool apply(Options *options, Option option, const char *value, Error *error)
{
    uint64_t count = 0;
    switch (option) {
    case OPTION_HELP:
        options->command = COMMAND_HELP;
        break;
    case OPTION_VERSION:
        options->command = COMMAND_VERSION;
        break;
    case OPTION_HEADLESS:
        options->headless = true;
        break;
    case OPTION_STATS:
        options->stats = true;
        break;
    case OPTION_FRAMES:
        parse_count("--frames", value, INT32_MAX, &count, error);
        options->frames = (int)count;
        break;
    case OPTION_SEED:
        options->has_seed = parse_count("--seed", value, UINT64_MAX, &options->seed, error);
        break;
    case OPTION_INPUT:
        options->input = value;
        break;
    case OPTION_RECORD:
        options->record = value;
        break;
    case OPTION_SET:
        options->assignments[options->assignment_count++] = value;
        break;
    case OPTION_TRACE:
        options->trace = value;
        break;
    case OPTION_SCREENSHOT:
        options->screenshot = value;
        break;
    case OPTION_SAVE_DIR:
        options->save_dir = value;
        break;
    case OPTION_ONLY:
        options->only = value;
        break;
    case OPTION_REGION:
        parse_region(value, &options->region, error);
        break;
    }
    return !error->failed;
}

/* Takes "--name", "--name value" or "--name=value" at `*next`, and steps past it. */
static bool take_option(Options *options, char ***next, Error *error)
{
    const char *word = *(*next)++;
    char name[32];
    size_t length = strcspn(word, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, strcmp(word, "-h") == 0 ? "--help" : word);
    int found = strcmp(word, "-h") == 0 ? OPTION_HELP : spelling_find(name, option_names);
    if (found < 0) {
        return fail(error, "unknown option %s%s", word, spelling_among(name, option_names).hint);
    }
    Option option = (Option)found;
    if (option > OPTION_VERSION && !suits(option, options->command)) {
        return fail(error, "%s does not go with this command", name);
    }
    const char *value = word[length] ? word + length + 1 : nullptr;
    if (option < OPTION_FRAMES) {
        return value ? fail(error, "%s takes no value", name) : apply(options, option, "", error);
    }
    if (!value && **next) {
        value = *(*next)++;
    }
    return value ? apply(options, option, value, error) : fail(error, "%s needs a value", name);
}

bool options_parse(Options *options, int argc, char **argv, const char *packed_game, Error *error)
{
    *options = (Options){
        .frames = -1, .seed = 1, .assignments = memory_new((size_t)argc + 1, sizeof(char *))};
    char **next = argv + (argc > 0);
    options->packed = packed_game != nullptr;
    options->operands[0] = packed_game;
    int named = !packed_game && *next && **next ? spelling_find(*next, command_names) : -1;
    if (named >= 0) {
        options->command = (Subcommand)named;
        next++;
    }
    Subcommand command = options->command;
    int count = options->packed;
    while (*next && options->command == command) {
        if (**next == '-') {
            if (!take_option(options, &next, error)) {
                return false;
            }
        } else if (count < command_operands[command].count) {
            options->operands[count++] = *next++;
        } else {
            return fail(error, "did not expect \"%s\"%s", *next,
                        command == COMMAND_PLAY
                            ? spelling_among(options->operands[0], command_names + 1).hint
                            : "");
        }
    }
    if (options->command == command && command != COMMAND_PLAY &&
        count < command_operands[command].count) {
        return fail(error, "usage: rmrun %s %s", command_names[command],
                    command_operands[command].usage);
    }
    if (options->command == COMMAND_PLAY && options->headless && options->frames < 0 &&
        !options->input) {
        return fail(error, "--headless needs --frames or --input, or it would never end");
    }
    return true;
}

void options_print_help(const Options *options)
{
    printf("%s%s", options->packed ? "" : commands_help, playing_help);
}

void options_free(Options *options)
{
    free(options->assignments);
}
