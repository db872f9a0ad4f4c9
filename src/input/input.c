#include "input/input.h"

#include "control/latch.h"
#include "input/gamepads.h"

#define REPEAT_DELAY 0.35
#define REPEAT_PERIOD 0.06

enum {
    IN_SHARED = 1 << INPUT_SHARED,
    IN_MENU = 1 << INPUT_MENU,
    IN_TEXT = 1 << INPUT_TEXT,
    IN_ALL = IN_SHARED | IN_MENU | IN_TEXT,
};

// Prompts show the first row that applies.
static const struct {
    Key key;
    Nav nav;
    unsigned modes;
} nav_keys[] = {
    {SDL_SCANCODE_UP, NAV_UP, IN_ALL},
    {SDL_SCANCODE_DOWN, NAV_DOWN, IN_ALL},
    {SDL_SCANCODE_LEFT, NAV_LEFT, IN_ALL},
    {SDL_SCANCODE_RIGHT, NAV_RIGHT, IN_ALL},
    {SDL_SCANCODE_RETURN, NAV_ACCEPT, IN_ALL},
    {SDL_SCANCODE_KP_ENTER, NAV_ACCEPT, IN_ALL},
    {SDL_SCANCODE_SPACE, NAV_ACCEPT, IN_MENU},
    {SDL_SCANCODE_ESCAPE, NAV_BACK, IN_ALL},
    {SDL_SCANCODE_PAGEUP, NAV_PREVIOUS, IN_ALL},
    {SDL_SCANCODE_PAGEDOWN, NAV_NEXT, IN_ALL},
    {SDL_SCANCODE_DELETE, NAV_CLEAR, IN_ALL},
    {SDL_SCANCODE_BACKSPACE, NAV_CLEAR, IN_ALL},
    {KEY_BUTTON(DPAD_UP), NAV_UP, IN_ALL},
    {KEY_BUTTON(DPAD_DOWN), NAV_DOWN, IN_ALL},
    {KEY_BUTTON(DPAD_LEFT), NAV_LEFT, IN_ALL},
    {KEY_BUTTON(DPAD_RIGHT), NAV_RIGHT, IN_ALL},
    {KEY_AXIS(LEFTY, 0), NAV_UP, IN_MENU | IN_TEXT},
    {KEY_AXIS(LEFTY, 1), NAV_DOWN, IN_MENU | IN_TEXT},
    {KEY_AXIS(LEFTX, 0), NAV_LEFT, IN_MENU | IN_TEXT},
    {KEY_AXIS(LEFTX, 1), NAV_RIGHT, IN_MENU | IN_TEXT},
    {KEY_BUTTON(A), NAV_ACCEPT, IN_MENU | IN_TEXT},
    {KEY_BUTTON(Y), NAV_ACCEPT, IN_SHARED},
    {KEY_BUTTON(B), NAV_BACK, IN_ALL},
    {KEY_BUTTON(X), NAV_CLEAR, IN_MENU | IN_TEXT},
    {KEY_BUTTON(LEFTSHOULDER), NAV_PREVIOUS, IN_ALL},
    {KEY_BUTTON(RIGHTSHOULDER), NAV_NEXT, IN_ALL},
};

static const Action nav_directions[] = {[NAV_UP] = ACTION_UP,
                                        [NAV_DOWN] = ACTION_DOWN,
                                        [NAV_LEFT] = ACTION_LEFT,
                                        [NAV_RIGHT] = ACTION_RIGHT};

typedef struct HeldKey {
    KeyState state;
    guint64 order; // of its press, among all presses
    bool ignored;  // until it is released
} HeldKey;

struct Input {
    Scheme scheme;
    InputMode mode;
    InputDevice device;
    Gamepads pads;
    HeldKey keys[KEY_COUNT];
    guint64 presses;
    ControlLatch latch;
    bool sprinting; // by the toggle
    double now, repeat_time;
    Key repeating;
    // Reset on each frame.
    bool pressed[ACTION_COUNT];
    int navigated[NAV_COUNT];
    Key captured;
};

Input *input_create(void) {
    Input *input = g_new0(Input, 1);
    input->pads = gamepads_create();
    // SDL starts with text input on, and an input method would then swallow the letter keys.
    SDL_StopTextInput();
    return input;
}

void input_destroy(Input *input) {
    gamepads_destroy(&input->pads);
    g_free(input);
}

// NAV_COUNT for a key that does not navigate in this mode.
static Nav nav_for_key(const Input *input, Key key, InputMode mode) {
    for (size_t i = 0; i < G_N_ELEMENTS(nav_keys); i++) {
        if (nav_keys[i].key == key && nav_keys[i].modes & (1U << mode)) {
            return nav_keys[i].nav;
        }
    }
    for (Nav nav = 0; mode == INPUT_MENU && nav < G_N_ELEMENTS(nav_directions); nav++) {
        if (scheme_binds(&input->scheme, nav_directions[nav], key)) {
            return nav;
        }
    }
    return NAV_COUNT;
}

