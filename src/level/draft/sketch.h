// The part of a draft that is in view, made into levels that can be drawn and played. It costs as
// much as the view, whatever the draft's size.
#ifndef FEELKIT_LEVEL_DRAFT_SKETCH_H
#define FEELKIT_LEVEL_DRAFT_SKETCH_H

#include "level/draft/draft.h"

typedef struct Sketch {
    Level *part; // finished, and cut out of the draft with room to spare
    Vec corner;  // where that lies in the draft
    // To draw: it borrows the draft's cells, and has the part's things and no outlines.
    Level whole;
    guint64 revision;
} Sketch;

// It must not be used once the draft has changed.
Sketch *sketch_create(Draft *draft, Box seen);
void sketch_destroy(Sketch *sketch);

bool sketch_is_current(const Sketch *sketch, const Draft *draft, Box seen);

#endif
