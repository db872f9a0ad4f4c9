#include "editor/palette.h"

Palette palette_create(void) {
    Palette palette = {.ground_count = CELL_START};
    for (Cell cell = 0; cell < CELL_KINDS; cell++) {
        if (cell_kinds[cell].glyph || entity_kinds[cell_entity_type(cell)]->bounds) {
            palette.cells[palette.count++] = cell;
        }
    }
    return palette;
}

char *palette_title(const char *name) {
    char *title = g_strdelimit(g_strdup(name), "_", ' ');
    *title = g_ascii_toupper(*title);
    return title;
}

char *palette_name(Cell cell) {
    return palette_title(cell > CELL_START ? entity_kinds[cell_entity_type(cell)]->name
                                           : cell_kinds[cell].name);
}

const char *palette_help(Cell cell) {
    static const char *const ground[] = {
        [CELL_EMPTY] = "Open air.",
        [CELL_SOLID] = "Ground, wall or ceiling.",
        [CELL_ICE] = "Slippery ground.",
        [CELL_CONVEYOR_LEFT] = "Ground that carries whatever stands on it to the left.",
        [CELL_CONVEYOR_RIGHT] = "Ground that carries whatever stands on it to the right.",
        [CELL_SLOPE_UP] = "Rises to the right at 45°.",
        [CELL_SLOPE_DOWN] = "Falls to the right at 45°.",
        [CELL_GENTLE_UP_LOW] = "The first of two cells that rise by one tile.",
        [CELL_GENTLE_UP_HIGH] = "The second of two cells that rise by one tile.",
        [CELL_GENTLE_DOWN_HIGH] = "The first of two cells that fall by one tile.",
        [CELL_GENTLE_DOWN_LOW] = "The second of two cells that fall by one tile.",
        [CELL_ONE_WAY] = "The hero jumps up through it and stands on top.",
        [CELL_START] = "Where the hero begins. A level has exactly one.",
    };
    return cell > CELL_START ? entity_kinds[cell_entity_type(cell)]->help : ground[cell];
}

int palette_index(const Palette *palette, Cell cell) {
    int index = 0;
    while (index < palette->count && palette->cells[index] != cell) {
        index++;
    }
    return index;
}

Cell palette_step(Cell cell, int steps) {
    Palette palette = palette_create();
    int count = MAX(palette.count, 1);
    return palette.cells[(palette_index(&palette, cell) + steps % count + count) % count];
}
