/* Turns a script's text into what is shown: translates it, reads its codes, and only then puts in
 * the placeholders' values, which therefore stay text. */
#ifndef RMRUN_EVENTS_MESSAGES_EXPAND_H
#define RMRUN_EVENTS_MESSAGES_EXPAND_H
#include <lua.h>

#include "pictures/text/codes.h"

enum { LONGEST_TEXT = 100'000 }; /* Characters and codes. */

/* Hears everything but CODE_VALUE. */
typedef void CodeSink(void *context, CodeKind kind, uint32_t value);

/* `values` is the index of a table, or of anything else for none. Returns the number of calls
 * of `sink`, which leaves the stack alone, and may be null to learn only that. */
int expand_text(lua_State *lua, const char *source, int values, CodeSink *sink, void *context);

#endif
