// What the level editor can be told to do, and the keys and pad buttons that tell it. They are
// fixed, like a menu's.
#ifndef FEELKIT_EDITOR_COMMANDS_H
#define FEELKIT_EDITOR_COMMANDS_H

#include "input/input.h"

typedef enum EditorCommand {
    EDITOR_BRUSH, // the tools come first
    EDITOR_RECTANGLE,
    EDITOR_ERASER,
    EDITOR_PICKER,
    EDITOR_PAN,
    EDITOR_PLAY_TOOL,
    EDITOR_TOOL_COUNT,
    EDITOR_NEXT_TOOL = EDITOR_TOOL_COUNT,
    EDITOR_USE_TOOL, // these two last while their key is held
    EDITOR_ERASE,
    EDITOR_PICK,
    EDITOR_PREVIOUS_CELL,
    EDITOR_NEXT_CELL,
    EDITOR_UNDO,
    EDITOR_REDO,
    EDITOR_ZOOM_OUT,
    EDITOR_ZOOM_IN,
    EDITOR_ARC,
    EDITOR_RESIZE, // from here on they are not the canvas's business
    EDITOR_SAVE,
    EDITOR_PLAY,
    EDITOR_PLAY_HERE,
    EDITOR_MENU,
    EDITOR_LEAVE,
    EDITOR_NONE,
} EditorCommand;

// The key or button that an event presses or releases, or KEY_NONE. A letter goes by what is
// printed on it, as shortcuts do in other programs.
Key editor_key_from_event(const SDL_Event *event, bool *down);

// `modifiers` are SDL's.
EditorCommand editor_command_for_key(Key key, int modifiers);

// For the device that was last used. It is empty if that has no key for the command.
KeyLabel editor_prompt(const Input *input, EditorCommand command);

#endif
