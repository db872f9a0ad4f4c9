// What each kind of cell is: its glyph in text levels, its shape and the entity that it makes.
#ifndef FEELKIT_LEVEL_CELLS_H
#define FEELKIT_LEVEL_CELLS_H

#include "level/level.h"

typedef struct CellKind {
    char glyph; // or 0, for a kind of entity that has none
    const char *name;
    int left, right; // the ground's height at each side, in half tiles; both 0 if it is not solid
} CellKind;

extern const CellKind cell_kinds[];

static inline bool cell_is_solid(Cell cell) {
    return cell_kinds[cell].left + cell_kinds[cell].right > 0;
}

static inline bool cell_is_block(Cell cell) {
    return cell_kinds[cell].left + cell_kinds[cell].right == 4;
}

// The way that spikes in this cell point: away from the floor, else the ceiling, else a wall.
Vec cells_spike_direction(const Level *level, int x, int y);

static inline Cell cell_of_entity(EntityType type) {
    return (Cell)(CELL_START + 1 + type);
}

// The EntityType that a cell makes, or -1.
int cell_entity_type(Cell cell);

// The entity that a cell makes. It must make one.
Entity cells_create_entity(const Level *level, int x, int y);

// Adds the entities that the cells stand for.
void cells_add_entities(Level *level);

#endif
