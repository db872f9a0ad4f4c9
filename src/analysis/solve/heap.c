#include "analysis/solve/heap.h"

#include <stdbool.h>

static bool comes_before(HeapItem a, HeapItem b) {
    return a.cost < b.cost || (a.cost == b.cost && a.id < b.id);
}

void heap_push(Heap *heap, double cost, guint id) {
    if (heap->count == heap->capacity) {
        heap->capacity = heap->capacity * 2 + 256;
        heap->items = g_renew(HeapItem, heap->items, heap->capacity);
    }
    HeapItem item = {(float)cost, id};
    size_t at = heap->count++;
    for (; at > 0 && comes_before(item, heap->items[(at - 1) / 2]); at = (at - 1) / 2) {
        heap->items[at] = heap->items[(at - 1) / 2];
    }
    heap->items[at] = item;
}

HeapItem heap_pop(Heap *heap) {
    HeapItem first = heap->items[0], last = heap->items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child +=
            child + 1 < heap->count && comes_before(heap->items[child + 1], heap->items[child]);
        if (!comes_before(heap->items[child], last)) {
            break;
        }
        heap->items[at] = heap->items[child];
    }
    heap->items[at] = last;
    return first;
}
