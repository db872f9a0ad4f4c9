// The level editor's commands and their key and pad bindings, which cannot be rebound.
#ifndef FEELKIT_EDITOR_COMMANDS_H
#define FEELKIT_EDITOR_COMMANDS_H

#include "input/input.h"

typedef enum EditorCommand {
    EDITOR_SELECT, // the tools come first
    EDITOR_BRUSH,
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
    EDITOR_SELECT_ALL,
    EDITOR_COPY,
    EDITOR_CUT,
    EDITOR_PASTE,
    EDITOR_DUPLICATE,
    EDITOR_DELETE,
    EDITOR_ARC,
    EDITOR_RESIZE, // the editor screen handles the commands from here on
    EDITOR_RUN_BODIES,
    EDITOR_SOLVE,
    EDITOR_SAVE,
    EDITOR_PLAY,
    EDITOR_PLAY_HERE,
    EDITOR_MENU,
    EDITOR_LEAVE,
    EDITOR_NONE,
} EditorCommand;

// Returns the key or button that an event presses or releases, or KEY_NONE. Letters follow the
// keyboard layout, as shortcuts do in other programs.
Key editor_key_from_event(const SDL_Event *event, bool *down);

// `modifiers` are SDL's.
EditorCommand editor_command_for_key(Key key, int modifiers);

// Returns the command's key on the device that was last used, or an empty label if it has none.
KeyLabel editor_prompt(const Input *input, EditorCommand command);

#endif
