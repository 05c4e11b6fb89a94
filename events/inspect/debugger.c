#include "events/inspect/debugger.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "events/inspect/running.h"
#include "events/inspect/values.h"
#include "events/task_report.h"

void debugger_free(Debugger *debugger)
{
    free(debugger->breakpoints);
}

int debugger_find(const Debugger *debugger, const Breakpoint *breakpoint)
{
    for (int i = 0; i < debugger->count; i++) {
        const Breakpoint *known = &debugger->breakpoints[i];
        if (known->line == breakpoint->line && known->id == breakpoint->id &&
            known->is_switch == breakpoint->is_switch &&
            (known->id || strcmp(known->name.text, breakpoint->name.text) == 0)) {
            return i;
        }
    }
    return -1;
}

Path breakpoint_describe(const Breakpoint *breakpoint)
{
    return breakpoint->id ? breakpoint->name
                          : path_format("%s:%d", breakpoint->name.text, breakpoint->line);
}

static Bank *bank_of(Game *game, const Breakpoint *watch)
{
    return watch->is_switch ? &game->switches : &game->variables;
}

bool debugger_toggle(Debugger *debugger, Game *game, Breakpoint breakpoint)
{
    int place = debugger_find(debugger, &breakpoint);
    if (place < 0) {
        debugger->breakpoints = memory_reserve(debugger->breakpoints, &debugger->capacity,
                                               debugger->count + 1, sizeof breakpoint);
        debugger->breakpoints[debugger->count++] = breakpoint;
    } else {
        memmove(&debugger->breakpoints[place], &debugger->breakpoints[place + 1],
                (size_t)(--debugger->count - place) * sizeof breakpoint);
    }
    if (place >= 0 && breakpoint.id) {
        bank_slot(game, bank_of(game, &breakpoint), breakpoint.id)->watchers &=
            ~(uint32_t)WATCHER_DEBUGGER;
    }
    if (debugger->stop) {
        debugger_attach(debugger, game);
    }
    return place < 0;
}

/* `what` happened, and the place and the script are added to it. */
static void stop(Game *game, int level, const char *what)
{
    Debugger *debugger = game->library->debugger;
    Stop stop = {game->tasks.current, level, path_format("%s the engine", what)};
    if (stop.task) {
        Call call = running_call(stop.task, level);
        Path who = task_describe(stop.task->origin);
        stop.reason = path_format("%s %s:%d (%s)", what, call.file.text, call.line,
                                  who.text[0] ? who.text : "console");
    }
    debugger->step = STEP_NONE;
    debugger->stop = &stop;
    debugger->on_stop(debugger->context, &stop);
    debugger->stop = nullptr;
}

static void note_write(Game *game, Bank *bank, int id, int32_t old_value)
{
    const Debugger *debugger = game->library->debugger;
    Breakpoint watch = {.id = id, .is_switch = bank == &game->switches};
    int place = debugger && !game->library->replaying ? debugger_find(debugger, &watch) : -1;
    if (place < 0) {
        return;
    }
    Path what =
        path_format("%s went from %s to %s, written by", debugger->breakpoints[place].name.text,
                    values_show_slot(watch.is_switch, old_value).text,
                    values_show_slot(watch.is_switch, bank_get(bank, id)).text);
    const Task *writer = game->tasks.current;
    stop(game, writer ? task_author_level(writer->thread) : 0, what.text);
}

void debugger_attach(Debugger *debugger, Game *game)
{
    if (debugger->count > 0 || debugger->step != STEP_NONE) {
        game->library->debugger = debugger;
    }
    for (int i = 0; i < debugger->count; i++) {
        const Breakpoint *watch = &debugger->breakpoints[i];
        if (watch->id) {
            bank_slot(game, bank_of(game, watch), watch->id)->watchers |= WATCHER_DEBUGGER;
            bank_of(game, watch)->on_watched_write = note_write;
        }
    }
}

void debugger_detach(Game *game)
{
    game->library->debugger = nullptr;
}

void debugger_step(Debugger *debugger, Step step)
{
    const Stop *stop = debugger->stop;
    const Task *task = stop ? stop->task : nullptr;
    debugger->step = step;
    debugger->stepped = task ? task->thread : nullptr;
    debugger->steps_in_stock =
        task && path_starts_with(running_call(task, stop->level).file.text, BUILTIN);
    debugger->deepest = task && step != STEP_INTO
                            ? running_depth(task) - stop->level - (step == STEP_OUT)
                            : INT_MAX;
}

/* A script that runs at once, such as page 2, counts as a call from the one that set it off. */
static bool is_in_stepped_script(const Debugger *debugger, const Task *task)
{
    while (debugger->step == STEP_INTO && task->thread != debugger->stepped && task->caller) {
        task = task->caller;
    }
    return !debugger->stepped || task->thread == debugger->stepped;
}

static bool ends_step(const Debugger *debugger, const Task *task, lua_Debug *event)
{
    lua_Debug deeper;
    return debugger->step != STEP_NONE && is_in_stepped_script(debugger, task) &&
           (debugger->deepest == INT_MAX ||
            !lua_getstack(task->thread, debugger->deepest, &deeper)) &&
           lua_getinfo(task->thread, "S", event) &&
           (debugger->steps_in_stock || !path_starts_with(event->source + 1, BUILTIN));
}

static bool is_breakpoint(const Debugger *debugger, const Task *task, lua_Debug *event)
{
    for (int i = 0; i < debugger->count; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints[i];
        if (breakpoint->line == event->currentline && lua_getinfo(task->thread, "S", event) &&
            strcmp(event->source + 1, breakpoint->name.text) == 0) {
            return true;
        }
    }
    return false;
}

void debugger_note_line(Game *game, lua_Debug *event)
{
    const Debugger *debugger = game->library->debugger;
    const Task *task = game->tasks.current;
    if (!game->library->replaying &&
        (ends_step(debugger, task, event) || is_breakpoint(debugger, task, event))) {
        stop(game, 0, "Stopped at");
    }
}

void debugger_note_end(Game *game, const Task *task)
{
    Debugger *debugger = game->library->debugger;
    if (debugger->step == STEP_NONE || task->thread != debugger->stepped) {
        return;
    }
    const Task *caller = game->tasks.current;
    if (caller && !path_starts_with(task_place(caller->thread).text, BUILTIN)) {
        debugger->stepped = caller->thread;
        debugger->deepest = INT_MAX;
    } else {
        debugger->step = STEP_NONE;
        debugger->ran_out = true;
    }
}
