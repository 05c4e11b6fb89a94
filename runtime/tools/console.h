/* Runs what the author types, and shows what the game prints. */
#ifndef RMRUN_RUNTIME_TOOLS_CONSOLE_H
#define RMRUN_RUNTIME_TOOLS_CONSOLE_H
#include "runtime/tools/line_editor.h"
#include "runtime/tools/workbench.h"

/* Start with zeros, and free `history`. */
typedef struct Console {
    bool open;
    LineEditor editor;
    PathList history;
    int recalled; /* How far back in the history the line is from; 0 for `draft`. */
    Path draft;
    int scrolled; /* Lines of the log that are below the panel. */
} Console;

/* True if it was for the console, which is open. */
bool console_handle_event(Console *console, Workbench *bench, const SDL_Event *event);
/* Cuts what it takes off `room`. */
void console_draw(Console *console, Workbench *bench, Box *room);

#endif
