/* What is drawn over the game at the window's resolution: errors, and the authoring tools. */
#ifndef RMRUN_RUNTIME_TOOLS_TOOLS_H
#define RMRUN_RUNTIME_TOOLS_TOOLS_H
#include "runtime/live/live.h"
#include "runtime/window/window.h"

typedef struct Tools Tools;

/* Borrows all three. A packed game has no tools, and shows no warnings. */
Tools *tools_open(Session *session, Window *window, Live *live);
/* Accepts null. */
void tools_close(Tools *tools);
/* True if the event was for a tool, and the game must not see it. */
bool tools_handle_event(Tools *tools, const SDL_Event *event);
/* True while text is being typed, when the game gets no keys. */
bool tools_have_keyboard(const Tools *tools);
/* How many frames to play, when the clock says that `due` are due. */
int tools_steps(Tools *tools, int due);
/* Briefly on the screen, in a packed game too, and on stderr. */
void tools_tell_player(Tools *tools, const char *text);
void tools_draw(Tools *tools);

#endif
