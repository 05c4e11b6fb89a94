/* The debugger's panels: the running scripts, and the source, locals and calls of one. */
#ifndef RMRUN_RUNTIME_TOOLS_SCRIPT_VIEW_H
#define RMRUN_RUNTIME_TOOLS_SCRIPT_VIEW_H
#include "events/inspect/running.h"
#include "runtime/tools/source.h"
#include "runtime/tools/workbench.h"

/* Start with zeros. Release with script_view_free. */
typedef struct ScriptView {
    bool open;
    TaskList running;
    const Task *chosen; /* Only compared, until it is found among those running. */
    Source source;
    int line; /* That the source was last centred on. */
    int first_task, first_line, first_local;
} ScriptView;

void script_view_free(ScriptView *view);
/* Cuts what it takes off `room`. */
void script_view_draw_running(ScriptView *view, Workbench *bench, Box *room);
void script_view_draw_stop(ScriptView *view, Workbench *bench, Box room);

#endif
