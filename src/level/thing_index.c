#include "level/thing_index.h"

// A thing that covers more squares than this is kept in one list of its own, which every search
// reads, so that the index stays in proportion to the things.
enum { SQUARE = 8, MOST_SQUARES = 16 };

typedef struct Squares {
    int left, right, bottom, top;
} Squares;

static int square_of(double position, int count) {
    return (int)CLAMP(position / SQUARE, 0, count - 1);
}

static Squares squares_of(const ThingIndex *index, Box box) {
    int rows = index->rows - 1;
    return (Squares){square_of(box.min.x, index->columns), square_of(box.max.x, index->columns),
                     square_of(box.min.y, rows), square_of(box.max.y, rows)};
}

// The list of large things is the first square of an extra row.
static Squares home_of(const ThingIndex *index, Box box) {
    Squares at = squares_of(index, box);
    bool large = (at.right - at.left + 1) * (at.top - at.bottom + 1) > MOST_SQUARES;
    return large ? (Squares){0, 0, index->rows - 1, index->rows - 1} : at;
}

// Counts each square's things into `starts`, or fills the squares from their ends.
static void enter_things(Level *level, bool fill) {
    ThingIndex *index = &level->index;
    for (guint i = level->things->len; i-- > 0;) {
        Squares at = home_of(index, g_array_index(level->things, Thing, i).box);
        for (int y = at.bottom; y <= at.top; y++) {
            for (int x = at.left; x <= at.right; x++) {
                guint *start = &index->starts[y * index->columns + x];
                if (fill) {
                    index->things[--*start] = i;
                } else {
                    ++*start;
                }
            }
        }
    }
}

void thing_index_build(Level *level) {
    ThingIndex *index = &level->index;
    index->columns = level->width / SQUARE + 1;
    index->rows = level->height / SQUARE + 2;
    int squares = index->columns * index->rows;
    index->starts = g_new0(guint, (size_t)squares + 1);
    enter_things(level, false);
    for (int i = 0; i < squares; i++) {
        index->starts[i + 1] += index->starts[i];
    }
    index->things = g_new(guint, index->starts[squares] + 1);
    enter_things(level, true);
}

static int compare_indexes(const void *a, const void *b) {
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

static void search_square(const Level *level, int square, Box box, GArray *found) {
    const ThingIndex *index = &level->index;
    for (guint i = index->starts[square]; i < index->starts[square + 1]; i++) {
        if (box_overlaps(g_array_index(level->things, Thing, index->things[i]).box, box)) {
            g_array_append_val(found, index->things[i]);
        }
    }
}

void level_find_things(const Level *level, Box box, GArray *found) {
    const ThingIndex *index = &level->index;
    g_array_set_size(found, 0);
    Squares at = squares_of(index, box);
    for (int y = at.bottom; y <= at.top; y++) {
        for (int x = at.left; x <= at.right; x++) {
            search_square(level, y * index->columns + x, box, found);
        }
    }
    search_square(level, (index->rows - 1) * index->columns, box, found);
    g_array_sort(found, compare_indexes);
    guint kept = 0;
    for (guint i = 0; i < found->len; i++) {
        guint thing = g_array_index(found, guint, i);
        if (kept == 0 || g_array_index(found, guint, kept - 1) != thing) {
            g_array_index(found, guint, kept++) = thing;
        }
    }
    g_array_set_size(found, kept);
}