static bool mode_moves_hero(InputMode mode) {
    return mode == INPUT_PLAY || mode == INPUT_SHARED;
}

// Whether the key triggers its bound actions in the current mode.
static bool triggers_action(const Input *input, Key key) {
    bool used_by_panel =
        input->mode == INPUT_SHARED && nav_for_key(input, key, INPUT_SHARED) != NAV_COUNT;
    return !input->keys[key].ignored && !used_by_panel &&
           (mode_moves_hero(input->mode) || input->mode == INPUT_MENU);
}

// Returns the action's most recently pressed key. With `down`, only keys past the press threshold
// count; otherwise any push does.
static HeldKey newest_key(const Input *input, Action action, bool down) {
    HeldKey newest = {0};
    for (InputDevice device = 0; device < INPUT_DEVICE_COUNT; device++) {
        for (const Key *key = input->scheme.keys[action][device]; *key; key++) {
            HeldKey held = input->keys[*key];
            bool counts = down ? held.state.down : held.state.push > 0;
            if (counts && held.order > newest.order && triggers_action(input, *key)) {
                newest = held;
            }
        }
    }
    return newest;
}

bool input_held(const Input *input, Action action) {
    return newest_key(input, action, true).state.down;
}

static void update_latch(Input *input) {
    if (!mode_moves_hero(input->mode)) {
        return;
    }
    HeldKey left = newest_key(input, ACTION_LEFT, false);
    HeldKey right = newest_key(input, ACTION_RIGHT, false);
    ControlIntent held = {
        .x = left.order > right.order ? -left.state.push : right.state.push,
        .up = input_held(input, ACTION_UP),
        .down = input_held(input, ACTION_DOWN),
        .jump = input_held(input, ACTION_JUMP),
        .dash = input_held(input, ACTION_DASH),
        .grab = input_held(input, ACTION_GRAB),
        .run = input->scheme.toggle_sprint ? input->sprinting : input_held(input, ACTION_RUN),
    };
    control_latch_feed(&input->latch, held);
}

static void press(Input *input, Key key) {
    input->device = key_device(key);
    input->captured = input->captured ? input->captured : key;
    Nav nav = nav_for_key(input, key, input->mode);
    if (nav != NAV_COUNT) {
        input->navigated[nav]++;
        bool repeats = nav <= NAV_RIGHT || (nav == NAV_CLEAR && input->mode == INPUT_TEXT);
        input->repeating = repeats ? key : KEY_NONE;
        input->repeat_time = input->now + REPEAT_DELAY;
    }
    for (Action action = 0; triggers_action(input, key) && action < ACTION_COUNT; action++) {
        if (scheme_binds(&input->scheme, action, key)) {
            input->pressed[action] = true;
            input->sprinting ^= action == ACTION_RUN && mode_moves_hero(input->mode);
        }
    }
}

static void set_key(Input *input, Key key, KeyState state) {
    HeldKey *held = &input->keys[key];
    KeyState before = held->state;
    held->state = state;
    bool pressed = state.down && !before.down;
    if (pressed || (state.push > 0 && before.push == 0)) {
        held->order = ++input->presses;
    }
    held->ignored = held->ignored && (state.down || state.push > 0);
    if (pressed && !held->ignored) {
        press(input, key);
    }
}

static void ignore_if_held(HeldKey *held) {
    held->ignored = held->state.down || held->state.push > 0;
}

// Without focus, key releases go to another window, but pads still report theirs.
static void lose_focus(Input *input) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_device(key) == INPUT_KEYBOARD) {
            input->keys[key] = (HeldKey){0};
        }
        ignore_if_held(&input->keys[key]);
    }
    input->latch = (ControlLatch){0};
    input->sprinting = false;
    input->captured = KEY_NONE;
}

void input_handle(Input *input, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        Key key = (Key)event->key.keysym.scancode;
        bool down = event->type == SDL_KEYDOWN;
        if (!event->key.repeat && key != KEY_NONE) {
            set_key(input, key, (KeyState){down, down});
            update_latch(input);
        }
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        lose_focus(input);
    } else if (gamepads_handle(&input->pads, event)) {
        for (Key key = KEY_FIRST_BUTTON; key < KEY_COUNT; key++) {
            bool was_down = input->keys[key].state.down;
            set_key(input, key, gamepads_read(&input->pads, NULL, &input->scheme, key, was_down));
        }
        input->device = gamepads_last_used(&input->pads) ? input->device : INPUT_KEYBOARD;
        update_latch(input);
    }
}

