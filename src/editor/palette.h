// The cells that can be painted: every kind that has a glyph in text levels.
#ifndef FEELKIT_EDITOR_PALETTE_H
#define FEELKIT_EDITOR_PALETTE_H

#include "level/cells.h"

typedef struct Palette {
    Cell cells[CELL_KINDS];
    int count;
} Palette;

Palette palette_create(void);

// The cell that is `steps` places after this one, wrapping round at the ends.
Cell palette_step(Cell cell, int steps);

#endif
