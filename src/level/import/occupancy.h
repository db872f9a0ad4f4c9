// A coarse picture of where in a map something is. Units are the map's pixels, with y down.
#ifndef FEELKIT_LEVEL_IMPORT_OCCUPANCY_H
#define FEELKIT_LEVEL_IMPORT_OCCUPANCY_H

#include "level/import/map.h"

typedef struct Occupancy {
    Vec origin, step; // a square is one of the map's cells, or several in a very large map
    int columns, rows;
    bool *squares;
    int count;      // of squares that are marked
    int64_t visits; // marking stops at a limit, however many shapes overlap
} Occupancy;

// An empty one that covers the map.
Occupancy occupancy_create(const Map *map);
Occupancy occupancy_like(const Occupancy *other);
void occupancy_clear(Occupancy *occupancy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Occupancy, occupancy_clear)

void occupancy_mark(Occupancy *occupancy, Box box);
void occupancy_add(Occupancy *to, const Occupancy *from);

// The fraction of all squares that are marked.
double occupancy_fill(const Occupancy *occupancy);
// The fraction of columns that have a marked square.
double occupancy_breadth(const Occupancy *occupancy);
// The fraction of its marked squares that `other` has too.
double occupancy_overlap(const Occupancy *occupancy, const Occupancy *other);
// How far under the point the first marked square is: 0 if it is in one, or else up to infinity.
double occupancy_drop(const Occupancy *occupancy, Vec point);

#endif
