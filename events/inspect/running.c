#include "events/inspect/running.h"

#include <string.h>

#include "events/commons.h"
#include "events/flow/flow.h"
#include "events/foreground.h"
#include "events/inspect/values.h"
#include "events/map_events/map_events.h"
#include "events/task_report.h"
#include "events/transfer.h"

static void add(const Game *game, TaskList *list, const Task *task)
{
    if (task && (task->thread || task->failed || (task->turn && task->turn == game->frame))) {
        list->tasks =
            memory_reserve(list->tasks, &list->capacity, list->count + 1, sizeof(const Task *));
        list->tasks[list->count++] = task;
    }
}

void running_list(const Game *game, TaskList *list)
{
    list->count = 0;
    for (const Job *job = game->foreground->first; job; job = job->next) {
        add(game, list, &job->task);
    }
    add(game, list, transfer_task(game));
    add(game, list, flow_task(game));
    for (int i = 0; i < game->commons->triggered_count; i++) {
        add(game, list, &game->commons->triggered[i]->task);
    }
    const EventList *parallel = &game->map_events->parallel;
    for (int i = 0; i < parallel->count; i++) {
        add(game, list, parallel->events[i]->task);
    }
}

Path running_status(const Game *game, const Task *task)
{
    if (!task->thread) {
        return path_format("%s", task->failed ? "failed" : "each frame");
    }
    if (task->out_of_budget) {
        return path_format("at budget");
    }
    if (lua_status(task->thread) != LUA_YIELD) {
        return path_format("queued");
    }
    if (task->sleep > 0) {
        return path_format("waits %d", task->sleep + 1);
    }
    return path_format("%s", task->turn == game->frame ? "runs" : "held");
}

int running_depth(const Task *task)
{
    int depth = 0;
    lua_Debug frame;
    while (task->thread && depth < DEEPEST_LOOK && lua_getstack(task->thread, depth, &frame)) {
        depth++;
    }
    return depth;
}

Call running_call(const Task *task, int level)
{
    lua_Debug frame;
    if (!task->thread || !lua_getstack(task->thread, level, &frame)) {
        return (Call){};
    }
    lua_getinfo(task->thread, "Sl", &frame);
    return (Call){path_format("%s", frame.source + 1), max_int(frame.currentline, 0)};
}

int running_level(const Task *task)
{
    return task->thread ? task_author_level(task->thread) : 0;
}

/* Functions and the two banks would only crowd out what can be read. */
static void add_local(lua_State *lua, const char *name, void *lines)
{
    if (!lua_isfunction(lua, -1) && strcmp(name, "V") != 0 && strcmp(name, "S") != 0) {
        path_list_add(lines, path_format("%s = %s", name, values_show(lua, -1, 1).text).text);
    }
}

void running_locals(const Task *task, int level, PathList *lines)
{
    values_visit_scope((Scope){task, level}, add_local, lines);
}
