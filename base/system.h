/* Every call to the operating system, so that a port replaces one file. Paths here are the
 * machine's own; a project's files are read through base/files.h. */
#ifndef RMRUN_BASE_SYSTEM_H
#define RMRUN_BASE_SYSTEM_H
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

/* Zeroed address space that takes memory only once touched. Null when there is none. */
void *system_reserve(size_t size);
void system_release(void *block, size_t size);
/* Gives the pages that `free` is holding on to back to the system. */
void system_trim_heap();

/* Nanoseconds on a clock that never goes back. Never for the simulation. */
int64_t system_now();
void system_sleep(int64_t nanoseconds);
size_t system_peak_memory();

/* The caller frees the result. Null, with errno set, if the path leads nowhere. */
char *system_absolute_path(const char *path);
/* The running program's own file. The caller frees the result, which may be null. */
char *system_own_path();
bool system_is_folder(const char *path);
bool system_is_empty_folder(const char *path);
/* Calls `visit` with each name in the folder, in order. One that cannot be read has none. */
void system_list_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context);
/* Changes whenever the file is rewritten or replaced; 0 if there is no such file. */
uint64_t system_file_stamp(const char *path);

/* Creates the missing parents too. */
bool system_make_folders(const char *path, Error *error);
bool system_make_executable(const char *path, Error *error);
/* Writes beside `path`, flushes to disk, then renames: whatever happens, `path` is whole, and
 * either old or new. Unless `backup` is null, the old file lives on under that name. */
bool system_replace_file(const char *path, const char *backup, const void *data, size_t size,
                         Error *error);

/* Drops all but the first `size` bytes of an open file. */
bool system_cut_file(FILE *stream, long size);

/* How many leading bytes of `text` are valid UTF-8. */
size_t system_utf8_prefix(const char *text, size_t size);

#endif
