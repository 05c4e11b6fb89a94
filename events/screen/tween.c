#include "events/screen/tween.h"

#include "events/args.h"

static const char *const easings[] = {"linear", "in", "out", "in_out", nullptr};

Tween tween_check(lua_State *lua, int index, int default_frames)
{
    return (Tween){.frames = args_int_or(lua, index, default_frames, 0, MAX_TWEEN_FRAMES),
                   .easing = (Easing)field_choice(lua, index + 1, "easing", EASING_LINEAR, easings),
                   .in_pause = game_of(lua)->tasks.pauser != nullptr};
}

bool tween_check_wait(lua_State *lua, int index, bool fallback)
{
    bool waits = field_bool(lua, index, "wait", fallback);
    if (waits) {
        task_check_may_wait(lua);
    }
    return waits;
}

int tween_wait(lua_State *lua, Tween tween, bool waits)
{
    return waits ? task_wait(lua, tween.frames, 0, nullptr) : 0;
}

void tween_advance(Tween *tween, const Game *game)
{
    tween->elapsed += !tween_has_ended(*tween) && screen_clock_runs(game, tween->in_pause);
}

static int64_t ease_in(int64_t distance, int64_t elapsed, int64_t frames)
{
    return distance * elapsed / frames * elapsed / frames;
}

static int64_t travelled(Tween tween, int64_t distance)
{
    /* Easing divides twice, so it works in finer units. */
    enum { FINE = 1024 };
    int64_t left = tween.frames - tween.elapsed;
    int64_t fine = distance * FINE;
    switch (tween.easing) {
    case EASING_IN:
        return ease_in(fine, tween.elapsed, tween.frames) / FINE;
    case EASING_OUT:
        return (fine - ease_in(fine, left, tween.frames)) / FINE;
    case EASING_IN_OUT:
        return (tween.elapsed < left ? ease_in(2 * fine, tween.elapsed, tween.frames)
                                     : fine - ease_in(2 * fine, left, tween.frames)) /
               FINE;
    default:
        return distance * tween.elapsed / tween.frames;
    }
}

int tween_value(Tween tween, int from, int to)
{
    return from == to || tween_has_ended(tween)
               ? to
               : (int)(from + travelled(tween, (int64_t)to - from));
}

void tween_save(Tween tween, cJSON *saved)
{
    cJSON_AddNumberToObject(saved, "elapsed", tween.elapsed);
    cJSON_AddNumberToObject(saved, "frames", tween.frames);
    cJSON_AddStringToObject(saved, "easing", easings[tween.easing]);
}

Tween tween_load(Json saved)
{
    return (Tween){.elapsed = json_int_or(json_get(saved, "elapsed"), 0, 0, MAX_TWEEN_FRAMES),
                   .frames = json_int_or(json_get(saved, "frames"), 0, 0, MAX_TWEEN_FRAMES),
                   .easing =
                       (Easing)json_choice_or(json_get(saved, "easing"), EASING_LINEAR, easings)};
}
