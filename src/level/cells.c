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
    [CELL_LADDER] = {'H', "ladder", 0, 0},
    [CELL_SPIKES] = {'^', "spikes", 0, 0},
    [CELL_SAW] = {'W', "saw", 0, 0},
    [CELL_SPRING] = {'S', "spring", 0, 0},
    [CELL_COIN] = {'o', "coin", 0, 0},
    [CELL_CHECKPOINT] = {'C', "checkpoint", 0, 0},
    [CELL_GOAL] = {'G', "goal", 0, 0},
    [CELL_START] = {'P', "start", 0, 0},
};

// Hazards are smaller than they look, so a near miss is a miss. A checkpoint is as tall as its
// lamp.
static const Thing cell_things[CELL_KINDS] = {
    [CELL_ICE] = {THING_ICE, true, {{0, 0}, {1, 1}}, 0},
    [CELL_CONVEYOR_LEFT] = {THING_CONVEYOR, true, {{0, 0}, {1, 1}}, -1},
    [CELL_CONVEYOR_RIGHT] = {THING_CONVEYOR, true, {{0, 0}, {1, 1}}, 1},
    [CELL_LADDER] = {THING_LADDER, true, {{0, 0}, {1, 1}}, 0},
    [CELL_SPIKES] = {THING_SPIKES, true, {{0.15, 0.15}, {0.85, 0.85}}, 0},
    [CELL_SAW] = {THING_SAW, true, {{0.1, 0.1}, {0.9, 0.9}}, 0},
    [CELL_SPRING] = {THING_SPRING, true, {{0.1, 0}, {0.9, 0.5}}, 1},
    [CELL_COIN] = {THING_COIN, true, {{0.1, 0.1}, {0.9, 0.9}}, 0},
    [CELL_CHECKPOINT] = {THING_CHECKPOINT, true, {{0, 0}, {1, 1.9}}, 0},
    [CELL_GOAL] = {THING_GOAL, true, {{0, 0}, {1, 1}}, 0},
};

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

// Flattens the box against the side that the spikes grow from.
static Box spike_box(Box box, Vec direction) {
    const double length = 0.45;
    if (direction.y != 0) {
        box.min.y = direction.y > 0 ? 0 : 1 - length;
        box.max.y = box.min.y + length;
    } else {
        box.min.x = direction.x > 0 ? 0 : 1 - length;
        box.max.x = box.min.x + length;
    }
    return box;
}

void cells_add_things(Level *level) {
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            const Thing *prototype = &cell_things[level_cell(level, x, y)];
            if (!prototype->from_cell) {
                continue;
            }
            Thing thing = *prototype;
            if (thing.kind == THING_SPIKES) {
                thing.box = spike_box(thing.box, cells_spike_direction(level, x, y));
            }
            thing.box = box_move(thing.box, vec(x, y));
            thing.value *=
                thing.kind == THING_SPRING ? level->spring_height : level->conveyor_speed;
            g_array_append_val(level->things, thing);
        }
    }
}
