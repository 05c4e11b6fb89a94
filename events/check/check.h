/* Finds the faults in a project that can be found without playing it. Writes nothing. */
#ifndef RMRUN_EVENTS_CHECK_CHECK_H
#define RMRUN_EVENTS_CHECK_CHECK_H
#include "events/library.h"

typedef struct CheckTotals {
    int faults, warnings;
    int maps, scripts;
} CheckTotals;

/* `location` is as for files_open. `reporter` hears each fault and warning once. */
CheckTotals check_project(const char *location, Reporter reporter);

#endif
