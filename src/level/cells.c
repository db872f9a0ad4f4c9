#include "level/cells.h"

const CellKind cell_kinds[CELL_KINDS] = {
    [CELL_EMPTY] = {'.', "empty", 0, 0},
    [CELL_SOLID] = {'#', "solid", 2, 2},
    [CELL_ICE] = {'I', "ice", 2, 2},
    [CELL_CONVEYOR_LEFT] = {'<', "conveyor left", 2, 2},
    [CELL_CONVEYOR_RIGHT] = {'>', "conveyor right", 2, 2},
    [CELL_SLOPE_UP] = {'/', "slope up", 0, 2},
    [CELL_SLOPE_DOWN] = {'\\', "slope down", 2, 0},
    [CELL_GENTLE_UP_LOW] = {'1', "gentle slope up, low", 0, 1},
    [CELL_GENTLE_UP_HIGH] = {'2', "gentle slope up, high", 1, 2},
    [CELL_GENTLE_DOWN_HIGH] = {'3', "gentle slope down, high", 2, 1},
    [CELL_GENTLE_DOWN_LOW] = {'4', "gentle slope down, low", 1, 0},
    [CELL_ONE_WAY] = {'=', "one-way platform", 0, 0},
    [CELL_START] = {'P', "start", 0, 0},
#define ENTITY(constant, name, glyph) [CELL_##constant] = {glyph, #name, 0, 0},
#include "level/entities.def"
#undef ENTITY
};

int cell_entity_type(Cell cell) {
    if (cell == CELL_ICE) {
        return ENTITY_ICE_AREA;
    }
    if (cell == CELL_CONVEYOR_LEFT || cell == CELL_CONVEYOR_RIGHT) {
        return ENTITY_CONVEYOR;
    }
    return cell > CELL_START ? (int)(cell - cell_of_entity(0)) : -1;
}

Vec cells_spike_direction(const Level *level, int x, int y) {
    if (cell_is_solid(level_cell(level, x, y - 1)) || level_cell(level, x, y - 1) == CELL_ONE_WAY) {
        return vec(0, 1);
    }
    if (cell_is_solid(level_cell(level, x, y + 1))) {
        return vec(0, -1);
    }
    int away =
        cell_is_block(level_cell(level, x - 1, y)) - cell_is_block(level_cell(level, x + 1, y));
    return vec(away, away == 0);
}

Entity cells_create_entity(const Level *level, int x, int y) {
    Entity entity = entity_create((EntityType)cell_entity_type(level_cell(level, x, y)));
    const EntityKind *kind = entity_kind(&entity);
    entity.from_cell = true;
    entity_fit_box(&entity, box_move(kind->cell_box, vec(x, y)));
    if (kind->fit_cell) {
        kind->fit_cell(&entity, level, x, y);
    }
    return entity;
}

void cells_add_entities(Level *level) {
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            Cell cell = level_cell(level, x, y);
            if (cell != CELL_EMPTY && cell_entity_type(cell) >= 0) {
                level_add_entity(level, cells_create_entity(level, x, y));
            }
        }
    }
}
