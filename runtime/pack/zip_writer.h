/* Writes a zip archive, which PhysicsFS can read but not write. */
#ifndef RMRUN_RUNTIME_PACK_ZIP_WRITER_H
#define RMRUN_RUNTIME_PACK_ZIP_WRITER_H
#include <stdio.h>

#include "base/files.h"

/* Appends the files to `stream`, as an archive whose last bytes are `comment`. The same files
 * always give the same bytes. */
bool zip_write(FILE *stream, const Files *files, const PathList *paths, const char *comment,
               Error *error);

#endif
