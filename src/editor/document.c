#include "editor/document.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "editor/document_writer.h"
#include "level/cells.h"
#include "level/text/text_header.h"
#include "level/text/text_level.h"

typedef struct CellChange {
    int16_t x, y;
    uint8_t before, after;
} CellChange;

// A step applies its cell changes first, and then resizes by its margins.
typedef struct UndoStep {
    guint first, count;
    Margins margins;
    char *header; // the one that undoing or redoing the step swaps in, or NULL
} UndoStep;

static void clear_step(void *step) {
    g_free(((UndoStep *)step)->header);
}

Document *document_create(const char *path, const char *text, GError **error) {
    Level *level = text_level_parse_unfinished(path, file_skip_bom(text), error);
    if (!level) {
        return NULL;
    }
    Document *document = g_new(Document, 1);
    *document = (Document){.level = level,
                           .body_count = assembly_count_bodies(level),
                           .text = g_strdup(text),
                           .changes = g_array_new(false, false, sizeof(CellChange)),
                           .steps = g_array_new(false, false, sizeof(UndoStep)),
                           .pending = g_array_new(false, false, sizeof(CellChange))};
    g_array_set_clear_func(document->steps, clear_step);
    const char *body = file_skip_bom(text);
    document->header = g_strndup(body, (gsize)(text_level_find_grid(body).lines.rest - body));
    document->committed_header = g_strdup(document->header);
    return document;
}

void document_destroy(Document *document) {
    if (document) {
        level_destroy(document->level);
        g_array_unref(document->changes);
        g_array_unref(document->steps);
        g_array_unref(document->pending);
        g_free(document->text);
        g_free(document->header);
        g_free(document->committed_header);
        g_free(document->feel);
        g_free(document);
    }
}

// Painting

static bool is_body(Cell cell) {
    int type = cell_entity_type(cell);
    return type >= 0 && entity_kinds[type]->build;
}

static int bodies_added(const Document *document, int x, int y, Cell cell) {
    return is_body(cell) - is_body(level_cell(document->level, x, y));
}

static void set_cell(Document *document, int x, int y, Cell cell) {
    document->body_count += bodies_added(document, x, y, cell);
    level_set_cell(document->level, x, y, cell);
    if (cell == CELL_START) {
        document->level->start = vec(x + 0.5, y);
    }
    document->revision++;
}

static void revert_changes(Document *document, const GArray *changes, guint first, guint count) {
    for (guint i = first + count; i > first; i--) {
        CellChange change = g_array_index(changes, CellChange, i - 1);
        set_cell(document, change.x, change.y, change.before);
    }
}

static void change_cell(Document *document, GridPoint at, Cell cell) {
    CellChange change = {(int16_t)at.x, (int16_t)at.y,
                         (uint8_t)level_cell(document->level, at.x, at.y), (uint8_t)cell};
    if (change.before != cell) {
        g_array_append_val(document->pending, change);
        set_cell(document, at.x, at.y, cell);
    }
}

static bool is_inside(int width, int height, GridPoint at) {
    return at.x >= 0 && at.x < width && at.y >= 0 && at.y < height;
}

static GridPoint start_cell(const Level *level) {
    return (GridPoint){(int)level->start.x, (int)level->start.y};
}

void document_put_cell(Document *document, GridPoint at, Cell cell) {
    if (!is_inside(document->level->width, document->level->height, at)) {
        return;
    }
    if (bodies_added(document, at.x, at.y, cell) > 0 && document->body_count >= LEVEL_MAX_BODIES) {
        document->hit_body_limit = true;
    } else {
        change_cell(document, at, cell);
    }
}

static void paint(Document *document, GridPoint at, Cell cell) {
    if (level_cell(document->level, at.x, at.y) != CELL_START) {
        document_put_cell(document, at, cell);
    }
}

static void move_start(Document *document, GridPoint to) {
    const Level *level = document->level;
    if (!is_inside(level->width, level->height, to)) {
        return;
    }
    document_cancel_step(document);
    if (level_cell(level, to.x, to.y) != CELL_START) {
        change_cell(document, start_cell(level), CELL_EMPTY);
        change_cell(document, to, CELL_START);
    }
}

