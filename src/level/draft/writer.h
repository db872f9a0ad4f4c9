// The parts of writing a draft that the draft itself needs.
#ifndef FEELKIT_LEVEL_DRAFT_WRITER_H
#define FEELKIT_LEVEL_DRAFT_WRITER_H

#include "level/draft/draft.h"

// All that comes before the grid, without a BOM, and with its places moved by `origin`.
char *writer_header(const Draft *draft, Spot origin);

#endif
