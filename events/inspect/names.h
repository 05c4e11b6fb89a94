/* Follows names such as `self.state` or `list[2].x`, under the rules of values.h. */
#ifndef RMRUN_EVENTS_INSPECT_NAMES_H
#define RMRUN_EVENTS_INSPECT_NAMES_H
#include "events/inspect/values.h"

/* False if it would take running code to know the value. */
bool names_peek(Game *game, Scope scope, const char *name, Path *shown);
/* Adds every name that can stand at `word`, which points into `code` at the start of a word. */
void names_offer(Game *game, Scope scope, const char *code, const char *word, PathList *names);
/* Adds each name in the bank. */
void names_offer_bank(const Bank *bank, PathList *names);
bool names_allow(char character);

#endif