void document_paint_line(Document *document, GridPoint from, GridPoint to, Cell cell) {
    if (cell == CELL_START) {
        move_start(document, to);
        return;
    }
    int length = MAX(MAX(ABS(to.x - from.x), ABS(to.y - from.y)), 1);
    for (int i = 0; i <= length; i++) {
        Vec at = vec_lerp(vec(from.x, from.y), vec(to.x, to.y), (double)i / length);
        paint(document, (GridPoint){(int)lround(at.x), (int)lround(at.y)}, cell);
    }
}

void document_paint_rectangle(Document *document, GridPoint from, GridPoint to, Cell cell) {
    if (cell == CELL_START) {
        move_start(document, to);
        return;
    }
    for (int y = MIN(from.y, to.y); y <= MAX(from.y, to.y); y++) {
        for (int x = MIN(from.x, to.x); x <= MAX(from.x, to.x); x++) {
            paint(document, (GridPoint){x, y}, cell);
        }
    }
}

// The header

// A level of one empty cell with the header's entities.
static Level *read_header(const Document *document, const char *header, GError **error) {
    const char *path = document->level->path;
    g_autoptr(Level) level = level_create(path, 1, 1, NULL);
    g_autoptr(GArray) entries =
        text_level_parse_header(path, header, text_level_find_grid(header).map_line, error);
    return entries && text_header_apply(level, entries, error) ? g_steal_pointer(&level) : NULL;
}

// Exchanges the document's entities with those of `other`, which has no bodies in its cells.
static void swap_entities(Document *document, Level *other) {
    GArray *old = document->level->entities;
    document->body_count += assembly_count_bodies(other);
    document->level->entities = other->entities;
    other->entities = old;
    document->body_count -= assembly_count_bodies(other);
}

// For a header that the document has had before, or that has been checked.
static void use_header(Document *document, const char *header) {
    if (!g_str_equal(header, document->header)) {
        g_autoptr(Level) read = read_header(document, header, NULL);
        swap_entities(document, read);
        g_free(document->header);
        document->header = g_strdup(header);
        document->revision++;
    }
}

bool document_set_header(Document *document, const char *header, GError **error) {
    g_autoptr(Level) read = read_header(document, header, error);
    if (!read) {
        return false;
    }
    swap_entities(document, read);
    if (document->body_count > LEVEL_MAX_BODIES) {
        swap_entities(document, read);
        return error_fail(error, ((FileLocation){document->level->path, 0}),
                          "a level can have at most %d rigid bodies", LEVEL_MAX_BODIES);
    }
    g_free(document->header);
    document->header = g_strdup(header);
    document->revision++;
    return true;
}

// The history

static bool has_new_header(const Document *document) {
    return !g_str_equal(document->header, document->committed_header);
}

static bool has_uncommitted_step(const Document *document) {
    return document->pending->len > 0 || has_new_header(document);
}

// Returns the header that was committed before.
static char *commit_header(Document *document) {
    char *before = document->committed_header;
    document->committed_header = g_strdup(document->header);
    return before;
}

void document_cancel_step(Document *document) {
    revert_changes(document, document->pending, 0, document->pending->len);
    g_array_set_size(document->pending, 0);
    use_header(document, document->committed_header);
}

static void add_step(Document *document, Margins margins) {
    if (document_can_redo(document)) {
        g_array_set_size(document->changes,
                         g_array_index(document->steps, UndoStep, document->done).first);
        g_array_set_size(document->steps, document->done);
        document->saved = document->saved > document->done ? -1 : document->saved;
    }
    UndoStep step = {document->changes->len, document->pending->len, margins,
                     has_new_header(document) ? commit_header(document) : NULL};
    g_array_append_vals(document->changes, document->pending->data, step.count);
    g_array_set_size(document->pending, 0);
    g_array_append_val(document->steps, step);
    document->done++;
}

void document_commit_step(Document *document) {
    document->hit_body_limit = false;
    if (has_uncommitted_step(document)) {
        add_step(document, (Margins){0});
    }
}

