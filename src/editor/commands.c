#include "editor/commands.h"

enum { CTRL = 1, SHIFT = 2 };

// Prompts show the first row that applies.
static const struct {
    EditorCommand command;
    Key key;
    int held_modifiers;
} bindings[] = {
    {EDITOR_SELECT, SDL_SCANCODE_V, 0},
    {EDITOR_BRUSH, SDL_SCANCODE_B, 0},
    {EDITOR_RECTANGLE, SDL_SCANCODE_R, 0},
    {EDITOR_ERASER, SDL_SCANCODE_E, 0},
    {EDITOR_PICKER, SDL_SCANCODE_I, 0},
    {EDITOR_PAN, SDL_SCANCODE_H, 0},
    {EDITOR_USE_TOOL, SDL_SCANCODE_SPACE, 0},
    {EDITOR_USE_TOOL, SDL_SCANCODE_RETURN, 0},
    {EDITOR_ERASE, SDL_SCANCODE_X, 0},
    {EDITOR_DELETE, SDL_SCANCODE_DELETE, 0},
    {EDITOR_DELETE, SDL_SCANCODE_BACKSPACE, 0},
    {EDITOR_SELECT_ALL, SDL_SCANCODE_A, CTRL},
    {EDITOR_COPY, SDL_SCANCODE_C, CTRL},
    {EDITOR_CUT, SDL_SCANCODE_X, CTRL},
    {EDITOR_PASTE, SDL_SCANCODE_V, CTRL},
    {EDITOR_DUPLICATE, SDL_SCANCODE_D, CTRL},
    {EDITOR_RUN_BODIES, SDL_SCANCODE_U, 0},
    {EDITOR_SOLVE, SDL_SCANCODE_F, 0},
    {EDITOR_PICK, SDL_SCANCODE_C, 0},
    {EDITOR_NEXT_CELL, SDL_SCANCODE_TAB, 0},
    {EDITOR_NEXT_CELL, SDL_SCANCODE_PAGEDOWN, 0},
    {EDITOR_PREVIOUS_CELL, SDL_SCANCODE_TAB, SHIFT},
    {EDITOR_PREVIOUS_CELL, SDL_SCANCODE_PAGEUP, 0},
    {EDITOR_UNDO, SDL_SCANCODE_Z, CTRL},
    {EDITOR_REDO, SDL_SCANCODE_Y, CTRL},
    {EDITOR_REDO, SDL_SCANCODE_Z, CTRL | SHIFT},
    {EDITOR_ZOOM_OUT, SDL_SCANCODE_MINUS, 0},
    {EDITOR_ZOOM_OUT, SDL_SCANCODE_KP_MINUS, 0},
    {EDITOR_ZOOM_IN, SDL_SCANCODE_EQUALS, 0},
    {EDITOR_ZOOM_IN, SDL_SCANCODE_EQUALS, SHIFT},
    {EDITOR_ZOOM_IN, SDL_SCANCODE_KP_PLUS, 0},
    {EDITOR_ARC, SDL_SCANCODE_T, 0},
    {EDITOR_RESIZE, SDL_SCANCODE_G, 0},
    {EDITOR_SAVE, SDL_SCANCODE_S, CTRL},
    {EDITOR_PLAY_HERE, SDL_SCANCODE_P, 0},
    {EDITOR_MENU, SDL_SCANCODE_ESCAPE, 0},
    {EDITOR_NEXT_TOOL, KEY_BUTTON(Y), 0},
    {EDITOR_USE_TOOL, KEY_BUTTON(A), 0},
    {EDITOR_ERASE, KEY_BUTTON(X), 0},
    {EDITOR_PICK, KEY_BUTTON(B), 0},
    {EDITOR_PREVIOUS_CELL, KEY_BUTTON(LEFTSHOULDER), 0},
    {EDITOR_NEXT_CELL, KEY_BUTTON(RIGHTSHOULDER), 0},
    {EDITOR_UNDO, KEY_AXIS(TRIGGERLEFT, 1), 0},
    {EDITOR_REDO, KEY_AXIS(TRIGGERRIGHT, 1), 0},
    {EDITOR_ZOOM_OUT, KEY_AXIS(RIGHTY, 1), 0},
    {EDITOR_ZOOM_IN, KEY_AXIS(RIGHTY, 0), 0},
    {EDITOR_PLAY_HERE, KEY_BUTTON(BACK), 0},
    {EDITOR_MENU, KEY_BUTTON(START), 0},
};

Key editor_key_from_event(const SDL_Event *event, bool *down) {
    *down = event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERBUTTONDOWN;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        return key_for_shortcut(event->key.keysym);
    }
    bool button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    return button ? KEY_FIRST_BUTTON + event->cbutton.button : KEY_NONE;
}

EditorCommand editor_command_for_key(Key key, int modifiers) {
    int held_modifiers =
        (modifiers & (KMOD_CTRL | KMOD_GUI) ? CTRL : 0) | (modifiers & KMOD_SHIFT ? SHIFT : 0);
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
        if (bindings[i].key == key && bindings[i].held_modifiers == held_modifiers) {
            return bindings[i].command;
        }
    }
    return EDITOR_NONE;
}

KeyLabel editor_prompt(const Input *input, EditorCommand command) {
    if (command == EDITOR_PLAY) {
        return input_prompt(input, ACTION_EDITOR);
    }
    KeyLabel prompt = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(bindings) && !*prompt.text; i++) {
        Key key = bindings[i].key;
        if (bindings[i].command == command && key_device(key) == input_device(input)) {
            KeyLabel name = key <= SDL_SCANCODE_Z ? key_name(key) : input_key_prompt(input, key);
            g_snprintf(prompt.text, sizeof prompt.text, "%s%s%s",
                       bindings[i].held_modifiers & CTRL ? "Ctrl+" : "",
                       bindings[i].held_modifiers & SHIFT ? "Shift+" : "", name.text);
        }
    }
    return prompt;
}
