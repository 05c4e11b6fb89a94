/* Stops a frame at a line, or when a value changes. It keeps nothing in the arena that a script can
 * notice, so a game plays the same with it as without. Scripts pay for it only while it is attached
 * and has something to stop at. */
#ifndef RMRUN_EVENTS_INSPECT_DEBUGGER_H
#define RMRUN_EVENTS_INSPECT_DEBUGGER_H
#include "events/game.h"

/* A line of a file, or else a variable or switch. */
typedef struct Breakpoint {
    Path name; /* The file's, or the value's. */
    int line;
    int id;
    bool is_switch;
} Breakpoint;

typedef enum Step { STEP_NONE, STEP_INTO, STEP_OVER, STEP_OUT } Step;

typedef struct Stop {
    const Task *task; /* Null if the engine wrote a watched value. */
    int level;        /* Of the call that is of interest, from 0 for the innermost. */
    Path reason;
} Stop;

/* Set the first two, and leave the rest zero. Release with debugger_free. */
typedef struct Debugger {
    /* Called in the middle of a frame, which goes on when it returns. It may only look. */
    void (*on_stop)(void *context, const Stop *stop);
    void *context;
    Breakpoint *breakpoints;
    int count, capacity;
    const Stop *stop; /* Null except during on_stop. */
    bool ran_out;     /* The script being stepped has ended. Its owner clears this. */
    Step step;
    const lua_State *stepped; /* Only compared. Null stands for any script. */
    int deepest;              /* A step ends in no more nested calls than this. */
    bool steps_in_stock;
} Debugger;

void debugger_free(Debugger *debugger);
/* Call around frames. Attaching also mends what a rewind has undone. */
void debugger_attach(Debugger *debugger, Game *game);
void debugger_detach(Game *game);

/* Its place in `breakpoints`, or -1. */
int debugger_find(const Debugger *debugger, const Breakpoint *breakpoint);
/* Adds it and returns true, or removes it if it is there. */
bool debugger_toggle(Debugger *debugger, Game *game, Breakpoint breakpoint);
/* "events/town.lua:12", or "gold". */
Path breakpoint_describe(const Breakpoint *breakpoint);
/* Where to stop next. Between frames, any step goes to the next line that the author wrote. */
void debugger_step(Debugger *debugger, Step step);

/* For task.c, while a debugger is attached. */
void debugger_note_line(Game *game, lua_Debug *event);
void debugger_note_end(Game *game, const Task *task);

#endif
