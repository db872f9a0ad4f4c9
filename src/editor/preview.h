// The visible part of a document, built into levels that can be drawn and simulated. Its cost
// depends on the size of the view, not of the document.
#ifndef FEELKIT_EDITOR_PREVIEW_H
#define FEELKIT_EDITOR_PREVIEW_H

#include "editor/document.h"

typedef struct Preview {
    Level *part; // the visible part plus a margin, as a playable level
    Vec corner;  // the position of `part` in the document
    // For drawing. It borrows the document's cells, and has the entities and bodies of `part`, but
    // no outlines.
    Level whole;
    guint64 revision;
} Preview;

// It must not be used once the document has changed.
Preview *preview_create(Document *document, Box visible);
void preview_destroy(Preview *preview);

bool preview_is_current(const Preview *preview, const Document *document, Box visible);

#endif
