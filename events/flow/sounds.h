/* The audio files that a game has asked for, read and checked once, and named by id. */
#ifndef RMRUN_EVENTS_FLOW_SOUNDS_H
#define RMRUN_EVENTS_FLOW_SOUNDS_H
#include "events/library.h"

/* "hit" means audio/hit.ogg (or .wav, .mp3, .flac, .mid), or else the built-in sound of that name.
 * Returns an id from 1, or 0 on failure. */
int sounds_find(Library *library, const char *name, Error *error);
const char *sounds_name(const Library *library, int id);
const char *sounds_path(const Library *library, int id);
/* Lasts as long as the library, even after a reload, which gives the sound new bytes. */
Bytes sounds_bytes(const Library *library, int id);
/* The file at `path`, under audio/, was saved. If it is bad, the old sound stays. */
bool sounds_reload(Library *library, const char *path, Error *error);
void sounds_release(Library *library);

#endif