static Level *create_resized(const Level *old, Margins margins, GError **error) {
    return level_create(old->path, (int64_t)old->width + margins.left + margins.right,
                        (int64_t)old->height + margins.bottom + margins.top, error);
}

// Moves the cells into the empty grid of `resized`, and takes that grid.
static void replace_grid(Document *document, Level *resized, Margins margins) {
    Level *level = document->level;
    for (int y = 0; y < resized->height; y++) {
        for (int x = 0; x < resized->width; x++) {
            level_set_cell(resized, x, y, level_cell(level, x - margins.left, y - margins.bottom));
        }
    }
    g_free(level->cells);
    level->cells = g_steal_pointer(&resized->cells);
    level->width = resized->width;
    level->height = resized->height;
    level->start = vec_add(level->start, vec(margins.left, margins.bottom));
    document->origin =
        (GridPoint){document->origin.x + margins.left, document->origin.y + margins.bottom};
    document->revision++;
}

static bool is_kept(const Level *resized, Margins margins, GridPoint at) {
    return is_inside(resized->width, resized->height,
                     (GridPoint){at.x + margins.left, at.y + margins.bottom});
}

bool document_resize(Document *document, Margins margins, GError **error) {
    document_commit_step(document);
    g_autoptr(Level) resized = create_resized(document->level, margins, error);
    if (!resized) {
        return false;
    }
    if (!is_kept(resized, margins, start_cell(document->level))) {
        return error_fail(error, ((FileLocation){resized->path, 0}),
                          "that would cut off the start; move it first");
    }
    g_autofree char *header =
        document_header_text(document, (GridPoint){margins.left, margins.bottom});
    if (!document_set_header(document, header, error)) {
        return false;
    }
    // What is cut off is erased first, so that undo brings it back.
    for (int y = 0; y < document->level->height; y++) {
        for (int x = 0; x < document->level->width; x++) {
            if (!is_kept(resized, margins, (GridPoint){x, y})) {
                change_cell(document, (GridPoint){x, y}, CELL_EMPTY);
            }
        }
    }
    add_step(document, margins);
    replace_grid(document, resized, margins);
    return true;
}

// This cannot fail, since the document has had that size before.
static void replay_resize(Document *document, Margins amount, int sign) {
    Margins margins = {amount.left * sign, amount.right * sign, amount.bottom * sign,
                       amount.top * sign};
    if (amount.left || amount.right || amount.bottom || amount.top) {
        g_autoptr(Level) resized = create_resized(document->level, margins, NULL);
        replace_grid(document, resized, margins);
    }
}

static void swap_header(Document *document, UndoStep *step) {
    if (step->header) {
        use_header(document, step->header);
        g_free(step->header);
        step->header = commit_header(document);
    }
}

bool document_can_undo(const Document *document) {
    return document->done > 0 || has_uncommitted_step(document);
}

bool document_can_redo(const Document *document) {
    return document->done < document->steps->len;
}

void document_undo(Document *document) {
    document_commit_step(document);
    if (document_can_undo(document)) {
        UndoStep *step = &g_array_index(document->steps, UndoStep, --document->done);
        swap_header(document, step);
        replay_resize(document, step->margins, -1);
        revert_changes(document, document->changes, step->first, step->count);
    }
}

void document_redo(Document *document) {
    document_commit_step(document);
    if (document_can_redo(document)) {
        UndoStep *step = &g_array_index(document->steps, UndoStep, document->done++);
        swap_header(document, step);
        for (guint i = step->first; i < step->first + step->count; i++) {
            CellChange change = g_array_index(document->changes, CellChange, i);
            set_cell(document, change.x, change.y, change.after);
        }
        replay_resize(document, step->margins, 1);
    }
}

bool document_is_unsaved(const Document *document) {
    return document->saved != document->done || has_uncommitted_step(document);
}

void document_mark_saved(Document *document) {
    document_commit_step(document);
    document->saved = document->done;
    document->saved_origin = document->origin;
}

Level *document_build_level(const Document *document, const char *path, GError **error) {
    g_autofree char *text = document_to_text(document);
    return text_level_parse(path, file_skip_bom(text), error);
}
