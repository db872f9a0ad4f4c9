// Finds the items of an array that overlap a box, without visiting the whole array.
#ifndef FEELKIT_BASE_SPATIAL_INDEX_H
#define FEELKIT_BASE_SPATIAL_INDEX_H

#include <glib.h>

#include "base/geometry.h"

// A uniform grid of buckets. The outermost buckets also hold everything beyond the grid.
typedef struct SpatialIndex {
    const GArray *items;
    size_t item_size, box_offset;
    Vec origin;
    double bucket_size;
    int columns, rows;
    guint *starts; // columns * rows + 1 positions in `members`
    guint *members;
} SpatialIndex;

// Each item has a Box at `box_offset`. The items must outlive the index, unchanged. Most should lie
// in `extent`, and be no larger than a few times `typical_size`.
SpatialIndex spatial_index_create(const GArray *items, size_t box_offset, Box extent,
                                  double typical_size);
void spatial_index_clear(SpatialIndex *index);

// Replaces `found`, an array of guint, with the indexes of the items that overlap `box`, in order.
void spatial_index_find(const SpatialIndex *index, Box box, GArray *found);

#endif
