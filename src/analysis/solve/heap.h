// A min-heap of ids. A zeroed Heap is empty. Ties go to the lower id.
#ifndef FEELKIT_ANALYSIS_SOLVE_HEAP_H
#define FEELKIT_ANALYSIS_SOLVE_HEAP_H

#include <glib.h>

typedef struct HeapItem {
    float cost;
    guint id;
} HeapItem;

typedef struct Heap {
    HeapItem *items;
    size_t count, capacity;
} Heap;

void heap_push(Heap *heap, double cost, guint id);
// Removes and returns the cheapest item. The heap must not be empty.
HeapItem heap_pop(Heap *heap);

#endif
