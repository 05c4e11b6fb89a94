/* The list of the author's keys. */
#ifndef RMRUN_RUNTIME_TOOLS_HELP_H
#define RMRUN_RUNTIME_TOOLS_HELP_H
#include "runtime/tools/ui.h"

/* In the middle of `room`. */
void help_draw(Ui *ui, Box room);

#endif
