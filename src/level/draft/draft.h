// A text level being edited: its cells, its history, and the text that it came from, which is
// written back with as few changes as can be. It always has exactly one start.
#ifndef FEELKIT_LEVEL_DRAFT_DRAFT_H
#define FEELKIT_LEVEL_DRAFT_DRAFT_H

#include "level/level.h"

// A square of the grid.
typedef struct Spot {
    int x, y;
} Spot;

// Cells to add on each side. Negative ones are cut off.
typedef struct Margins {
    int left, right, bottom, top;
} Margins;

// Callers may read the first four fields.
typedef struct Draft {
    Level *level;      // never finished: it has cells, movers and signs, and no outlines or things
    Spot origin;       // where the first text's bottom left cell is now
    guint64 revision;  // rises with each change
    Spot saved_origin; // what `origin` was when it was saved

    char *text;      // as first read, with any BOM
    char *feel;      // replaces the header's, or NULL
    GArray *changes; // of cells
    GArray *steps;
    guint done;        // steps that are not undone
    gint64 saved;      // what `done` was when it was saved, or -1 if undo cannot lead back there
    GArray *unsettled; // the changes of the step under way
} Draft;

// From the bytes of a file, which are UTF-8. `path` names it in errors.
Draft *draft_create(const char *path, const char *text, GError **error);
void draft_destroy(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_destroy)

// These add to the step under way. They leave out the start's cell and whatever is outside the
// level. CELL_START moves the start to `to`, and gives back what the step had covered with it.
void draft_line(Draft *draft, Spot from, Spot to, Cell cell);
void draft_rectangle(Draft *draft, Spot from, Spot to, Cell cell);
// Ends that step. One that changed nothing is forgotten.
void draft_settle(Draft *draft);

// A step of its own. Movers and signs keep their places against the ground.
bool draft_resize(Draft *draft, Margins margins, GError **error);

bool draft_can_undo(const Draft *draft);
bool draft_can_redo(const Draft *draft);
void draft_undo(Draft *draft);
void draft_redo(Draft *draft);

bool draft_is_unsaved(const Draft *draft);
void draft_mark_saved(Draft *draft);

// The file as it would be saved.
char *draft_text(const Draft *draft);
// A finished level, read from that.
Level *draft_level(const Draft *draft, const char *path, GError **error);

#endif
