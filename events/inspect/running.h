/* Looks at the scripts that are running, and changes nothing. */
#ifndef RMRUN_EVENTS_INSPECT_RUNNING_H
#define RMRUN_EVENTS_INSPECT_RUNNING_H
#include "events/game.h"

/* Start with zeros, and free `tasks`. They are valid until the game next changes. */
typedef struct TaskList {
    const Task **tasks;
    int count, capacity;
} TaskList;

typedef struct Call {
    Path file;
    int line; /* 0 for a command written in C, or if there is no such call. */
} Call;

/* Replaces the list with the scripts that ran in this frame, are waiting, or have failed. */
void running_list(const Game *game, TaskList *list);
/* What it is doing, such as "waits 12". */
Path running_status(const Game *game, const Task *task);

/* How many calls it is in. Level 0 is the innermost. */
int running_depth(const Task *task);
Call running_call(const Task *task, int level);
/* The call that the author would most want to see. */
int running_level(const Task *task);
/* Adds "name = value" for each local of that call, then for those outside it that it uses. */
void running_locals(const Task *task, int level, PathList *lines);

#endif
