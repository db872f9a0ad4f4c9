// Reads the keyboard and all attached pads through a control scheme. It turns SDL events into the
// hero's intent, action presses and menu navigation, and gives the key names for prompts.
//
// On each frame, call input_begin_frame(), then input_handle() for every SDL event, then the query
// functions.
#ifndef FEELKIT_INPUT_INPUT_H
#define FEELKIT_INPUT_INPUT_H

#include "control/control.h"
#include "input/scheme.h"

// Menus have fixed keys, so that no scheme can lock the player out of them.
typedef enum Nav {
    NAV_UP, // the arrows, the d-pad; in INPUT_MENU also the stick and the scheme's own directions
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_ACCEPT,   // Enter, the top face button; in INPUT_MENU, Enter, Space and the bottom one
    NAV_BACK,     // Escape, the right face button
    NAV_PREVIOUS, // a page: Page Up, the left shoulder
    NAV_NEXT,     // Page Down, the right shoulder
    NAV_CLEAR,    // Delete, Backspace; in INPUT_MENU also the left face button
    NAV_COUNT
} Nav;

// Decides where key presses go.
typedef enum InputMode {
    INPUT_PLAY,    // the hero and the actions; there is no navigation
    INPUT_SHARED,  // a panel beside the game: it takes the navigation keys, and the rest still play
    INPUT_MENU,    // navigation and actions; the hero gets nothing
    INPUT_TEXT,    // typing: SDL's text input is on, and only keys that print nothing navigate
    INPUT_CAPTURE, // rebinding: a press is only reported by input_captured()
} InputMode;

typedef struct Input Input;

// Nothing is bound until it is given a scheme. It finds pads once SDL's controllers are started.
Input *input_create(void);
void input_destroy(Input *input);

// The scheme is copied.
void input_set_scheme(Input *input, const Scheme *scheme);
const Scheme *input_scheme(const Input *input);

// Clears the last frame's presses, and repeats a held direction. `now` is in seconds.
void input_begin_frame(Input *input, double now);
void input_handle(Input *input, const SDL_Event *event);

// Whether this is a pad event that presses and releases nothing, such as stick jitter, so that an
// idle screen need not be redrawn. Call it before input_handle(), which still needs the event.
bool input_is_noise(const Input *input, const SDL_Event *event);

// A held key whose meaning changes with the mode is ignored until it is pressed again. Left, right
// and sprint are exceptions, and stay held.
void input_set_mode(Input *input, InputMode mode);
InputMode input_mode(const Input *input);

// Call once a tick. No press is lost, however short.
ControlIntent input_take_intent(Input *input);

// Whether it was pressed during this frame.
bool input_pressed(const Input *input, Action action);
bool input_held(const Input *input, Action action);

// Whether a direction is held in a menu, so that it may repeat without any event.
bool input_is_repeating(const Input *input);

// How many times it was pressed or repeated during this frame.
int input_nav(const Input *input, Nav nav);

// The first key or button that went down during this frame, or KEY_NONE.
Key input_captured(const Input *input);

// The device that was last used, which the prompts follow.
InputDevice input_device(const Input *input);
KeyLabel input_prompt(const Input *input, Action action);
KeyLabel input_key_prompt(const Input *input, Key key);
KeyLabel input_nav_prompt(const Input *input, Nav nav);

// Rumbles the last used pad, unless the player is on the keyboard. `strength` is 0 to 1.
void input_rumble(Input *input, double strength, double seconds);

#endif
