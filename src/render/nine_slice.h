// Divides a length into a sprite's two borders and repeats of its middle.
#ifndef FEELKIT_RENDER_NINE_SLICE_H
#define FEELKIT_RENDER_NINE_SLICE_H

#include <glib.h>

// One axis of a nine-slice, in screen pixels. With no border, and a source as long as the length,
// the sprite is stretched.
typedef struct SliceAxis {
    int length, source, border;
} SliceAxis;

// One slice along an axis: its position, its length and its position in the source.
typedef struct Slice {
    int at, length, from;
} Slice;

// The slice that covers `at`.
static inline Slice slice_at(SliceAxis axis, int at) {
    int border = MIN(axis.border, axis.length / 2), end = axis.length - border;
    int middle = MAX(axis.source - 2 * axis.border, 1);
    if (at < border) {
        return (Slice){0, border, 0};
    }
    if (at >= end) {
        return (Slice){end, border, axis.source - border};
    }
    int start = at - (at - border) % middle;
    return (Slice){start, MIN(middle, end - start), axis.border};
}

#endif
