/* A running script: a Lua coroutine under the instruction budget.
 *
 * A Task starts as zeros and belongs to whoever embeds it, who calls task_continue each frame and
 * task_stop before freeing it. Errors are reported here, with file, line and origin. */
#ifndef RMRUN_EVENTS_TASK_H
#define RMRUN_EVENTS_TASK_H
#include <lua.h>
#include <stdint.h>

typedef struct Game Game;

/* Instructions past the budget that a script may use where it cannot pause. */
enum { HARD_LIMIT = 20'000'000 };

/* Whose script this is, for messages. The texts last as long as the game, and any may be null. */
typedef struct Origin {
    const char *map;
    const char *kind; /* "event", "common event", "zone"... */
    const char *name;
    int id;
    int page;
} Origin;

typedef enum Pacing {
    PACING_BUDGET,    /* Waits, and pauses at the budget. */
    PACING_UNHURRIED, /* Waits, but never pauses. */
    PACING_AT_ONCE,   /* Does neither. */
} Pacing;

typedef struct Task {
    lua_State *thread; /* Null unless it has begun and not ended. */
    int thread_ref;
    int sleep;     /* Frames to skip before it goes on. */
    int delay;     /* Its owner may set this: the next task_begin starts with that much sleep. */
    int used;      /* Instructions in its last turn, less at most a fifth. */
    int nested;    /* Those of the scripts that ran at once inside it. */
    int inherited; /* Those that its callers had used without being able to pause. */
    int slice;     /* Instructions between two calls of the hook. */
    int starved;   /* Frames on end in which it used its whole budget. */
    int turn;      /* The frame of its last turn. */
    int call_depth;
    int pause_depth;
    Pacing pacing;
    bool running;
    bool out_of_budget;
    bool doomed;       /* It is past the hard limit, and pcall cannot save it. */
    bool stop_now;     /* Asked for while it was running. */
    bool stop_at_wait; /* Its owner may set this. */
    bool failed;       /* It ended in an error. Only its owner clears this. */
    bool warned;
    Origin origin;
    struct Task *caller;
} Task;

typedef struct Tasks {
    Task *current; /* Null outside scripts. */
    Task *pauser;  /* While there is one, nothing else runs. */
    int budget;
    int nesting;
    int most_used; /* By any task in frame `most_used_frame`. */
    int most_used_frame;
    int out_of_budget_frame; /* The last in which a task was paused at the budget. */
    struct SpareThread {
        lua_State *thread;
        int ref;
    } *spares;
    int spare_count, spare_capacity;
} Tasks;

/* Binds `wait` and `pause`. */
void tasks_open(Game *game);

/* Returns the task's thread: push a function and its arguments there, then call task_continue. */
lua_State *task_begin(Game *game, Task *task, Origin origin);
/* Gives a task that has begun its turn for this frame. */
void task_continue(Game *game, Task *task);
/* The same, for a task that has already used `used` instructions of this frame's budget. */
void task_continue_from(Game *game, Task *task, int used);
/* Safe on any task, even from inside itself: then it stops before its next instruction. */
void task_stop(Game *game, Task *task);

/* Calls the function under `arguments` values on top of `lua`, in a task of its own that may not
 * wait. Like lua_call it pops them and pushes `results`, which are nil if it failed. */
bool task_call(lua_State *lua, Origin origin, int arguments, int results);

/* For commands. `return task_wait(...)` goes on after `frames` frames, in `then` if there is one.
 * A command that changes something before it waits calls task_check_may_wait first. */
void task_check_may_wait(lua_State *lua);
int task_wait(lua_State *lua, int frames, lua_KContext context, lua_KFunction then);
/* `return task_call_nested(...)` calls the function at index 1 with the rest of the stack, within
 * the limit on calls' depth, and returns its results. It may wait. */
int task_call_nested(lua_State *lua);
/* Counts work done in C as instructions. Call it before the work: past the hard limit it raises. */
void task_charge(lua_State *lua, int64_t instructions);
/* The same for the allocator, which may not raise. */
void task_charge_quietly(Task *task, int instructions);

#endif
