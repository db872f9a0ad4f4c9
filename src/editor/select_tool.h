// What the canvas does with entities: selecting, dragging, placing, and the clipboard.
#ifndef FEELKIT_EDITOR_SELECT_TOOL_H
#define FEELKIT_EDITOR_SELECT_TOOL_H

#include "editor/canvas.h"

// The three parts of a stroke with the select tool, at Canvas.point.
void select_tool_press(Canvas *canvas);
void select_tool_drag(Canvas *canvas);
void select_tool_release(Canvas *canvas);

// The handles of the selected item, as an array of Handle. It is empty unless there is just one.
GArray *select_tool_handles(const Canvas *canvas);
bool select_tool_find_handle(const Canvas *canvas, Handle *found);
// Finds what the link that is being dragged would join.
bool select_tool_find_target(const Canvas *canvas, Item *found);

// Removes the waypoint or the section at Canvas.point. Returns false if there is neither.
bool select_tool_erase(Canvas *canvas);
// Adds a section of the kind that is chosen in the palette, and selects it.
void select_tool_place(Canvas *canvas, GridPoint from, GridPoint to);
// Runs a command from EDITOR_SELECT_ALL to EDITOR_DELETE.
void select_tool_run_command(Canvas *canvas, EditorCommand command);

// Commits the document's step; or, if there is an error, cancels it and shows why.
void select_tool_finish(Canvas *canvas, const GError *error);
// Deselects what the document does not have.
void select_tool_prune(Canvas *canvas);

#endif
