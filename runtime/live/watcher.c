#include "runtime/live/watcher.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/system.h"

typedef struct Watched Watched;

static uint64_t stamp_of(const FileWatcher *watcher, const char *path)
{
    char whole[8 * LIMIT_PATH];
    snprintf(whole, sizeof whole, "%s/%s", files_folder(watcher->files), path);
    return system_file_stamp(whole);
}

static bool is_folder(const char *path)
{
    return !path[0] || path_ends_with(path, "/");
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Watched *)a)->path, ((const Watched *)b)->path);
}

static void add_entries(FileWatcher *watcher, PathList found, bool is_news)
{
    size_t known = (size_t)watcher->count;
    for (int i = 0; i < found.count; i++) {
        Watched entry = {.path = found.paths[i]};
        if (known && bsearch(&entry, watcher->entries, known, sizeof entry, compare_entries)) {
            continue;
        }
        entry.path = memory_copy_text(entry.path);
        entry.seen = stamp_of(watcher, entry.path);
        entry.reported = is_news ? 0 : entry.seen;
        watcher->entries =
            memory_reserve(watcher->entries, &watcher->capacity, watcher->count + 1, sizeof entry);
        watcher->entries[watcher->count++] = entry;
    }
    qsort(watcher->entries, (size_t)watcher->count, sizeof(Watched), compare_entries);
    path_list_free(&found);
}

static void look_for_files(FileWatcher *watcher)
{
    bool is_news = watcher->count > 0;
    PathList folders = files_list_deep(watcher->files, "", "/");
    path_list_add(&folders, "");
    add_entries(watcher, folders, is_news);
    add_entries(watcher, files_list_deep(watcher->files, "", ""), is_news);
}

void watcher_poll(FileWatcher *watcher, PathList *changed)
{
    bool folder_changed = watcher->count == 0;
    int kept = 0;
    for (int i = 0; i < watcher->count; i++) {
        Watched entry = watcher->entries[i];
        uint64_t stamp = stamp_of(watcher, entry.path);
        if (is_folder(entry.path)) {
            folder_changed |= stamp != entry.seen;
            entry.reported = stamp;
        } else if (stamp == entry.seen && stamp != entry.reported) {
            path_list_add(changed, entry.path);
            entry.reported = stamp;
        }
        entry.seen = stamp;
        if (entry.seen || entry.reported || !entry.path[0]) {
            watcher->entries[kept++] = entry;
        } else {
            free(entry.path);
        }
    }
    watcher->count = kept;
    if (folder_changed) {
        look_for_files(watcher);
    }
}

void watcher_free(FileWatcher *watcher)
{
    for (int i = 0; i < watcher->count; i++) {
        free(watcher->entries[i].path);
    }
    free(watcher->entries);
}
