#include "base/box_index.h"

#include <math.h>

// These keep the index in proportion to the items. One that covers more than MOST_SQUARES is kept
// in a list of its own, which every search reads.
enum { SQUARES_AN_ITEM = 4, MOST_SQUARES = 16 };

typedef struct Squares {
    int left, right, bottom, top;
} Squares;

static Box box_of(const BoxIndex *index, guint item) {
    return G_STRUCT_MEMBER(Box, index->items->data + item * index->item_size, index->box_offset);
}

static int square_of(const BoxIndex *index, double distance, int count) {
    return (int)CLAMP(distance / index->square, 0, count - 1);
}

static Squares squares_of(const BoxIndex *index, Box box) {
    int columns = index->columns, rows = index->rows - 1;
    box = box_move(box, vec_scale(index->origin, -1));
    return (Squares){square_of(index, box.min.x, columns), square_of(index, box.max.x, columns),
                     square_of(index, box.min.y, rows), square_of(index, box.max.y, rows)};
}

// The list of large items is the first square of an extra row.
static Squares home_of(const BoxIndex *index, Box box) {
    Squares at = squares_of(index, box);
    bool large = (at.right - at.left + 1) * (at.top - at.bottom + 1) > MOST_SQUARES;
    return large ? (Squares){0, 0, index->rows - 1, index->rows - 1} : at;
}

// Counts each square's items into `starts`, or fills the squares from their ends.
static void enter_items(BoxIndex *index, bool fill) {
    for (guint i = index->items->len; i-- > 0;) {
        Squares at = home_of(index, box_of(index, i));
        for (int y = at.bottom; y <= at.top; y++) {
            for (int x = at.left; x <= at.right; x++) {
                guint *start = &index->starts[y * index->columns + x];
                if (fill) {
                    index->members[--*start] = i;
                } else {
                    ++*start;
                }
            }
        }
    }
}

BoxIndex box_index_create(const GArray *items, size_t box_offset, Box extent, double usual_side) {
    Vec size = box_size(extent);
    double wanted = SQUARES_AN_ITEM * (items->len + 1.0);
    double square =
        fmax(fmax(usual_side, sqrt(size.x * size.y / wanted)), fmax(size.x, size.y) / wanted);
    BoxIndex index = {.items = items,
                      .item_size = g_array_get_element_size((GArray *)items),
                      .box_offset = box_offset,
                      .origin = extent.min,
                      .square = square,
                      .columns = (int)(size.x / square) + 1,
                      .rows = (int)(size.y / square) + 2};
    int squares = index.columns * index.rows;
    index.starts = g_new0(guint, (size_t)squares + 1);
    enter_items(&index, false);
    for (int i = 0; i < squares; i++) {
        index.starts[i + 1] += index.starts[i];
    }
    index.members = g_new(guint, index.starts[squares] + 1);
    enter_items(&index, true);
    return index;
}

void box_index_clear(BoxIndex *index) {
    g_clear_pointer(&index->starts, g_free);
    g_clear_pointer(&index->members, g_free);
}

static int compare_indexes(const void *a, const void *b) {
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

static void search_square(const BoxIndex *index, int square, Box box, GArray *found) {
    for (guint i = index->starts[square]; i < index->starts[square + 1]; i++) {
        if (box_overlaps(box_of(index, index->members[i]), box)) {
            g_array_append_val(found, index->members[i]);
        }
    }
}

void box_index_find(const BoxIndex *index, Box box, GArray *found) {
    g_array_set_size(found, 0);
    Squares at = squares_of(index, box);
    for (int y = at.bottom; y <= at.top; y++) {
        for (int x = at.left; x <= at.right; x++) {
            search_square(index, y * index->columns + x, box, found);
        }
    }
    search_square(index, (index->rows - 1) * index->columns, box, found);

    g_array_sort(found, compare_indexes);
    guint kept = 0;
    for (guint i = 0; i < found->len; i++) {
        guint item = g_array_index(found, guint, i);
        if (kept == 0 || g_array_index(found, guint, kept - 1) != item) {
            g_array_index(found, guint, kept++) = item;
        }
    }
    g_array_set_size(found, kept);
}
