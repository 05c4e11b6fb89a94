/* The console's own commands, which start with a colon. */
#ifndef RMRUN_RUNTIME_TOOLS_CONSOLE_COMMANDS_H
#define RMRUN_RUNTIME_TOOLS_CONSOLE_COMMANDS_H
#include "runtime/tools/workbench.h"

void console_commands_run(Workbench *bench, const char *line);
/* Adds what can stand at the end of `line`, and returns where in it that starts. */
const char *console_commands_offer(Workbench *bench, const char *line, PathList *names);
void console_commands_describe(Workbench *bench, Actor *actor);

#endif
