#include "runtime/tools/script_view.h"

#include <stdlib.h>
#include <string.h>

#include "events/task_report.h"

enum { ROOMY_COLUMNS = 60 }; /* In fewer, a script is listed without its kind and its state. */
enum { SOURCE_ROWS = 11, LOCAL_ROWS = 6, TASK_ROWS = 16, TASK_ROWS_OVER_SOURCE = 5 };

void script_view_free(ScriptView *view)
{
    free(view->running.tasks);
    source_close(&view->source);
}

static void draw_code(Ui *ui, Box row, const char *code)
{
    const char *comment = strstr(code, "--");
    int length = comment ? (int)(comment - code) : (int)strlen(code);
    row = ui_text(ui, row, path_format("%.*s", length, code).text, COLOR_TEXT);
    ui_text(ui, row, code + length, COLOR_FAINT);
}

static void draw_source(ScriptView *view, Workbench *bench, Box list, Call call)
{
    Ui *ui = &bench->ui;
    Source *source = &view->source;
    int shown = box_height(list) / ROW;
    if (view->line != call.line || strcmp(source->path.text, call.file.text) != 0) {
        view->line = call.line;
        view->first_line = call.line - 1 - shown / 2;
    }
    source_open(source, bench->game->library->files, call.file.text);
    int first = view->first_line = ui_scroll(ui, list, view->first_line, source->lines.count);
    for (int line = first + 1; line <= min_int(first + shown, source->lines.count); line++) {
        Box row = ui_cut_top(&list, ROW);
        Breakpoint breakpoint = {.name = call.file, .line = line};
        if (line == call.line) {
            ui_fill(ui, row, COLOR_CHOSEN);
        }
        if (ui_button(ui, row) && source_next_code(source, line) == line) {
            workbench_toggle_breakpoint(bench, breakpoint);
        }
        row = ui_text(ui, row, debugger_find(&bench->debugger, &breakpoint) < 0 ? " " : "●",
                      COLOR_ERROR);
        row = ui_text(ui, row, path_format("%4d", line).text, COLOR_FAINT);
        row = ui_text(ui, row, line == call.line ? " ▶ " : "   ", COLOR_WARNING);
        draw_code(ui, row, source->lines.paths[line - 1]);
    }
}

static void draw_locals(ScriptView *view, Ui *ui, Box list, const PathList *locals)
{
    view->first_local = ui_scroll(ui, list, view->first_local, locals->count);
    if (locals->count == 0) {
        ui_text(ui, list, "none", COLOR_FAINT);
    }
    for (int i = view->first_local; i < locals->count && box_height(list) >= ROW; i++) {
        const char *local = locals->paths[i];
        int length = (int)strcspn(local, " ");
        Box row = ui_text(ui, ui_cut_top(&list, ROW), path_format("%.*s", length, local).text,
                          COLOR_ACCENT);
        ui_text(ui, row, local + length, COLOR_TEXT);
    }
}

/* The file's name is of more use than its folder, if only one fits. */
static Path place_of(Call call, int width)
{
    Path place = path_format("%s:%d", call.file.text, call.line);
    const char *name = strrchr(place.text, '/');
    return name && ui_width(place.text) > width ? path_format("%s", name + 1) : place;
}

/* A click on a call changes `scope`. */
static void draw_calls(Ui *ui, Box list, Scope *scope)
{
    for (int level = 0, depth = running_depth(scope->task); level < depth; level++) {
        Call call = running_call(scope->task, level);
        if (!call.line || box_height(list) < ROW) {
            continue;
        }
        Box row = ui_cut_top(&list, ROW);
        ui_text(ui, row, place_of(call, box_width(row)).text,
                level == scope->level ? COLOR_WARNING : COLOR_FAINT);
        if (ui_button(ui, row)) {
            scope->level = level;
        }
    }
}

static void draw_script(ScriptView *view, Workbench *bench, Box *room, Scope *scope)
{
    Ui *ui = &bench->ui;
    Call call = running_call(scope->task, scope->level);
    if (!call.line) {
        return;
    }
    PathList locals = {};
    running_locals(scope->task, scope->level, &locals);
    int rows = (box_height(*room) - 2 * PANEL_TRIM - GAP) / ROW;
    int local_rows = clamp_int(locals.count, 2, clamp_int(rows / 3, 2, LOCAL_ROWS));
    Box source = ui_cut_panel(room, min_int(SOURCE_ROWS, rows - local_rows));
    draw_source(view, bench,
                ui_panel(ui, source, call.file.text, COLOR_ACCENT, "click a line to stop there"),
                call);
    Box below = ui_cut_panel(room, local_rows);
    Box calls = ui_cut_right(&below, box_width(below) / 3);
    ui_cut_right(&below, GAP);
    draw_locals(view, ui, ui_panel(ui, below, "Locals", COLOR_ACCENT, ""), &locals);
    draw_calls(ui, ui_panel(ui, calls, "Calls", COLOR_ACCENT, ""), scope);
    path_list_free(&locals);
    ui_click(ui, box_union(source, calls));
}

