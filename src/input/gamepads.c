#include "input/gamepads.h"

#include <math.h>

#define PRESS_THRESHOLD 0.55
#define RELEASE_THRESHOLD 0.45
// The minimum ratio of a stick's travel along one axis to its travel along the other. A press needs
// 35°, so that running with the stick slightly down does not drop through platforms. Movement needs
// 22°.
#define PRESS_AXIS_RATIO 0.7
#define MOVE_AXIS_RATIO 0.4
// Stick values are quantised to keep recordings short. A player cannot feel steps this small.
#define AXIS_STEPS 100

typedef struct Pad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    double axes[SDL_CONTROLLER_AXIS_MAX];
} Pad;

static void close_pad(void *pad) {
    SDL_GameControllerClose(((Pad *)pad)->controller);
}

Gamepads gamepads_create(void) {
    // Buttons are identified by position, so the bottom one jumps whatever its label is.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    Gamepads pads = {g_array_new(false, false, sizeof(Pad)), -1};
    g_array_set_clear_func(pads.attached, close_pad);
    return pads;
}

void gamepads_destroy(Gamepads *pads) {
    g_clear_pointer(&pads->attached, g_array_unref);
}

static Pad *find_pad(const Gamepads *pads, SDL_JoystickID id) {
    for (guint i = 0; i < pads->attached->len; i++) {
        if (g_array_index(pads->attached, Pad, i).id == id) {
            return &g_array_index(pads->attached, Pad, i);
        }
    }
    return NULL;
}

static void attach(Gamepads *pads, int device) {
    Pad pad = {.id = SDL_JoystickGetDeviceInstanceID(device)};
    pad.controller = find_pad(pads, pad.id) ? NULL : SDL_GameControllerOpen(device);
    if (pad.controller) {
        g_array_append_val(pads->attached, pad);
    }
}

static double axis_travel(const SDL_ControllerAxisEvent *event) {
    return fmax(event->value / (double)SDL_JOYSTICK_AXIS_MAX, -1);
}

bool gamepads_handle(Gamepads *pads, const SDL_Event *event) {
    Pad *pad = NULL;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        attach(pads, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = find_pad(pads, event->cdevice.which);
        if (pad) {
            g_array_remove_index(pads->attached,
                                 (guint)(pad - (Pad *)(void *)pads->attached->data));
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = find_pad(pads, event->cbutton.which);
        if (pad && event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            pad->buttons[event->cbutton.button] = event->cbutton.state == SDL_PRESSED;
            pads->last_used = pad->id;
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = find_pad(pads, event->caxis.which);
        if (pad && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
            double travel = axis_travel(&event->caxis);
            pad->axes[event->caxis.axis] = travel;
            pads->last_used = fabs(travel) > PRESS_THRESHOLD ? pad->id : pads->last_used;
        }
        break;
    default:
        break;
    }
    return pad != NULL;
}

static KeyState read_pad(const Pad *pad, const Scheme *scheme, Key key, bool was_down) {
    if (key < KEY_FIRST_AXIS) {
        bool down = pad->buttons[key - KEY_FIRST_BUTTON];
        return (KeyState){down, down};
    }
    int axis = (key - KEY_FIRST_AXIS) / 2;
    double along = (key - KEY_FIRST_AXIS) % 2 ? pad->axes[axis] : -pad->axes[axis];
    // A stick's two axes are neighbours in SDL's order.
    double across = axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? fabs(pad->axes[axis ^ 1]) : 0;
    if (along <= scheme->dead_zone || along < MOVE_AXIS_RATIO * across) {
        return (KeyState){0};
    }
    double fraction =
        fmin((along - scheme->dead_zone) / (scheme->full_zone - scheme->dead_zone), 1);
    bool down = was_down ? along > RELEASE_THRESHOLD && along > PRESS_AXIS_RATIO * across * 0.85
                         : along > PRESS_THRESHOLD && along > PRESS_AXIS_RATIO * across;
    return (KeyState){round(pow(fraction, scheme->curve) * AXIS_STEPS) / AXIS_STEPS, down};
}

KeyState gamepads_read(const Gamepads *pads, const SDL_ControllerAxisEvent *event,
                       const Scheme *scheme, Key key, bool was_down) {
    KeyState max = {0};
    for (guint i = 0; i < pads->attached->len; i++) {
        Pad pad = g_array_index(pads->attached, Pad, i);
        if (event && event->which == pad.id && event->axis < SDL_CONTROLLER_AXIS_MAX) {
            pad.axes[event->axis] = axis_travel(event);
        }
        KeyState state = read_pad(&pad, scheme, key, was_down);
        max = (KeyState){fmax(max.push, state.push), max.down || state.down};
    }
    return max;
}

const char *gamepads_unmapped_name(const SDL_Event *event) {
    if (event->type != SDL_JOYDEVICEADDED || SDL_IsGameController(event->jdevice.which) ||
        SDL_JoystickGetDeviceInstanceID(event->jdevice.which) < 0) {
        return NULL;
    }
    const char *name = SDL_JoystickNameForIndex(event->jdevice.which);
    return name ? name : "unnamed";
}

SDL_GameController *gamepads_last_used(const Gamepads *pads) {
    const Pad *pad = find_pad(pads, pads->last_used);
    return pad ? pad->controller : NULL;
}
