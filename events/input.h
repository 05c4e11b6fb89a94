/* The game's keys. Whatever the device, or the file, input enters as one Keys per frame. */
#ifndef RMRUN_EVENTS_INPUT_H
#define RMRUN_EVENTS_INPUT_H
#include <lua.h>
#include <stdint.h>

#include "events/flow/controls.h"

/* Bit n is set while key n is held. */
typedef uint64_t Keys;

enum { KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_ACTION, KEY_CANCEL, KEY_MENU, MAX_KEYS = 64 };

typedef struct Input {
    Keys held;
    Keys pressed; /* Held now, and not in the frame before. */
    int pressed_at[MAX_KEYS];
    int frame;
    const char *names[MAX_KEYS + 1]; /* Ends with null. */
    int count;
    Bindings bindings[MAX_KEYS]; /* Those in force, which the host follows. */
    Bindings defaults[MAX_KEYS];
    Control pressed_control; /* For remapping: the host sets it before a frame. */
    Control read_control;    /* The same, if a script has read it in this frame. */
} Input;

void input_update(Input *input, Keys keys);
/* 0 while the key is up, and 1 in the frame of a new press. */
int input_frames_held(const Input *input, int key);
/* The key that the script's value at `index` names. Raises if there is none. */
int input_check_key(lua_State *lua, int index);

#endif
