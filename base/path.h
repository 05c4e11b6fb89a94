/* Paths inside a project: relative to its root, with forward slashes. */
#ifndef RMRUN_BASE_PATH_H
#define RMRUN_BASE_PATH_H
#include "base/bounds.h"
#include "base/error.h"

typedef struct Path {
    char text[LIMIT_PATH];
} Path;

/* A result too long for a Path is cut, and then names no file. */
[[gnu::format(printf, 1, 2)]]
Path path_format(const char *format, ...);
/* Resolves `relative`, as written in the file `from`, to a path without "." or "..".
 * Fails if it leaves the project. */
bool path_resolve(Path *path, const char *from, const char *relative, Error *error);
/* "maps/town.json" gives "town". */
Path path_stem(const char *path);
bool path_ends_with(const char *path, const char *ending);
bool path_starts_with(const char *path, const char *start);

#endif
