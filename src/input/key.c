#include "input/key.h"

#include "base/spelling.h"

typedef enum PadFamily { FAMILY_XBOX, FAMILY_PLAYSTATION, FAMILY_SWITCH, FAMILY_COUNT } PadFamily;

typedef struct KeyNames {
    const char *name;
    const char *printed[FAMILY_COUNT]; // a missing entry falls back to the first
} KeyNames;

// Every pad control, and the keys whose SDL names are unsuitable for a list or a prompt.
static const KeyNames names[KEY_COUNT] = {
    [SDL_SCANCODE_LEFT] = {NULL, {"←"}},
    [SDL_SCANCODE_RIGHT] = {NULL, {"→"}},
    [SDL_SCANCODE_UP] = {NULL, {"↑"}},
    [SDL_SCANCODE_DOWN] = {NULL, {"↓"}},
    [SDL_SCANCODE_ESCAPE] = {NULL, {"Esc"}},
    [SDL_SCANCODE_RETURN] = {"Enter", {"Enter"}},
    [SDL_SCANCODE_LSHIFT] = {NULL, {"Shift"}},
    [SDL_SCANCODE_LCTRL] = {NULL, {"Ctrl"}},
    [SDL_SCANCODE_COMMA] = {"Comma", {NULL}},
    [SDL_SCANCODE_PERIOD] = {"Period", {NULL}},
    [SDL_SCANCODE_SEMICOLON] = {"Semicolon", {NULL}},
    [SDL_SCANCODE_KP_COMMA] = {"Keypad Comma", {NULL}},
    [SDL_SCANCODE_RETURN2] = {"Return 2", {NULL}},
    [KEY_BUTTON(A)] = {"bottom", {"A", "Cross", "B"}},
    [KEY_BUTTON(B)] = {"right", {"B", "Circle", "A"}},
    [KEY_BUTTON(X)] = {"left", {"X", "Square", "Y"}},
    [KEY_BUTTON(Y)] = {"top", {"Y", "Triangle", "X"}},
    [KEY_BUTTON(BACK)] = {"back", {"View", "Share", "Minus"}},
    [KEY_BUTTON(GUIDE)] = {"guide", {"Guide", "PS", "Home"}},
    [KEY_BUTTON(START)] = {"start", {"Menu", "Options", "Plus"}},
    [KEY_BUTTON(LEFTSTICK)] = {"left_stick_click", {"LS", "L3", "LS"}},
    [KEY_BUTTON(RIGHTSTICK)] = {"right_stick_click", {"RS", "R3", "RS"}},
    [KEY_BUTTON(LEFTSHOULDER)] = {"left_shoulder", {"LB", "L1", "L"}},
    [KEY_BUTTON(RIGHTSHOULDER)] = {"right_shoulder", {"RB", "R1", "R"}},
    [KEY_BUTTON(DPAD_UP)] = {"dpad_up", {"D-pad ↑"}},
    [KEY_BUTTON(DPAD_DOWN)] = {"dpad_down", {"D-pad ↓"}},
    [KEY_BUTTON(DPAD_LEFT)] = {"dpad_left", {"D-pad ←"}},
    [KEY_BUTTON(DPAD_RIGHT)] = {"dpad_right", {"D-pad →"}},
    [KEY_BUTTON(MISC1)] = {"misc", {"Share", "Mute", "Capture"}},
    [KEY_BUTTON(PADDLE1)] = {"paddle_1", {"P1"}},
    [KEY_BUTTON(PADDLE2)] = {"paddle_2", {"P2"}},
    [KEY_BUTTON(PADDLE3)] = {"paddle_3", {"P3"}},
    [KEY_BUTTON(PADDLE4)] = {"paddle_4", {"P4"}},
    [KEY_BUTTON(TOUCHPAD)] = {"touchpad", {"Touchpad"}},
    [KEY_AXIS(LEFTX, 0)] = {"left_stick_left", {"Stick ←"}},
    [KEY_AXIS(LEFTX, 1)] = {"left_stick_right", {"Stick →"}},
    [KEY_AXIS(LEFTY, 0)] = {"left_stick_up", {"Stick ↑"}},
    [KEY_AXIS(LEFTY, 1)] = {"left_stick_down", {"Stick ↓"}},
    [KEY_AXIS(RIGHTX, 0)] = {"right_stick_left", {"R stick ←"}},
    [KEY_AXIS(RIGHTX, 1)] = {"right_stick_right", {"R stick →"}},
    [KEY_AXIS(RIGHTY, 0)] = {"right_stick_up", {"R stick ↑"}},
    [KEY_AXIS(RIGHTY, 1)] = {"right_stick_down", {"R stick ↓"}},
    [KEY_AXIS(TRIGGERLEFT, 1)] = {"left_trigger", {"LT", "L2", "ZL"}},
    [KEY_AXIS(TRIGGERRIGHT, 1)] = {"right_trigger", {"RT", "R2", "ZR"}},
};

