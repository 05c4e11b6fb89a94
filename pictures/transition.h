/* The ways in which the screen is hidden and shown again. */
#ifndef RMRUN_PICTURES_TRANSITION_H
#define RMRUN_PICTURES_TRANSITION_H
#include "pictures/canvas.h"

enum { FULLY_HIDDEN = 255 };

typedef enum TransitionStyle {
    TRANSITION_FADE,
    TRANSITION_BLOCKS,
    TRANSITION_BLINDS,
    TRANSITION_WIPE_LEFT,
    TRANSITION_WIPE_RIGHT,
    TRANSITION_WIPE_UP,
    TRANSITION_WIPE_DOWN,
    TRANSITION_DOORS,
    TRANSITION_IRIS,
    TRANSITION_MOSAIC,
} TransitionStyle;

/* By TransitionStyle; ends with null. */
extern const char *const transition_names[];

typedef struct Transition {
    TransitionStyle style;
    int hidden;     /* From 0 to FULLY_HIDDEN, where every style is a screen of `color`. */
    uint32_t color; /* 0xRRGGBB. */
    Point focus;    /* What an iris closes on. */
} Transition;

void transition_paint(Canvas *canvas, const Transition *transition);

#endif
