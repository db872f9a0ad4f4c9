// The part of a document that is in view, made into levels that can be drawn and played. It costs
// as much as the view, whatever the document's size.
#ifndef FEELKIT_EDITOR_PREVIEW_H
#define FEELKIT_EDITOR_PREVIEW_H

#include "editor/document.h"

typedef struct Preview {
    Level *part; // finished, and cut out of the document with room to spare
    Vec corner;  // where that lies in the document
    // To draw: it borrows the document's cells, and has the part's things and no outlines.
    Level whole;
    guint64 revision;
} Preview;

// It must not be used once the document has changed.
Preview *preview_create(Document *document, Box visible);
void preview_destroy(Preview *preview);

bool preview_is_current(const Preview *preview, const Document *document, Box visible);

#endif
