/* What `rmrun` can be asked to do. Each says on stderr what went wrong. */
#ifndef RMRUN_RUNTIME_COMMANDS_COMMANDS_H
#define RMRUN_RUNTIME_COMMANDS_COMMANDS_H
#include "runtime/options.h"

Status command_play(const Options *options);
Status command_new(const Options *options);
Status command_check(const Options *options);
Status command_test(const Options *options);
Status command_render(const Options *options);
Status command_pack(const Options *options);

/* Prints the error, and returns `status`. */
Status command_failed(const Error *error, Status status);

#endif
