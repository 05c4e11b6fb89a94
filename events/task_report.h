/* Words what went wrong in a task: "events/town.lua:12: message (map town, event sign, page 1)". */
#ifndef RMRUN_EVENTS_TASK_REPORT_H
#define RMRUN_EVENTS_TASK_REPORT_H
#include "base/path.h"
#include "events/task.h"

/* A stack can be 200,000 deep, and lua_getstack walks it from the top each time. */
enum { DEEPEST_LOOK = 400 };

/* The level of the innermost function that the author wrote, or else of a stock one; or -1. */
int task_author_level(lua_State *thread);
/* "file:line" of that function, or "". */
Path task_place(lua_State *thread);
/* "map town, event sign, page 1". */
Path task_describe(Origin origin);

/* The error is on top of the task's thread. */
void task_report_error(Game *game, const Task *task, int status);
void task_report_starved(Game *game, const Task *task);

#endif
