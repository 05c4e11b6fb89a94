#include "runtime/commands/commands.h"

Status command_new(const Options *options)
{
    (void)options;
    Error error = {0};
    fail(&error, "rmrun new is not written yet");
    return command_failed(&error, STATUS_USAGE);
}
