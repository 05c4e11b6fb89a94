/* Notices the files of a project folder being saved, added or removed, in place or by rename. */
#ifndef RMRUN_RUNTIME_LIVE_WATCHER_H
#define RMRUN_RUNTIME_LIVE_WATCHER_H
#include <stdint.h>

#include "base/files.h"

/* Set `files`, and leave the rest zero. Release with watcher_free. */
typedef struct FileWatcher {
    const Files *files;
    struct Watched {
        char *path; /* A folder's ends in a slash, or is empty. */
        uint64_t seen, reported;
    } *entries;
    int count, capacity;
} FileWatcher;

/* Adds to `changed` each file that changed before the last call and has not since: until then, an
 * editor may be halfway through writing it. The first call only looks. */
void watcher_poll(FileWatcher *watcher, PathList *changed);
void watcher_free(FileWatcher *watcher);

#endif
