/* --trace: some variables and switches, printed after each frame. A switch is 0 or 1. */
#ifndef RMRUN_RUNTIME_TRACE_H
#define RMRUN_RUNTIME_TRACE_H
#include "events/game.h"

typedef struct Trace {
    struct Traced {
        const Bank *bank;
        int id;
    } *values;
    int count, capacity;
} Trace;

/* `names` are separated by commas. Release with trace_free, whatever the result. */
bool trace_read(Trace *trace, Game *game, const char *names, Error *error);
void trace_free(Trace *trace);
void trace_print(const Trace *trace);

#endif
