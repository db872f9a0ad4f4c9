// What can be put in a level: every cell that has a glyph, and every kind of entity that can be a
// section.
#ifndef FEELKIT_EDITOR_PALETTE_H
#define FEELKIT_EDITOR_PALETTE_H

#include "level/cells.h"

typedef struct Palette {
    Cell cells[CELL_KINDS];
    int count;
    int ground_count; // the ground comes first, and then the start and the entities
} Palette;

Palette palette_create(void);
int palette_index(const Palette *palette, Cell cell);

// Whether it has no glyph, so that it is placed as a section of the header.
static inline bool palette_is_section(Cell cell) {
    return !cell_kinds[cell].glyph;
}

// Its name with a capital and spaces, such as "Falling platform". The caller frees it.
char *palette_name(Cell cell);
// The same for any name or key of a file.
char *palette_title(const char *name);
// What it does, in a sentence or two.
const char *palette_help(Cell cell);

// The cell that is `steps` places after this one, wrapping round at the ends.
Cell palette_step(Cell cell, int steps);

#endif
