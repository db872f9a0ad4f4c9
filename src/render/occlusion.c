#include "render/occlusion.h"

enum { WORD_BITS = 64 };

// The bits of one word of a ColumnSet for the columns from `first` up to `end`.
static guint64 word_of_range(int word, int first, int end) {
    first = MAX(first - word * WORD_BITS, 0);
    end = MIN(end - word * WORD_BITS, WORD_BITS);
    return first < end ? G_MAXUINT64 >> (WORD_BITS - (end - first)) << first : 0;
}

static ColumnSet column_range(int first, int end) {
    ColumnSet set;
    for (int i = 0; i < OCCLUSION_WORDS; i++) {
        set.words[i] = word_of_range(i, first, end);
    }
    return set;
}

// The column that a screen position is in, or with `round_up` the first that starts there or later.
static int column_at(const Occlusion *occlusion, int x, bool round_up) {
    int offset = CLAMP(x - occlusion->viewport.x, 0, occlusion->viewport.w);
    round_up |= offset == occlusion->viewport.w; // the last column may be narrower
    return (offset + (round_up ? occlusion->column_width - 1 : 0)) / occlusion->column_width;
}

static int row_at(const Occlusion *occlusion, int y) {
    return CLAMP(y - occlusion->viewport.y, 0, occlusion->viewport.h);
}

Occlusion occlusion_create(SDL_Rect viewport) {
    Occlusion occlusion = {viewport, 1 + viewport.w / (OCCLUSION_WORDS * WORD_BITS),
                           g_new(ColumnSet, (size_t)viewport.h)};
    ColumnSet all = column_range(0, column_at(&occlusion, viewport.x + viewport.w, true));
    for (int row = 0; row < viewport.h; row++) {
        occlusion.visible[row] = all;
    }
    return occlusion;
}

void occlusion_clear(Occlusion *occlusion) {
    g_clear_pointer(&occlusion->visible, g_free);
}

void occlusion_cover(Occlusion *occlusion, SDL_Rect rect) {
    ColumnSet covered = column_range(column_at(occlusion, rect.x, true),
                                     column_at(occlusion, rect.x + rect.w, false));
    for (int row = row_at(occlusion, rect.y), end = row_at(occlusion, rect.y + rect.h); row < end;
         row++) {
        for (int i = 0; i < OCCLUSION_WORDS; i++) {
            occlusion->visible[row].words[i] &= ~covered.words[i];
        }
    }
}

ColumnSet occlusion_visible_columns(const Occlusion *occlusion, int top, int bottom) {
    ColumnSet columns = {{0}};
    for (int row = row_at(occlusion, top), end = row_at(occlusion, bottom); row < end; row++) {
        for (int i = 0; i < OCCLUSION_WORDS; i++) {
            columns.words[i] |= occlusion->visible[row].words[i];
        }
    }
    return columns;
}

bool occlusion_shows(const Occlusion *occlusion, const ColumnSet *columns, int left, int right) {
    int first = column_at(occlusion, left, false), end = column_at(occlusion, right, true);
    for (int word = first / WORD_BITS; word * WORD_BITS < end; word++) {
        if (columns->words[word] & word_of_range(word, first, end)) {
            return true;
        }
    }
    return false;
}

bool occlusion_shows_row(const Occlusion *occlusion, int y) {
    ColumnSet columns = occlusion_visible_columns(occlusion, y, y + 1);
    guint64 any = 0;
    for (int i = 0; i < OCCLUSION_WORDS; i++) {
        any |= columns.words[i];
    }
    return any != 0;
}
