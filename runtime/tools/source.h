/* The lines of one script file. */
#ifndef RMRUN_RUNTIME_TOOLS_SOURCE_H
#define RMRUN_RUNTIME_TOOLS_SOURCE_H
#include "base/files.h"

/* Start with zeros. */
typedef struct Source {
    Path path;
    PathList lines; /* Line n is at n - 1. None if the file cannot be read. */
} Source;

/* Reads the file, unless it is the one that is held. */
void source_open(Source *source, const Files *files, const char *path);
void source_close(Source *source);
/* The first line from `line` on that is neither blank nor a comment; 0 if there is none. */
int source_next_code(const Source *source, int line);

#endif
