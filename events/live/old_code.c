#include "events/live/old_code.h"

#include <string.h>

#include "events/commons.h"
#include "events/foreground.h"
#include "events/map_events/map_events.h"
#include "events/task_report.h"

/* Takes the next line off `text`, less its comment and the spaces around it. */
static Path take_line(const char **text)
{
    const char *start = *text + strspn(*text, " \t");
    size_t length = strcspn(start, "\n");
    *text = start + length + (start[length] == '\n');
    Path line = path_format("%.*s", (int)length, start);
    const char *comment = strstr(line.text, "--");
    length = comment ? (size_t)(comment - line.text) : strlen(line.text);
    while (length > 0 && strchr(" \t\r", line.text[length - 1])) {
        length--;
    }
    line.text[length] = '\0';
    return line;
}

static bool is_plain_local(const char *line)
{
    return path_starts_with(line, "local ") && !strpbrk(line, "(;");
}

static bool is_asleep_between_laps(const lua_Debug *function, const char *text)
{
    bool in_loop = false;
    int ends = 0;
    for (int number = 1; number < function->lastlinedefined; number++) {
        Path line = take_line(&text);
        if (number == function->linedefined && !path_ends_with(line.text, ")")) {
            return false;
        }
        if (number <= function->linedefined || !line.text[0]) {
            continue;
        }
        if (!in_loop) {
            in_loop = strcmp(line.text, "while true do") == 0;
            if (!in_loop && !is_plain_local(line.text)) {
                return false;
            }
        } else if (number == function->currentline) {
            if (!path_starts_with(line.text, "wait(") ||
                strcspn(line.text, ")") + 1 != strlen(line.text)) {
                return false;
            }
        } else if (number > function->currentline &&
                   (strcmp(line.text, "end") != 0 || ++ends > 1)) {
            return false;
        }
    }
    return ends == 1 && function->currentline < function->lastlinedefined;
}

static bool spins(const Task *task)
{
    return task->warned && task->starved > 0;
}

static bool is_foreground(const Game *game, const Task *task)
{
    return game->foreground->first && task == &game->foreground->first->task;
}

typedef struct Retirement {
    const char *path;
    const char *old_text;
    int left;
    Path first;
} Retirement;

static void retire(Game *game, Task *task, void *context)
{
    Retirement *retirement = context;
    lua_Debug frame;
    bool in_file = false;
    int depth = 0;
    for (; depth < LIMIT_CALL_DEPTH && lua_getstack(task->thread, depth, &frame); depth++) {
        lua_getinfo(task->thread, "Sl", &frame);
        in_file |= strcmp(frame.source + 1, retirement->path) == 0;
    }
    if (!in_file) {
        return;
    }
    /* Two frames: the script itself, and `wait`. */
    if (depth == 2 && !is_foreground(game, task) && !task->out_of_budget &&
        is_asleep_between_laps(&frame, retirement->old_text)) {
        task->delay = task->sleep;
        task_stop(game, task);
    } else if (spins(task)) {
        /* One that never waits is a fault being mended, and would keep its old code for ever. */
        task_stop(game, task);
    } else if (!is_foreground(game, task) && retirement->left++ == 0) {
        retirement->first = task_describe(task->origin);
    }
}

static void visit_tasks(Game *game, void (*visit)(Game *game, Task *task, void *context),
                        void *context)
{
    for (int i = 0; i < game->commons->count; i++) {
        if (game->commons->all[i]->task.thread) {
            visit(game, &game->commons->all[i]->task, context);
        }
    }
    Job *job = game->foreground->first;
    if (job && job->task.thread) {
        visit(game, &job->task, context);
    }
    const EventList *events = &game->map_events->all;
    for (int i = 0; i < events->count; i++) {
        Task *task = events->events[i]->task;
        if (task && task->thread) {
            visit(game, task, context);
        }
    }
}

int old_code_retire(Game *game, const char *path, const char *old_text, Path *first)
{
    Retirement retirement = {.path = path, .old_text = old_text};
    visit_tasks(game, retire, &retirement);
    *first = retirement.first;
    return retirement.left;
}

static void stop(Game *game, Task *task, void *)
{
    if (spins(task) || !is_foreground(game, task)) {
        task_stop(game, task);
    }
}

void old_code_restart_all(Game *game)
{
    visit_tasks(game, stop, nullptr);
}
