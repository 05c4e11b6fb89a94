#include "events/flow/controls.h"

#include <SDL_keyboard.h>

#include "base/spelling.h"

static const char *const pad_names[CONTROL_COUNT - CONTROL_BUTTONS] = {
    "pad a",        "pad b",     "pad x",       "pad y",
    "pad back",     "pad guide", "pad start",   "pad l3",
    "pad r3",       "pad l1",    "pad r1",      "pad up",
    "pad down",     "pad left",  "pad right",   "stick left",
    "stick right",  "stick up",  "stick down",  "stick2 left",
    "stick2 right", "stick2 up", "stick2 down", "",
    "pad l2",       "",          "pad r2",
};

const char *control_name(Control control)
{
    if (control >= CONTROL_BUTTONS) {
        return pad_names[control - CONTROL_BUTTONS];
    }
    return control == SDL_SCANCODE_RETURN ? "Enter" : SDL_GetScancodeName((SDL_Scancode)control);
}

static Control find_control(const char *name)
{
    for (Control control = 1; name[0] && control < CONTROL_COUNT; control++) {
        if (SDL_strcasecmp(control_name(control), name) == 0) {
            return control;
        }
    }
    return 0;
}

bool bindings_add(Bindings *bindings, const char *name, Error *error)
{
    Control control = SDL_strcasecmp(name, "Return") ? find_control(name) : SDL_SCANCODE_RETURN;
    if (!control) {
        Spelling spelling = {.typed = name};
        for (Control known = 1; known < (Control)CONTROL_COUNT; known++) {
            if (control_name(known)[0]) {
                spelling_offer(&spelling, control_name(known));
            }
        }
        return fail(error, "no key or gamepad button is named \"%s\"%s", name, spelling.hint);
    }
    if (bindings->count == MAX_BINDINGS) {
        return fail(error, "a key has at most %d bindings", MAX_BINDINGS);
    }
    bindings->controls[bindings->count++] = control;
    return true;
}

static void read_one(Bindings *bindings, Json name)
{
    Error cause = {};
    if (!bindings_add(bindings, json_text(name), &cause)) {
        json_fail(name, "%s", cause.text);
    }
}

Bindings bindings_read(Json names)
{
    Bindings bindings = {};
    if (cJSON_IsString(names.node)) {
        read_one(&bindings, names);
        return bindings;
    }
    for (Json name = json_first(names); name.node; name = json_next(name)) {
        read_one(&bindings, name);
    }
    return bindings;
}
