// Widgets that the editor's panels share. They take the mouse only, because the arrow keys move the
// cursor.
#ifndef FEELKIT_EDITOR_WIDGETS_H
#define FEELKIT_EDITOR_WIDGETS_H

#include "editor/canvas.h"

SDL_Color editor_hover_colour(UiResponse response, SDL_Color fill);

// The label is its id.
bool editor_button(Ui *ui, UiRect area, const char *label, UiButtonKind kind);

// A picture of something in the palette, on a tile of that colour.
void editor_icon(const Canvas *canvas, UiRect area, Cell cell, SDL_Color fill);

// A box with a title and wrapped text, to the right of `area`.
void editor_tooltip(Ui *ui, UiRect area, const char *title, const char *text);

#endif
