// Moves, deletes, copies and pastes a selection, which is an array of Item. Each change adds to the
// document's uncommitted step, which the caller cancels if the change fails.
#ifndef FEELKIT_EDITOR_SELECTION_H
#define FEELKIT_EDITOR_SELECTION_H

#include "editor/item.h"

// Its index in the selection, or -1.
int selection_find(const GArray *selection, Item item);
// Cells move by whole tiles only.
bool selection_has_cells(const GArray *selection);
// The selection must not be empty.
Box selection_box(const Level *level, const GArray *selection);

// Fails if a glyph would leave the level or land on a cell that is in use. The document must have
// no uncommitted step.
bool selection_move(Document *document, GArray *selection, Vec by, GError **error);
// Empties the selection. The start stays in the level.
bool selection_delete(Document *document, GArray *selection, GError **error);

// Copies of items, which outlive the document.
typedef struct Clipboard Clipboard;

// The start is left out. NULL if that leaves nothing.
Clipboard *selection_copy(const Level *level, const GArray *selection);
void clipboard_destroy(Clipboard *clipboard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Clipboard, clipboard_destroy)

// Puts the copies' bottom left corner in that cell, and selects them. A link between two of the
// originals joins their copies.
bool selection_paste(Document *document, GArray *selection, const Clipboard *clipboard,
                     GridPoint at, GError **error);

#endif
