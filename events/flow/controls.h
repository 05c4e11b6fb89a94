/* Controls are what a player can press: keys by their place on a US keyboard ("Z", "Left Shift"),
 * and the parts of a gamepad ("pad a", "pad left"). Each of the game's keys is bound to a few. */
#ifndef RMRUN_EVENTS_FLOW_CONTROLS_H
#define RMRUN_EVENTS_FLOW_CONTROLS_H
#include <stdint.h>

#include "base/json.h"

/* Below CONTROL_BUTTONS, a USB keyboard code, which is also SDL's scancode. 0 is none. */
typedef uint16_t Control;

enum {
    CONTROL_BUTTONS = 512,               /* In SDL's order. */
    CONTROL_AXES = CONTROL_BUTTONS + 15, /* In SDL's order; each has its low side, then its high. */
    CONTROL_COUNT = CONTROL_AXES + 12,
    MAX_BINDINGS = 8,
};

typedef struct Bindings {
    Control controls[MAX_BINDINGS];
    int count;
} Bindings;

const char *control_name(Control control);
/* Fails if no control has that name, in any case of letters, or if there is no room. */
bool bindings_add(Bindings *bindings, const char *name, Error *error);
/* Reads a list of names, or one name. */
Bindings bindings_read(Json names);

#endif
