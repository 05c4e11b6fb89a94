#include "runtime/window/devices.h"

#include <math.h>
#include <string.h>

#include "base/arith.h"

enum { MAX_TAPS = 4, FIRST_AXIS_BIT = CONTROL_AXES - CONTROL_BUTTONS };

/* sin(22.5 degrees), which gives a stick eight equal sectors. */
static constexpr double sector_edge = 0.383;
/* A direction lets go a little later than it takes hold, so that a trembling thumb is one press. */
static constexpr double release_slack = 0.85;

static void close_pad(Pad *pad)
{
    if (pad->handle) {
        SDL_GameControllerClose(pad->handle);
    }
    *pad = (Pad){};
}

void devices_close(Devices *devices)
{
    for (int i = 0; i < MAX_PADS; i++) {
        close_pad(&devices->pads[i]);
    }
}

static Pad *find_pad(Devices *devices, SDL_JoystickID id)
{
    for (Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++) {
        if (pad->handle && pad->id == id) {
            return pad;
        }
    }
    return nullptr;
}

static void open_pad(Devices *devices, int index)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    for (int i = 0; i < MAX_PADS && !find_pad(devices, id); i++) {
        if (!devices->pads[i].handle) {
            devices->pads[i] = (Pad){.handle = SDL_GameControllerOpen(index), .id = id};
        }
    }
}

static void set_pad_bit(Devices *devices, Pad *pad, int bit, bool down)
{
    if (down && !(pad->down >> bit & 1)) {
        devices->pressed = (Control)(CONTROL_BUTTONS + bit);
    }
    pad->down = (pad->down & ~(1U << bit)) | (uint32_t)down << bit;
}

static void read_axis(Devices *devices, Pad *pad, int axis)
{
    bool is_stick = axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    double tilt = hypot(pad->axes[axis], is_stick ? pad->axes[axis ^ 1] : 0);
    for (int high = 0; high <= 1; high++) {
        int bit = FIRST_AXIS_BIT + 2 * axis + high;
        double slack = pad->down >> bit & 1 ? release_slack : 1;
        double along = high ? pad->axes[axis] : -pad->axes[axis];
        set_pad_bit(devices, pad, bit,
                    tilt > slack * devices->dead_zone * SDL_JOYSTICK_AXIS_MAX / 100 &&
                        along > slack * sector_edge * tilt);
    }
}

static void handle_pad_event(Devices *devices, const SDL_Event *event)
{
    /* The three kinds of event all keep the pad's id in this place. */
    Pad *pad = find_pad(devices, event->cdevice.which);
    if (!pad) {
        return;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        close_pad(pad);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        pad->axes[event->caxis.axis] = event->caxis.value;
        read_axis(devices, pad, event->caxis.axis);
        read_axis(devices, pad, event->caxis.axis ^ 1);
    } else if (event->cbutton.button < FIRST_AXIS_BIT) {
        set_pad_bit(devices, pad, event->cbutton.button, event->cbutton.state == SDL_PRESSED);
    }
}

static void handle_key_event(Devices *devices, const SDL_KeyboardEvent *event)
{
    if (event->repeat) {
        return;
    }
    devices->keyboard[event->keysym.scancode] = event->state == SDL_PRESSED;
    if (event->state == SDL_PRESSED) {
        devices->pressed = (Control)event->keysym.scancode;
    }
}

static Keys keys_down(const Devices *devices, const Input *input)
{
    uint32_t on_pads = 0;
    for (int i = 0; i < MAX_PADS; i++) {
        on_pads |= devices->pads[i].down;
    }
    Keys keys = 0;
    for (int key = 0; key < input->count; key++) {
        for (int i = 0; i < input->bindings[key].count; i++) {
            Control control = input->bindings[key].controls[i];
            bool down = control < CONTROL_BUTTONS ? devices->keyboard[control]
                                                  : on_pads >> (control - CONTROL_BUTTONS) & 1;
            keys |= (Keys)down << key;
        }
    }
    return keys;
}

void devices_handle_event(Devices *devices, const Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key_event(devices, &event->key);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        open_pad(devices, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        handle_pad_event(devices, event);
        break;
    default:
        return;
    }
    Keys held = keys_down(devices, input);
    for (int key = 0; key < input->count; key++) {
        if ((held & ~devices->held) >> key & 1) {
            devices->taps[key] = (uint8_t)min_int(devices->taps[key] + 1, MAX_TAPS);
        }
    }
    devices->held = held;
}

Keys devices_take_keys(Devices *devices, Input *input)
{
    Keys keys = devices->held;
    for (int key = 0; key < input->count; key++) {
        Keys bit = (Keys)1 << key;
        if (devices->taps[key] && (devices->given & bit)) {
            keys &= ~bit; /* The game must see it go up before it can see it go down again. */
        } else if (devices->taps[key]) {
            devices->taps[key]--;
            keys |= bit;
        }
    }
    input->pressed_control = devices->pressed;
    devices->pressed = 0;
    devices->given = keys;
    return keys;
}

void devices_drop_taps(Devices *devices)
{
    memset(devices->taps, 0, sizeof devices->taps);
    devices->pressed = 0;
}
