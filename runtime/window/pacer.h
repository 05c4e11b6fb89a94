/* Turns time into steps: 60 a second, however often the display is drawn. Times are nanoseconds. */
#ifndef RMRUN_RUNTIME_WINDOW_PACER_H
#define RMRUN_RUNTIME_WINDOW_PACER_H
#include <stdint.h>

enum { STEPS_PER_SECOND = 60, MAX_CATCH_UP = 5 };

/* Start with `Pacer pacer = {.next = now}`. */
typedef struct Pacer {
    int64_t next; /* When the next step is due. */
} Pacer;

/* Takes the steps that are due. After a stall, those past MAX_CATCH_UP are dropped. */
int pacer_take_steps(Pacer *pacer, int64_t now);

#endif
