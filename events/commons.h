/* Common events: called by name, parallel or autorun. A project's replaces the stock one. */
#ifndef RMRUN_EVENTS_COMMONS_H
#define RMRUN_EVENTS_COMMONS_H
#include "events/page.h"

/* Made when its name is first defined, and kept for the life of the game. */
typedef struct Common {
    const char *name;
    Page page; /* The project's, which may be missing. */
    Page stock;
    /* Those in force. */
    int run;
    Trigger trigger;
    const Condition *when;
    const char *place; /* Of the project's definition. */
    Task task;         /* While parallel. `task.failed` also stops an autorun. */
} Common;

typedef struct Commons {
    Common **all; /* In the order of first definition, which is the order that they run in. */
    int count, capacity;
    Common **triggered; /* Those that are parallel or autorun. */
    int triggered_count, triggered_capacity;
} Commons;

/* Null if no script defines it. */
Common *commons_find(Game *game, const char *name);
/* The first autorun event whose condition holds, or null. */
Common *commons_next_autorun(const Game *game);
/* Begins `task` on the event; push any arguments on the result. */
lua_State *common_begin(Game *game, const Common *common, Task *task);
/* Runs the event at once, if there is one. It may not wait. */
void commons_call_now(Game *game, const char *name);
/* Runs `main_loop` up to its first wait. */
void commons_start_main_loop(Game *game);

#endif
