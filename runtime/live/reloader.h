/* Brings saved files into a session. A file with a fault is tried again whenever another is saved,
 * and meanwhile its last good version runs. */
#ifndef RMRUN_RUNTIME_LIVE_RELOADER_H
#define RMRUN_RUNTIME_LIVE_RELOADER_H
#include "runtime/session.h"

typedef struct Reloader {
    Session *session;
    PathList waiting;  /* Saved, and not yet in the game. */
    bool maps_waiting; /* For the foreground to be free. */
    int revision;
    int reload_count;
    Error fault;
    Path news;
    cJSON *sources; /* The text of each script that is running, by path. */
    /* What was replaced, and may still be needed by a snapshot older than `revision`. */
    struct Retired {
        int revision;
        Map *map;
        cJSON *settings;
    } *retired;
    int retired_count, retired_capacity;
} Reloader;

void reloader_open(Reloader *reloader, Session *session);
void reloader_close(Reloader *reloader);
/* Call between frames. `saved` may be empty. */
void reloader_apply(Reloader *reloader, const PathList *saved);
/* After a rewind to before a reload: brings the game up to the files as they are now. */
void reloader_catch_up(Reloader *reloader);

#endif
