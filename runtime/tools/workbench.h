/* What the tools share. */
#ifndef RMRUN_RUNTIME_TOOLS_WORKBENCH_H
#define RMRUN_RUNTIME_TOOLS_WORKBENCH_H
#include "events/inspect/debugger.h"
#include "events/inspect/values.h"
#include "runtime/session.h"
#include "runtime/tools/notices.h"

enum { LOG_LINES = 500 };

typedef struct LogLine {
    char *text;
    uint32_t color;
} LogLine;

/* Set `session`, `game`, `ui.window` and the debugger's own. Release with workbench_free. */
typedef struct Workbench {
    Session *session;
    Game *game;
    Ui ui;
    Notices notices;
    Debugger debugger;
    Scope scope;            /* The call being looked at while the debugger has stopped. */
    LogLine log[LOG_LINES]; /* A ring. */
    int64_t logged;
    bool in_console; /* An error is then only a slip in what was typed. */
} Workbench;

void workbench_free(Workbench *bench);
/* In the console only. */
void workbench_log(Workbench *bench, const char *text, uint32_t color);
/* In the console and on the terminal. */
void workbench_print(Workbench *bench, const char *text);
/* The same, and briefly on the screen. */
void workbench_announce(Workbench *bench, const char *text);
/* A Reporter, whose context is the workbench. */
void workbench_report(void *context, Severity severity, const char *text);
/* Tells the author why something was not done. */
void workbench_refuse(Workbench *bench, const char *why);
/* session_do, except in the middle of a frame. Tells the author if it fails. */
bool workbench_change(Workbench *bench, LineKind kind, const char *text);
void workbench_toggle_breakpoint(Workbench *bench, Breakpoint breakpoint);

#endif
