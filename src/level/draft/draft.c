#include "level/draft/draft.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "level/draft/writer.h"
#include "level/text_header.h"
#include "level/text_level.h"

typedef struct Change {
    int16_t x, y;
    uint8_t before, after;
} Change;

// Its changes come first, and then its margins.
typedef struct Step {
    guint first, count;
    Margins margins;
} Step;

Draft *draft_create(const char *path, const char *text, GError **error) {
    Level *level = text_level_read(path, file_skip_mark(text), error);
    if (!level) {
        return NULL;
    }
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){.level = level,
                     .text = g_strdup(text),
                     .changes = g_array_new(false, false, sizeof(Change)),
                     .steps = g_array_new(false, false, sizeof(Step)),
                     .unsettled = g_array_new(false, false, sizeof(Change))};
    return draft;
}

void draft_destroy(Draft *draft) {
    if (draft) {
        level_destroy(draft->level);
        g_array_unref(draft->changes);
        g_array_unref(draft->steps);
        g_array_unref(draft->unsettled);
        g_free(draft->text);
        g_free(draft->feel);
        g_free(draft);
    }
}

// Painting

static void put(Draft *draft, int x, int y, Cell cell) {
    level_set_cell(draft->level, x, y, cell);
    if (cell == CELL_START) {
        draft->level->start = vec(x + 0.5, y);
    }
    draft->revision++;
}

static void take_back(Draft *draft, const GArray *changes, guint first, guint count) {
    for (guint i = first + count; i > first; i--) {
        Change change = g_array_index(changes, Change, i - 1);
        put(draft, change.x, change.y, change.before);
    }
}

static void change_cell(Draft *draft, Spot at, Cell cell) {
    Change change = {(int16_t)at.x, (int16_t)at.y, (uint8_t)level_cell(draft->level, at.x, at.y),
                     (uint8_t)cell};
    if (change.before != cell) {
        g_array_append_val(draft->unsettled, change);
        put(draft, at.x, at.y, cell);
    }
}

static bool holds(int width, int height, Spot at) {
    return at.x >= 0 && at.x < width && at.y >= 0 && at.y < height;
}

static Spot start_of(const Level *level) {
    return (Spot){(int)level->start.x, (int)level->start.y};
}

static void paint(Draft *draft, Spot at, Cell cell) {
    const Level *level = draft->level;
    if (holds(level->width, level->height, at) && level_cell(level, at.x, at.y) != CELL_START) {
        change_cell(draft, at, cell);
    }
}

static void move_start(Draft *draft, Spot to) {
    const Level *level = draft->level;
    if (!holds(level->width, level->height, to)) {
        return;
    }
    take_back(draft, draft->unsettled, 0, draft->unsettled->len);
    g_array_set_size(draft->unsettled, 0);
    if (level_cell(level, to.x, to.y) != CELL_START) {
        change_cell(draft, start_of(level), CELL_EMPTY);
        change_cell(draft, to, CELL_START);
    }
}

void draft_line(Draft *draft, Spot from, Spot to, Cell cell) {
    if (cell == CELL_START) {
        move_start(draft, to);
        return;
    }
    int length = MAX(MAX(ABS(to.x - from.x), ABS(to.y - from.y)), 1);
    for (int i = 0; i <= length; i++) {
        Vec at = vec_lerp(vec(from.x, from.y), vec(to.x, to.y), (double)i / length);
        paint(draft, (Spot){(int)lround(at.x), (int)lround(at.y)}, cell);
    }
}

void draft_rectangle(Draft *draft, Spot from, Spot to, Cell cell) {
    if (cell == CELL_START) {
        move_start(draft, to);
        return;
    }
    for (int y = MIN(from.y, to.y); y <= MAX(from.y, to.y); y++) {
        for (int x = MIN(from.x, to.x); x <= MAX(from.x, to.x); x++) {
            paint(draft, (Spot){x, y}, cell);
        }
    }
}

// The history

static void add_step(Draft *draft, Margins margins) {
    if (draft_can_redo(draft)) {
        g_array_set_size(draft->changes, g_array_index(draft->steps, Step, draft->done).first);
        g_array_set_size(draft->steps, draft->done);
        draft->saved = draft->saved > draft->done ? -1 : draft->saved;
    }
    Step step = {draft->changes->len, draft->unsettled->len, margins};
    g_array_append_vals(draft->changes, draft->unsettled->data, step.count);
    g_array_set_size(draft->unsettled, 0);
    g_array_append_val(draft->steps, step);
    draft->done++;
}

