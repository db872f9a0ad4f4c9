#include "base/spatial_index.h"

#include <math.h>

// These keep the index's size proportional to the item count. An item that covers more than
// MAX_BUCKETS_PER_ITEM goes in a separate list, which every query checks.
enum { BUCKETS_PER_ITEM = 4, MAX_BUCKETS_PER_ITEM = 16 };

typedef struct BucketRange {
    int left, right, bottom, top;
} BucketRange;

static Box item_box(const SpatialIndex *index, guint item) {
    return G_STRUCT_MEMBER(Box, index->items->data + item * index->item_size, index->box_offset);
}

static int bucket_coordinate(const SpatialIndex *index, double distance, int count) {
    return (int)CLAMP(distance / index->bucket_size, 0, count - 1);
}

static BucketRange overlapped_buckets(const SpatialIndex *index, Box box) {
    int columns = index->columns, rows = index->rows - 1;
    box = box_move(box, vec_scale(index->origin, -1));
    return (BucketRange){
        bucket_coordinate(index, box.min.x, columns), bucket_coordinate(index, box.max.x, columns),
        bucket_coordinate(index, box.min.y, rows), bucket_coordinate(index, box.max.y, rows)};
}

// The list of large items is the first bucket of an extra row.
static BucketRange storage_buckets(const SpatialIndex *index, Box box) {
    BucketRange at = overlapped_buckets(index, box);
    bool large = (at.right - at.left + 1) * (at.top - at.bottom + 1) > MAX_BUCKETS_PER_ITEM;
    return large ? (BucketRange){0, 0, index->rows - 1, index->rows - 1} : at;
}

// The first pass counts each bucket's items in `starts`. The second fills each bucket backwards.
static void insert_items(SpatialIndex *index, bool fill) {
    for (guint i = index->items->len; i-- > 0;) {
        BucketRange at = storage_buckets(index, item_box(index, i));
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

SpatialIndex spatial_index_create(const GArray *items, size_t box_offset, Box extent,
                                  double typical_size) {
    Vec size = box_size(extent);
    double wanted = BUCKETS_PER_ITEM * (items->len + 1.0);
    double bucket_size =
        fmax(fmax(typical_size, sqrt(size.x * size.y / wanted)), fmax(size.x, size.y) / wanted);
    SpatialIndex index = {.items = items,
                          .item_size = g_array_get_element_size((GArray *)items),
                          .box_offset = box_offset,
                          .origin = extent.min,
                          .bucket_size = bucket_size,
                          .columns = (int)(size.x / bucket_size) + 1,
                          .rows = (int)(size.y / bucket_size) + 2};
    int buckets = index.columns * index.rows;
    index.starts = g_new0(guint, (size_t)buckets + 1);
    insert_items(&index, false);
    for (int i = 0; i < buckets; i++) {
        index.starts[i + 1] += index.starts[i];
    }
    index.members = g_new(guint, index.starts[buckets] + 1);
    insert_items(&index, true);
    return index;
}

void spatial_index_clear(SpatialIndex *index) {
    g_clear_pointer(&index->starts, g_free);
    g_clear_pointer(&index->members, g_free);
}

static int compare_indexes(const void *a, const void *b) {
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

static void add_if_overlapping(const SpatialIndex *index, guint item, Box box, GArray *found) {
    if (box_overlaps(item_box(index, item), box)) {
        g_array_append_val(found, item);
    }
}

// Where the members of the buckets in one row of a range begin and end.
typedef struct MemberRange {
    guint first, end;
} MemberRange;

static MemberRange row_members(const SpatialIndex *index, BucketRange at, int row) {
    const guint *starts = &index->starts[row * index->columns];
    return (MemberRange){starts[at.left], starts[at.right + 1]};
}

static void search_members(const SpatialIndex *index, MemberRange range, Box box, GArray *found) {
    for (guint i = range.first; i < range.end; i++) {
        add_if_overlapping(index, index->members[i], box, found);
    }
}

static guint count_members(const SpatialIndex *index, BucketRange at) {
    guint count = 0;
    for (int y = at.bottom; y <= at.top; y++) {
        MemberRange range = row_members(index, at, y);
        count += range.end - range.first;
    }
    return count;
}

void spatial_index_find(const SpatialIndex *index, Box box, GArray *found) {
    g_array_set_size(found, 0);
    BucketRange at = overlapped_buckets(index, box);
    // Where the box takes in much of the array, reading all of it is quicker than sorting.
    if (2 * count_members(index, at) >= index->items->len) {
        for (guint item = 0; item < index->items->len; item++) {
            add_if_overlapping(index, item, box, found);
        }
        return;
    }
    for (int y = at.bottom; y <= at.top; y++) {
        search_members(index, row_members(index, at, y), box, found);
    }
    search_members(index, row_members(index, (BucketRange){0}, index->rows - 1), box, found);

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
