/* Where a player's saves and settings come from and go: a folder, or the copy in a recording. */
#ifndef RMRUN_RUNTIME_PLAYER_FILES_H
#define RMRUN_RUNTIME_PLAYER_FILES_H
#include "runtime/input_file.h"
#include "runtime/options.h"

/* `input` may be all zeros. Fails if it is a recording whose copy is damaged. */
bool player_files_choose(Library *library, const Options *options, const InputFile *input,
                         Error *error);
/* As they are now, in one line of JSON; null if there are none. Release with cJSON_free. */
char *player_files_copy(Library *library);
/* Makes such a copy the player's files, unless those are in a folder. */
bool player_files_take_copy(Library *library, const char *text, const char *place, Error *error);

#endif
