#include "editor/palette.h"

Palette palette_create(void) {
    Palette palette = {0};
    for (Cell cell = 0; cell < CELL_KINDS; cell++) {
        if (cell_kinds[cell].glyph) {
            palette.cells[palette.count++] = cell;
        }
    }
    return palette;
}

Cell palette_step(Cell cell, int steps) {
    Palette palette = palette_create();
    int index = 0;
    while (index < palette.count && palette.cells[index] != cell) {
        index++;
    }
    int count = MAX(palette.count, 1);
    return palette.cells[(index + steps % count + count) % count];
}
