/* The effects that are on the whole screen. */
#ifndef RMRUN_EVENTS_SCREEN_SCREEN_H
#define RMRUN_EVENTS_SCREEN_SCREEN_H
#include "events/screen/tween.h"
#include "pictures/transition.h"
#include "pictures/weather.h"

enum { TONES = 4, WHITE = 0xffffff, MAX_SHAKE = 9, USUAL_SHAKE_SPEED = 5 };

typedef enum Axis { AXIS_X, AXIS_Y, AXIS_BOTH } Axis;

typedef struct Fade {
    Tween tween;
    int from, to;
    TransitionStyle style;
    uint32_t color;
} Fade;

typedef struct Tint {
    Tween tween;
    int from[TONES], to[TONES];
} Tint;

typedef struct Flash {
    Tween tween;
    int color, strength;
    bool loops;
} Flash;

typedef struct Shake {
    Tween tween;
    int strength, speed;
    Axis axis;
    bool loops;
} Shake;

typedef struct Screen {
    Fade fade;
    Tint tint;
    Tint brightness; /* A second tint, so that the light of a place leaves the story's alone. */
    Flash flash;
    Shake shake;
    Weather weather;
} Screen;

/* By Axis; ends with null. */
extern const char *const axis_names[];

void screen_save(Game *game, cJSON *saved);
void screen_load(Game *game, Json saved);

#endif
