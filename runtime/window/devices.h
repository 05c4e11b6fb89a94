/* Turns the events of keyboards and gamepads into the game's keys, one step at a time. */
#ifndef RMRUN_RUNTIME_WINDOW_DEVICES_H
#define RMRUN_RUNTIME_WINDOW_DEVICES_H
#include <SDL.h>

#include "events/input.h"

enum { MAX_PADS = 8 };

typedef struct Pad {
    SDL_GameController *handle; /* Null while this place is free. */
    SDL_JoystickID id;
    int axes[SDL_CONTROLLER_AXIS_MAX];
    uint32_t down; /* Bit 0 is CONTROL_BUTTONS. */
} Pad;

/* Start with zeros. */
typedef struct Devices {
    int dead_zone; /* Percent of a stick's travel. */
    bool keyboard[CONTROL_BUTTONS];
    Pad pads[MAX_PADS];
    Keys held;
    Keys given;             /* To the last step. */
    uint8_t taps[MAX_KEYS]; /* Presses that no step has seen yet. */
    Control pressed;
} Devices;

void devices_close(Devices *devices);
void devices_handle_event(Devices *devices, const Input *input, const SDL_Event *event);
/* The keys for one step. Each press is seen by a step of its own, however short it was.
 * Also sets `input->pressed_control`. */
Keys devices_take_keys(Devices *devices, Input *input);
/* Forgets the presses that no step has seen. */
void devices_drop_taps(Devices *devices);

#endif
