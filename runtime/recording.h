/* --record: keeps a file in step with what has been played, so that it is whole even after a crash.
 */
#ifndef RMRUN_RUNTIME_RECORDING_H
#define RMRUN_RUNTIME_RECORDING_H
#include "runtime/input_file.h"

typedef struct Recording {
    FILE *stream; /* Null when nothing is being recorded; then the functions do nothing. */
    const char *path;
    long header_size;
    int settled; /* Lines that are written and can no longer grow. */
    long settled_size;
} Recording;

/* The version of rmrun, and the project's id with a checksum of its scripts, maps and settings. */
Path recording_maker(const Library *library);

/* `stored` is from player_files_copy. */
bool recording_open(Recording *recording, const char *path, const Library *library, uint64_t seed,
                    const char *stored, Error *error);
/* Writes what `played` has gained. */
void recording_follow(Recording *recording, const InputFile *played, const Input *input);
/* Call when `played` has lost or changed lines. */
void recording_start_over(Recording *recording);
/* False if any of it could not be written. */
bool recording_close(Recording *recording, Error *error);

#endif
