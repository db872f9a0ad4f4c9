// A text level being edited: its cells, its undo history and its original text, which is written
// back with as few changes as possible. It always has exactly one start.
#ifndef FEELKIT_EDITOR_DOCUMENT_H
#define FEELKIT_EDITOR_DOCUMENT_H

#include "level/level.h"

// A square of the grid.
typedef struct GridPoint {
    int x, y;
} GridPoint;

// Cells to add on each side. Negative ones are cut off.
typedef struct Margins {
    int left, right, bottom, top;
} Margins;

// Callers may read the first five fields.
typedef struct Document {
    Level *level;           // has cells and the header's entities, but is not finished
    GridPoint origin;       // current position of the original text's bottom left cell
    guint64 revision;       // increases with each change
    GridPoint saved_origin; // what `origin` was when it was saved
    bool hit_body_limit;    // the uncommitted step skipped a cell, to stay within LEVEL_MAX_BODIES

    int64_t body_count;
    char *text;      // as first read, with any BOM
    char *feel;      // replaces the header's, or NULL
    GArray *changes; // of cells
    GArray *steps;
    guint done;      // steps that are not undone
    gint64 saved;    // what `done` was when it was saved, or -1 if undo cannot lead back there
    GArray *pending; // the changes of the uncommitted step
} Document;

// From the bytes of a file, which are UTF-8. `path` names it in errors.
Document *document_create(const char *path, const char *text, GError **error);
void document_destroy(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_destroy)

// These add to the uncommitted step. They skip the start's cell, cells outside the level, and
// bodies past the limit.
// CELL_START moves the start to `to`, and restores any cell that it covered earlier in the step.
void document_paint_line(Document *document, GridPoint from, GridPoint to, Cell cell);
void document_paint_rectangle(Document *document, GridPoint from, GridPoint to, Cell cell);
// Commits the pending changes as one undo step. Does nothing if there are none.
void document_commit_step(Document *document);

// Resizes the level as one undo step. The header's entities move with the cells.
bool document_resize(Document *document, Margins margins, GError **error);

bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

bool document_is_unsaved(const Document *document);
void document_mark_saved(Document *document);

// Returns the text that saving would write.
char *document_to_text(const Document *document);
// Parses that text into a playable level.
Level *document_build_level(const Document *document, const char *path, GError **error);

#endif
