/* Follows the project's files while the game runs in a window, and goes back in time. */
#ifndef RMRUN_RUNTIME_LIVE_LIVE_H
#define RMRUN_RUNTIME_LIVE_LIVE_H
#include <SDL.h>

#include "runtime/session.h"

/* Null in a packed game. Every function accepts null. */
typedef struct Live Live;

Live *live_open(Session *session);
void live_close(Live *live);
/* True if the event was one of its keys. */
bool live_handle_event(Live *live, const SDL_Event *event);
/* Call between frames: applies the files that were saved. */
void live_poll(Live *live);
/* Why the saved files are not running, until they are mended; or null. */
const char *live_fault(const Live *live);
/* Counts the reloads that have succeeded. */
int live_reload_count(const Live *live);
/* What was just done, such as "Reloaded events/town.lua", once; or null. */
const char *live_take_news(Live *live);

#endif
