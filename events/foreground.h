/* The foreground: action, touch and autorun scripts, which run one at a time, first come first
 * served. While there is one, the game is busy. */
#ifndef RMRUN_EVENTS_FOREGROUND_H
#define RMRUN_EVENTS_FOREGROUND_H
#include "events/game.h"

typedef struct Job {
    Task task;
    Event *event;           /* Null if it has none, or no longer. */
    struct Common *autorun; /* Set if it runs that common event. */
    struct Job *next;
} Job;

typedef struct Foreground {
    Job *first, *last;
    int finished; /* Counts the jobs that have ended. */
    bool closed;  /* During a reload, when the command `foreground` does nothing. */
} Foreground;

/* Queues a script: push its function and arguments on the result. `event` may be null. */
lua_State *foreground_queue(Game *game, Origin origin, Event *event);
/* Queues a task that has begun and is waiting. The caller's copy is then no longer used. */
void foreground_adopt(Game *game, const Task *task);
/* Whether the script that is running now is the foreground's. */
bool foreground_is_running(const Game *game);
/* Whether its first script has begun, and not ended. */
bool foreground_is_halfway(const Game *game);
/* The foreground's share of a frame. */
void foreground_run(Game *game);

#endif
