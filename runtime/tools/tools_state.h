/* Which tools are open: what tools.c changes and tools_view.c draws. */
#ifndef RMRUN_RUNTIME_TOOLS_TOOLS_STATE_H
#define RMRUN_RUNTIME_TOOLS_TOOLS_STATE_H
#include "runtime/tools/console.h"
#include "runtime/tools/script_view.h"
#include "runtime/tools/tools.h"
#include "runtime/tools/tweaks.h"

enum { SPEED_FACTOR = 4 };

typedef enum Pace { PACE_NORMAL, PACE_SLOW, PACE_FAST, PACE_COUNT } Pace;

struct Tools {
    Workbench bench;
    Live *live;
    Reporter usual_reporter;
    int reloads;
    Console console;
    Tweaks tweaks;
    ScriptView scripts;
    bool shows_help, shows_overlay;
    int picked; /* The id of the actor that was clicked, on `picked_map` unless that is null. */
    const Map *picked_map;
    Pace pace;
    int slow_frames; /* Due, and not yet enough for a step. */
    int asked_frames;
    bool stopped;     /* In the middle of a frame. */
    bool was_stopped; /* The clock has run on meanwhile. */
};

static inline bool tools_are_open(const Tools *tools)
{
    return tools->console.open || tools->tweaks.open || tools->scripts.open || tools->shows_overlay;
}

/* Lays out and draws the open tools, and takes the clicks on them. */
void tools_view_draw(Tools *tools);

#endif
