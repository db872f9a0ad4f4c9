// The UI around the editor's canvas: the title bar, side panels, prompts and dialogs. Each
// function returns the chosen command, or EDITOR_NONE.
#ifndef FEELKIT_EDITOR_TOOLBARS_H
#define FEELKIT_EDITOR_TOOLBARS_H

#include "editor/canvas.h"

typedef struct ToolbarsStatus {
    const char *path;
    const char *warning; // or NULL
    const char *feel_name;
    const Feel *feel;
    double elapsed; // seconds since the last frame
} ToolbarsStatus;

// Fills the screen, with the canvas in the middle.
EditorCommand toolbars_draw(Canvas *canvas, const ToolbarsStatus *status);

// Draws the "Back to editing" button at the top of `area`. Returns true when it is clicked.
bool toolbars_draw_testing(Ui *ui, UiRect area, bool unsaved);

// Both dialogs return EDITOR_MENU when they are closed.
EditorCommand toolbars_menu(const Canvas *canvas);
EditorCommand toolbars_size_dialog(Canvas *canvas);

#endif
