// All that surrounds the editor's canvas: the title bar, the tools, the palette, the prompts and
// the dialogs. Each returns what was asked for, or EDITOR_NONE.
#ifndef FEELKIT_EDITOR_TOOLBARS_H
#define FEELKIT_EDITOR_TOOLBARS_H

#include "editor/canvas.h"

typedef struct ToolbarsStatus {
    const char *path;
    const char *warning; // or NULL
    const char *feel_name;
    const Feel *feel;
} ToolbarsStatus;

// Fills the screen, with the canvas in the middle.
EditorCommand toolbars_draw(Canvas *canvas, const ToolbarsStatus *status);

// The way back to painting, at the top of that area of the running game. True when it is clicked.
bool toolbars_draw_testing(Ui *ui, UiRect area, bool unsaved);

// Closing either dialog is EDITOR_MENU.
EditorCommand toolbars_menu(const Canvas *canvas);
EditorCommand toolbars_size_dialog(Canvas *canvas);

#endif
