// A Key identifies anything that can be pressed: a keyboard key or pad button by its position, or
// one direction of a pad's axis. This module also gives its names in files and on screen.
#ifndef FEELKIT_INPUT_KEY_H
#define FEELKIT_INPUT_KEY_H

#include <SDL.h>

#include "base/error.h"

typedef enum InputDevice { INPUT_KEYBOARD, INPUT_PAD, INPUT_DEVICE_COUNT } InputDevice;

// What is printed on a key or button, in UTF-8: "Space", "←", "Cross". Empty if nothing is bound.
typedef struct KeyLabel {
    char text[32];
} KeyLabel;

// A keyboard key is its SDL_Scancode.
typedef int Key;

enum {
    KEY_NONE = SDL_SCANCODE_UNKNOWN,
    KEY_FIRST_BUTTON = SDL_NUM_SCANCODES,
    KEY_FIRST_AXIS = KEY_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    KEY_COUNT = KEY_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX,
};

#define KEY_BUTTON(name) (KEY_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_##name)
// `positive` is 1 for right, down and a trigger, and 0 for left and up.
#define KEY_AXIS(name, positive) (KEY_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_##name + (positive))

static inline InputDevice key_device(Key key) {
    return key >= KEY_FIRST_BUTTON ? INPUT_PAD : INPUT_KEYBOARD;
}

// The name that a scheme's file uses. Keys are named as on a US keyboard.
KeyLabel key_name(Key key);

// KEY_NONE on error. Letter case does not matter, nor whether words are joined by "_" or a space.
Key key_parse(InputDevice device, const char *name, FileLocation location, GError **error);

// Returns the key for matching a shortcut such as Ctrl+Z. Latin letters follow the keyboard layout,
// and letters of other alphabets use their position.
Key key_for_shortcut(SDL_Keysym pressed);

// Returns the label printed on the key in the current keyboard layout, or on that type of pad.
KeyLabel key_label(Key key, SDL_GameControllerType pad);

#endif
