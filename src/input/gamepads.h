// The attached gamepads, merged: each button and direction has its largest value on any pad.
#ifndef FEELKIT_INPUT_GAMEPADS_H
#define FEELKIT_INPUT_GAMEPADS_H

#include "input/scheme.h"

typedef struct Gamepads {
    GArray *attached;
    SDL_JoystickID last_used;
} Gamepads;

typedef struct KeyState {
    double push; // 0 to 1, after the dead zone and the curve
    bool down;   // far enough to count as a press
} KeyState;

Gamepads gamepads_create(void);
void gamepads_destroy(Gamepads *pads);

// Updates the pads from an event, opening and closing them as needed. Returns true if a key may
// have changed.
bool gamepads_handle(Gamepads *pads, const SDL_Event *event);

// The key's state once `event`, which may be NULL, has been handled. `was_down` adds hysteresis, so
// that a stick near the threshold does not flicker.
KeyState gamepads_read(const Gamepads *pads, const SDL_ControllerAxisEvent *event,
                       const Scheme *scheme, Key key, bool was_down);

// If the event announces a pad that SDL has no button mapping for, its name. Otherwise NULL.
const char *gamepads_unmapped_name(const SDL_Event *event);

// The pad that was last used, or NULL.
SDL_GameController *gamepads_last_used(const Gamepads *pads);

#endif
