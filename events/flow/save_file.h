/* The text of a save: a header, then one object for each feature that keeps something. */
#ifndef RMRUN_EVENTS_FLOW_SAVE_FILE_H
#define RMRUN_EVENTS_FLOW_SAVE_FILE_H
#include "events/game.h"

enum { SAVE_FORMAT = 1 };

/* Pushes the text of the game as it is now. Raises if something in it cannot be saved. */
const char *save_file_push(lua_State *lua);
/* Refuses what is damaged or newer. The caller deletes the result. */
cJSON *save_file_parse(const char *label, Bytes text, Error *error);
/* Whether a scratch game starts from it. Reports nothing, and writes nothing. */
bool save_file_try(Library *library, Json saved);

#endif
