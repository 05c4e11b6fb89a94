#include "runtime/tools/workbench.h"

#include <stdlib.h>

void workbench_free(Workbench *bench)
{
    for (int i = 0; i < LOG_LINES; i++) {
        free(bench->log[i].text);
    }
    debugger_free(&bench->debugger);
    ui_free(&bench->ui);
}

void workbench_log(Workbench *bench, const char *text, uint32_t color)
{
    LogLine *line = &bench->log[bench->logged++ % LOG_LINES];
    free(line->text);
    *line = (LogLine){memory_copy_text(text), color};
}

void workbench_print(Workbench *bench, const char *text)
{
    workbench_report(bench, SEVERITY_PRINT, text);
}

void workbench_announce(Workbench *bench, const char *text)
{
    workbench_print(bench, text);
    if (!bench->in_console) {
        notices_add_news(&bench->notices, text, COLOR_GOOD);
    }
}

void workbench_report(void *context, Severity severity, const char *text)
{
    static const uint32_t colors[] = {COLOR_TEXT, COLOR_WARNING, COLOR_ERROR};
    Workbench *bench = context;
    report_on_terminal(nullptr, severity, text);
    workbench_log(bench, text, colors[severity]);
    if (severity == SEVERITY_ERROR && !bench->in_console) {
        notices_add_error(&bench->notices, text);
    } else if (severity == SEVERITY_WARNING && !bench->in_console &&
               !bench->session->options->packed) {
        notices_add_news(&bench->notices, text, COLOR_WARNING);
    }
}

void workbench_refuse(Workbench *bench, const char *why)
{
    workbench_report(bench, SEVERITY_WARNING, why);
}

bool workbench_change(Workbench *bench, LineKind kind, const char *text)
{
    Error error = {};
    if (bench->debugger.stop) {
        fail(&error, "Nothing can run or change in the middle of a frame; F5 goes on");
    } else {
        session_do(bench->session, kind, text, &error);
    }
    if (error.failed) {
        workbench_refuse(bench, error.text);
    }
    return !error.failed;
}

void workbench_toggle_breakpoint(Workbench *bench, Breakpoint breakpoint)
{
    bool added = debugger_toggle(&bench->debugger, bench->game, breakpoint);
    workbench_announce(bench, path_format("%s %s %s", added ? "Will stop" : "Will no longer stop",
                                          breakpoint.id ? "at each change of" : "at",
                                          breakpoint_describe(&breakpoint).text)
                                  .text);
}
