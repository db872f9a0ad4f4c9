// The parts of writing a document that the document itself needs.
#ifndef FEELKIT_EDITOR_DOCUMENT_WRITER_H
#define FEELKIT_EDITOR_DOCUMENT_WRITER_H

#include "editor/document.h"

// All that comes before the grid, without a BOM, and with its places moved by `origin`.
char *document_header_text(const Document *document, GridPoint origin);

#endif
