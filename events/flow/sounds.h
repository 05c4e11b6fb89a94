/* The audio files that a game has asked for, found and checked once, and named by id. */
#ifndef RMRUN_EVENTS_FLOW_SOUNDS_H
#define RMRUN_EVENTS_FLOW_SOUNDS_H
#include "events/library.h"

/* "hit" means audio/hit.ogg (or .wav, .mp3, .flac, .mid), or else the built-in sound of that name.
 * Returns an id from 1, or 0 on failure. */
int sounds_find(Library *library, const char *name, Error *error);
const char *sounds_name(const Library *library, int id);
const char *sounds_path(const Library *library, int id);
void sounds_release(Library *library);

#endif