void script_view_draw_stop(ScriptView *view, Workbench *bench, Box room)
{
    const char *reason = bench->debugger.stop->reason.text;
    Box panel = ui_cut_panel(&room, ui_count_rows(reason, box_width(room) - 2 * GAP));
    Box inside = ui_panel(&bench->ui, panel, "Debugger", COLOR_WARNING,
                          "F5 go on   F10 next line   Ctrl+F10 into   Ctrl+F5 out");
    ui_paragraph(&bench->ui, &inside, reason, COLOR_TEXT);
    if (bench->scope.task) {
        draw_script(view, bench, &room, &bench->scope);
    }
}

static void draw_task(Workbench *bench, Box row, const Task *task)
{
    Ui *ui = &bench->ui;
    bool narrow = box_width(row) < ROOMY_COLUMNS * COLUMN;
    Box used = ui_cut_right(&row, 7 * COLUMN);
    int budget = bench->game->tasks.budget;
    Box bar = used;
    int spent = (int)((int64_t)box_width(used) * min_int(task->used, budget) / budget);
    ui_fill(ui, ui_cut_right(&bar, spent), 0x60ff6060);
    ui_text_right(ui, used, task->used ? path_format("%d", task->used).text : "few", COLOR_TEXT);
    ui_text(ui, ui_cut_right(&row, narrow ? 0 : 11 * COLUMN),
            running_status(bench->game, task).text,
            task->failed || task->out_of_budget ? COLOR_ERROR : COLOR_FAINT);
    ui_cut_right(&row, COLUMN);
    Box place = ui_cut_right(&row, box_width(row) / 2);
    ui_cut_right(&row, COLUMN);
    Call call = running_call(task, running_level(task));
    if (call.line) {
        ui_text(ui, place, place_of(call, box_width(place)).text, COLOR_ACCENT);
    }
    Origin origin = task->origin;
    origin.map = nullptr;
    Path who = narrow && origin.name ? path_format("%s", origin.name) : task_describe(origin);
    ui_text(ui, row, who.text[0] ? who.text : "console", COLOR_TEXT);
}

static void draw_breakpoints(Workbench *bench, Box *room)
{
    Ui *ui = &bench->ui;
    const Debugger *debugger = &bench->debugger;
    Box list = ui_panel(ui, ui_cut_panel(room, debugger->count), "Breakpoints and watches",
                        COLOR_ACCENT, "click to remove");
    for (int i = 0; i < debugger->count && box_height(list) >= ROW; i++) {
        Box row = ui_cut_top(&list, ROW);
        ui_text(ui, ui_text(ui, row, "● ", COLOR_ERROR),
                breakpoint_describe(&debugger->breakpoints[i]).text, COLOR_TEXT);
        if (ui_button(ui, row)) {
            workbench_toggle_breakpoint(bench, debugger->breakpoints[i]);
        }
    }
}

void script_view_draw_running(ScriptView *view, Workbench *bench, Box *room)
{
    Ui *ui = &bench->ui;
    TaskList *running = &view->running;
    running_list(bench->game, running);
    const Task *chosen = nullptr;
    for (int i = 0; i < running->count; i++) {
        chosen = running->tasks[i] == view->chosen ? view->chosen : chosen;
    }
    Box panel = ui_cut_panel(
        room, clamp_int(running->count, 1, chosen ? TASK_ROWS_OVER_SOURCE : TASK_ROWS));
    Box list = ui_panel(ui, panel, path_format("Running: %d", running->count).text, COLOR_ACCENT,
                        "click one for its source   instructions");
    view->first_task = ui_scroll(ui, list, view->first_task, running->count);
    for (int i = view->first_task; i < running->count && box_height(list) >= ROW; i++) {
        Box row = ui_cut_top(&list, ROW);
        if (running->tasks[i] == chosen) {
            ui_fill(ui, row, COLOR_CHOSEN);
        }
        if (ui_button(ui, row)) {
            view->chosen = running->tasks[i] == chosen ? nullptr : running->tasks[i];
        }
        draw_task(bench, row, running->tasks[i]);
    }
    ui_click(ui, panel);
    if (chosen) {
        draw_script(view, bench, room, &(Scope){chosen, running_level(chosen)});
    }
    if (bench->debugger.count > 0) {
        draw_breakpoints(bench, room);
    }
}
