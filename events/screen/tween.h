/* The clock of anything on the screen that changes over some frames. */
#ifndef RMRUN_EVENTS_SCREEN_TWEEN_H
#define RMRUN_EVENTS_SCREEN_TWEEN_H
#include "events/game.h"

enum { MAX_TWEEN_FRAMES = 1'000'000, PERCENT = 100 };

typedef enum Easing { EASING_LINEAR, EASING_IN, EASING_OUT, EASING_IN_OUT } Easing;

/* All zeros is one that has ended. */
typedef struct Tween {
    int elapsed, frames;
    Easing easing;
    bool in_pause; /* It began while the world was paused, so no pause stops it. */
} Tween;

/* Reads the frames at `index`, and `easing` from the options after them. */
Tween tween_check(lua_State *lua, int index, int default_frames);
/* Reads the option `wait` at `index`, and raises if the script asks to wait where it cannot. */
bool tween_check_wait(lua_State *lua, int index, bool fallback);
/* For `return tween_wait(...)` at the end of a command. */
int tween_wait(lua_State *lua, Tween tween, bool waits);

static inline bool tween_has_ended(Tween tween)
{
    return tween.elapsed >= tween.frames;
}

/* Whether what began in a pause, or outside one, goes on in this frame. */
static inline bool screen_clock_runs(const Game *game, bool in_pause)
{
    return in_pause || !game->tasks.pauser;
}

/* Once a frame. */
void tween_advance(Tween *tween, const Game *game);
int tween_value(Tween tween, int from, int to);

void tween_save(Tween tween, cJSON *saved);
Tween tween_load(Json saved);

#endif
