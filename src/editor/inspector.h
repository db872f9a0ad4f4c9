// The editor's right panel: the properties of the selected entity, or else what the tool does.
#ifndef FEELKIT_EDITOR_INSPECTOR_H
#define FEELKIT_EDITOR_INSPECTOR_H

#include "editor/canvas.h"

// Returns the command that was chosen, or EDITOR_NONE.
EditorCommand inspector_draw(Canvas *canvas, UiRect area);

#endif