static KeyLabel make_label(const char *text) {
    KeyLabel prompt;
    SDL_utf8strlcpy(prompt.text, text, sizeof prompt.text);
    return prompt;
}

KeyLabel key_name(Key key) {
    if (names[key].name || key_device(key) == INPUT_PAD) {
        return make_label(names[key].name ? names[key].name : "");
    }
    KeyLabel name = make_label(SDL_GetScancodeName((SDL_Scancode)key));
    if (!*name.text) {
        g_snprintf(name.text, sizeof name.text, "Key %d", key);
    }
    return name;
}

static bool is_same_name(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " _");
        b += strspn(b, " _");
        if (!*a || g_ascii_tolower(*a) != g_ascii_tolower(*b)) {
            return !*a && !*b;
        }
    }
}

Key key_parse(InputDevice device, const char *name, FileLocation location, GError **error) {
    Key first = device == INPUT_PAD ? KEY_FIRST_BUTTON : KEY_NONE + 1;
    Key end = device == INPUT_PAD ? KEY_COUNT : KEY_FIRST_BUTTON;
    for (Key key = first; key < end; key++) {
        const char *sdl_name = device == INPUT_PAD ? "" : SDL_GetScancodeName((SDL_Scancode)key);
        KeyLabel own = key_name(key);
        if ((*own.text && is_same_name(name, own.text)) ||
            (*sdl_name && is_same_name(name, sdl_name))) {
            return key;
        }
    }
    g_autoptr(GStrvBuilder) known = g_strv_builder_new();
    for (Key key = first; key < end; key++) {
        if (*key_name(key).text) {
            g_strv_builder_add(known, key_name(key).text);
        }
    }
    g_auto(GStrv) choices = g_strv_builder_end(known);
    g_autofree char *hint = spelling_suggestion(name, (const char *const *)choices);
    error_set(error, location, "unknown %s \"%s\"; %s%s",
              device == INPUT_PAD ? "pad button" : "key", name, hint,
              strchr(name, ' ') ? " (put commas between names)" : "");
    return KEY_NONE;
}

static PadFamily family_of(SDL_GameControllerType pad) {
    switch (pad) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return FAMILY_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return FAMILY_SWITCH;
    default:
        return FAMILY_XBOX;
    }
}

KeyLabel key_label(Key key, SDL_GameControllerType pad) {
    const char *const *printed = names[key].printed;
    if (printed[0]) {
        return make_label(printed[family_of(pad)] ? printed[family_of(pad)] : printed[0]);
    }
    if (key == KEY_NONE || key_device(key) == INPUT_PAD) {
        return make_label("");
    }
    const char *letter = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    return *letter ? make_label(letter) : key_name(key);
}

Key key_for_shortcut(SDL_Keysym pressed) {
    if (pressed.sym >= SDLK_a && pressed.sym <= SDLK_z) {
        return SDL_SCANCODE_A + pressed.sym - SDLK_a;
    }
    // Dvorak has ";" in the position of Z, and its Z elsewhere.
    bool punctuation = pressed.sym > ' ' && pressed.sym <= '~';
    return punctuation && pressed.scancode <= SDL_SCANCODE_Z ? KEY_NONE : (Key)pressed.scancode;
}
