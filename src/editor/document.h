// A text level being edited: its cells, its header, its undo history and its original text, which
// is written back with as few changes as possible. It always has exactly one start.
#ifndef FEELKIT_EDITOR_DOCUMENT_H
#define FEELKIT_EDITOR_DOCUMENT_H

#include "level/level.h"

// A square of the grid.
typedef struct GridPoint {
    int x, y;
} GridPoint;

static inline GridPoint grid_point_at(Vec point) {
    return (GridPoint){(int)floor(point.x), (int)floor(point.y)};
}

// The box of the cells from one corner to the other.
static inline Box grid_box(GridPoint a, GridPoint b) {
    return (Box){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x) + 1, MAX(a.y, b.y) + 1}};
}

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
    char *text;             // as first read, with any BOM
    char *header;           // all that is before the grid, as it has been edited
    char *committed_header; // what that was before the uncommitted step
    char *feel;             // replaces the header's, or NULL
    GArray *changes;        // of cells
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
// Treats the start as any other cell, so the caller must leave the level with exactly one.
void document_put_cell(Document *document, GridPoint at, Cell cell);

// These add to the uncommitted step too. They change the header's text, and read its entities
// again. If the reader refuses the result, nothing changes. An `index` is in Level.entities.
bool document_set_header(Document *document, const char *header, GError **error);
// The entity comes last, with a name of its own.
bool document_add_entity(Document *document, const Entity *entity, GError **error);
// Writes the properties in which `edited` differs.
bool document_change_entity(Document *document, guint index, const Entity *edited, GError **error);
bool document_set_property(Document *document, guint index, const char *key, const char *value,
                           GError **error);
// Links to it are removed with it.
bool document_remove_entity(Document *document, guint index, GError **error);

// Takes back the uncommitted step.
void document_cancel_step(Document *document);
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
