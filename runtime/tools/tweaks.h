/* The panel that lists variables and switches, and changes them while the game is played. */
#ifndef RMRUN_RUNTIME_TOOLS_TWEAKS_H
#define RMRUN_RUNTIME_TOOLS_TWEAKS_H
#include "runtime/tools/line_editor.h"
#include "runtime/tools/workbench.h"

typedef struct Tweak {
    const char *name; /* Null if it has none. */
    int id;
    bool is_switch;
} Tweak;

typedef enum Typing { TYPING_NOTHING, TYPING_VALUE, TYPING_FILTER } Typing;

/* Start with zeros, and free `rows`. */
typedef struct Tweaks {
    bool open;
    Tweak *rows;
    int count, capacity;
    Tweak chosen; /* Rows come and go, so it is known by its id. */
    int first_row;
    bool follows_choice;
    Typing typing;
    LineEditor value, filter;
} Tweaks;

/* True if it was for the panel, which is open. */
bool tweaks_handle_event(Tweaks *tweaks, Workbench *bench, const SDL_Event *event);
/* Cuts what it takes off `room`. */
void tweaks_draw(Tweaks *tweaks, Workbench *bench, Box *room);

#endif
