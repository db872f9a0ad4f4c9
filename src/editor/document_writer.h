// The part of document_writer.c that document.c uses.
#ifndef FEELKIT_EDITOR_DOCUMENT_WRITER_H
#define FEELKIT_EDITOR_DOCUMENT_WRITER_H

#include "editor/document.h"

// Returns the text before the grid, without a BOM and with its coordinates shifted by `offset`.
char *document_header_text(const Document *document, GridPoint offset);

#endif
