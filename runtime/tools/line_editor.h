/* One line of text being typed. Characters come from SDL's text input, so any layout works. */
#ifndef RMRUN_RUNTIME_TOOLS_LINE_EDITOR_H
#define RMRUN_RUNTIME_TOOLS_LINE_EDITOR_H
#include "runtime/tools/ui.h"

/* Zeros are an empty line. */
typedef struct LineEditor {
    Path line;
    int cursor; /* In bytes. */
} LineEditor;

void editor_set(LineEditor *editor, const char *text);
/* At the cursor. Nothing is inserted unless all of it fits. */
void editor_insert(LineEditor *editor, const char *text);
/* Ignores what is not typing or editing. */
void editor_handle_event(LineEditor *editor, const SDL_Event *event);
void editor_draw(const LineEditor *editor, Ui *ui, Box line);

static inline bool key_is_enter(SDL_Keysym key)
{
    return key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
}

#endif