bool input_is_noise(const Input *input, const SDL_Event *event) {
    if (event->type != SDL_CONTROLLERAXISMOTION) {
        // Nothing reads these. A mapped pad's changes come again as controller events.
        return (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_JOYBUTTONUP) ||
               (event->type >= SDL_CONTROLLERTOUCHPADDOWN &&
                event->type <= SDL_CONTROLLERSENSORUPDATE);
    }
    for (Key key = KEY_FIRST_BUTTON; key < KEY_COUNT; key++) {
        bool down = input->keys[key].state.down;
        if (gamepads_read(&input->pads, &event->caxis, &input->scheme, key, down).down != down) {
            return false;
        }
    }
    return true;
}

bool input_is_repeating(const Input *input) {
    return input->keys[input->repeating].state.down;
}

void input_begin_frame(Input *input, double now) {
    memset(input->pressed, 0, sizeof input->pressed);
    memset(input->navigated, 0, sizeof input->navigated);
    input->captured = KEY_NONE;
    // After a stall, the release is probably waiting among this frame's events.
    bool stalled = now - input->now > REPEAT_DELAY / 2;
    input->now = now;
    Nav nav = nav_for_key(input, input->repeating, input->mode);
    if (input_is_repeating(input) && nav != NAV_COUNT && !stalled && now >= input->repeat_time) {
        input->navigated[nav]++;
        input->repeat_time = now + REPEAT_PERIOD;
    }
}

static bool stays_held_in_play(const Input *input, Key key) {
    const Scheme *scheme = &input->scheme;
    return scheme_binds(scheme, ACTION_LEFT, key) || scheme_binds(scheme, ACTION_RIGHT, key) ||
           scheme_binds(scheme, ACTION_RUN, key) || scheme_binds(scheme, ACTION_GRAB, key);
}

void input_set_mode(Input *input, InputMode mode) {
    InputMode before = input->mode;
    if (mode == before) {
        return;
    }
    bool hero_changes = mode_moves_hero(mode) != mode_moves_hero(before);
    for (Key key = 0; key < KEY_COUNT; key++) {
        bool changes =
            hero_changes || nav_for_key(input, key, mode) != nav_for_key(input, key, before);
        if (changes && !stays_held_in_play(input, key)) {
            ignore_if_held(&input->keys[key]);
        }
    }
    input->mode = mode;
    input->repeating = KEY_NONE;
    if (hero_changes) {
        input->latch = (ControlLatch){0};
    }
    update_latch(input);
    if (mode == INPUT_TEXT) {
        SDL_StartTextInput();
    } else if (before == INPUT_TEXT) {
        SDL_StopTextInput();
    }
}

InputMode input_mode(const Input *input) {
    return input->mode;
}

void input_set_scheme(Input *input, const Scheme *scheme) {
    input->scheme = *scheme;
    input->sprinting = false;
    update_latch(input);
}

const Scheme *input_scheme(const Input *input) {
    return &input->scheme;
}

ControlIntent input_take_intent(Input *input) {
    return control_latch_take(&input->latch);
}

bool input_pressed(const Input *input, Action action) {
    return input->pressed[action];
}

int input_nav(const Input *input, Nav nav) {
    return input->navigated[nav];
}

Key input_captured(const Input *input) {
    return input->captured;
}

InputDevice input_device(const Input *input) {
    return input->device;
}

KeyLabel input_key_prompt(const Input *input, Key key) {
    SDL_GameController *pad = gamepads_last_used(&input->pads);
    return key_label(key, pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN);
}

KeyLabel input_prompt(const Input *input, Action action) {
    // With a panel open, skip the keys that the panel uses for navigation.
    const Key *key = input->scheme.keys[action][input->device];
    while (input->mode == INPUT_SHARED && *key &&
           nav_for_key(input, *key, INPUT_SHARED) != NAV_COUNT) {
        key++;
    }
    return input_key_prompt(input, *key);
}

KeyLabel input_nav_prompt(const Input *input, Nav nav) {
    unsigned mode = (1U << input->mode) & IN_ALL ? 1U << input->mode : IN_MENU;
    for (size_t i = 0; i < G_N_ELEMENTS(nav_keys); i++) {
        if (nav_keys[i].nav == nav && nav_keys[i].modes & mode &&
            key_device(nav_keys[i].key) == input->device) {
            return input_key_prompt(input, nav_keys[i].key);
        }
    }
    return input_key_prompt(input, KEY_NONE);
}

void input_rumble(Input *input, double strength, double seconds) {
    SDL_GameController *pad = gamepads_last_used(&input->pads);
    if (pad && input->device == INPUT_PAD && strength > 0) {
        Uint16 speed = (Uint16)(MIN(strength, 1) * SDL_MAX_UINT16);
        SDL_GameControllerRumble(pad, speed, speed, (Uint32)(seconds * 1000));
    }
}