void draft_settle(Draft *draft) {
    if (draft->unsettled->len > 0) {
        add_step(draft, (Margins){0});
    }
}

// A level of the new size with the header moved to suit, and no cells yet.
static Level *new_frame(const Draft *draft, Margins margins, GError **error) {
    const Level *old = draft->level;
    g_autoptr(Level) level =
        level_create(old->path, (int64_t)old->width + margins.left + margins.right,
                     (int64_t)old->height + margins.bottom + margins.top, error);
    if (!level) {
        return NULL;
    }
    Spot origin = {draft->origin.x + margins.left, draft->origin.y + margins.bottom};
    g_autofree char *text = writer_header(draft, origin);
    g_autoptr(GArray) header =
        text_level_header(old->path, text, text_level_find_grid(text).map_line, error);
    return header && text_header_apply(level, header, error) ? g_steal_pointer(&level) : NULL;
}

static void move_into(Draft *draft, Level *level, Margins margins) {
    const Level *old = draft->level;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            level_set_cell(level, x, y, level_cell(old, x - margins.left, y - margins.bottom));
        }
    }
    level->start = vec_add(old->start, vec(margins.left, margins.bottom));
    level_destroy(draft->level);
    draft->level = level;
    draft->origin = (Spot){draft->origin.x + margins.left, draft->origin.y + margins.bottom};
    draft->revision++;
}

static bool survives(const Level *frame, Margins margins, Spot at) {
    return holds(frame->width, frame->height, (Spot){at.x + margins.left, at.y + margins.bottom});
}

bool draft_resize(Draft *draft, Margins margins, GError **error) {
    draft_settle(draft);
    g_autoptr(Level) frame = new_frame(draft, margins, error);
    if (!frame) {
        return false;
    }
    if (!survives(frame, margins, start_of(draft->level))) {
        return problem(error, ((Place){frame->path, 0}),
                       "that would cut off the start; move it first");
    }
    // What is cut off is erased first, so that undo brings it back.
    for (int y = 0; y < draft->level->height; y++) {
        for (int x = 0; x < draft->level->width; x++) {
            if (!survives(frame, margins, (Spot){x, y})) {
                change_cell(draft, (Spot){x, y}, CELL_EMPTY);
            }
        }
    }
    add_step(draft, margins);
    move_into(draft, g_steal_pointer(&frame), margins);
    return true;
}

// This cannot fail, since the draft has had that size before.
static void resize_again(Draft *draft, Margins by, int sign) {
    Margins margins = {by.left * sign, by.right * sign, by.bottom * sign, by.top * sign};
    Level *frame =
        by.left || by.right || by.bottom || by.top ? new_frame(draft, margins, NULL) : NULL;
    if (frame) {
        move_into(draft, frame, margins);
    }
}

bool draft_can_undo(const Draft *draft) {
    return draft->done > 0 || draft->unsettled->len > 0;
}

bool draft_can_redo(const Draft *draft) {
    return draft->done < draft->steps->len;
}

void draft_undo(Draft *draft) {
    draft_settle(draft);
    if (draft_can_undo(draft)) {
        Step step = g_array_index(draft->steps, Step, --draft->done);
        resize_again(draft, step.margins, -1);
        take_back(draft, draft->changes, step.first, step.count);
    }
}

void draft_redo(Draft *draft) {
    draft_settle(draft);
    if (draft_can_redo(draft)) {
        Step step = g_array_index(draft->steps, Step, draft->done++);
        for (guint i = step.first; i < step.first + step.count; i++) {
            Change change = g_array_index(draft->changes, Change, i);
            put(draft, change.x, change.y, change.after);
        }
        resize_again(draft, step.margins, 1);
    }
}

bool draft_is_unsaved(const Draft *draft) {
    return draft->saved != draft->done || draft->unsettled->len > 0;
}

void draft_mark_saved(Draft *draft) {
    draft_settle(draft);
    draft->saved = draft->done;
    draft->saved_origin = draft->origin;
}

Level *draft_level(const Draft *draft, const char *path, GError **error) {
    g_autofree char *text = draft_text(draft);
    return text_level_parse(path, file_skip_mark(text), error);
}
