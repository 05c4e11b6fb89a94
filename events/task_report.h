/* Words what went wrong in a task: "events/town.lua:12: message (map town, event sign, page 1)". */
#ifndef RMRUN_EVENTS_TASK_REPORT_H
#define RMRUN_EVENTS_TASK_REPORT_H
#include "base/path.h"
#include "events/task.h"

/* "file:line" of the innermost function that the author wrote, or else of a stock one; or "". */
Path task_place(lua_State *thread);
/* "map town, event sign, page 1". */
Path task_describe(Origin origin);

/* The error is on top of the task's thread. */
void task_report_error(Game *game, const Task *task, int status);
void task_report_starved(Game *game, const Task *task);

#endif
