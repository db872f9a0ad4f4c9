// All that surrounds the editor's canvas: the title bar, the tools, the palette, the prompts and
// the dialogs. Each returns what was asked for, or EDITOR_NOTHING.
#ifndef FEELKIT_UI_EDITOR_BARS_H
#define FEELKIT_UI_EDITOR_BARS_H

#include "ui/editor/canvas.h"

typedef struct BarsStatus {
    const char *path;
    const char *warning; // or NULL
    const char *feel_name;
    const Feel *feel;
} BarsStatus;

// Fills the screen, with the canvas in the middle.
EditorCommand bars_draw(Canvas *canvas, const BarsStatus *status);

// The way back to painting, at the top of that area of the running game. True when it is clicked.
bool bars_draw_testing(Ui *ui, UiRect area, bool unsaved);

// Closing either dialog is EDITOR_MENU.
EditorCommand bars_menu(const Canvas *canvas);
EditorCommand bars_size_dialog(Canvas *canvas);

#endif
