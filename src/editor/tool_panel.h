// The editor's left panel: the tools and the palette.
#ifndef FEELKIT_EDITOR_TOOL_PANEL_H
#define FEELKIT_EDITOR_TOOL_PANEL_H

#include "editor/canvas.h"

// Returns the tool that was chosen, or EDITOR_NONE. Draw it last, for its tooltips.
EditorCommand tool_panel_draw(Canvas *canvas, UiRect area);

// Where a cell of the palette is, relative to the panel's top left corner.
UiRect tool_panel_slot(Cell cell);

#endif
