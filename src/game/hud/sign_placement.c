#include "game/hud/sign_placement.h"

#include <math.h>

#include "level/cells.h"
#include "sim/hazards.h"

// The room that is left round hazards and the hero. A new place needs more than the last one does,
// so that the text does not flicker between two.
static const double margin_to_stay = 0.25, margin_to_move = 0.75;
// How far above a floor the hero usually is, and how much of a bottomless pit is kept in view.
static const double play_height = 4, pit_height = 3;

enum { COLUMNS_EACH_SIDE = 6, ROWS_BELOW = 4, ROWS_ABOVE = 14 };
static const double column_width = 2.5;

// Of Box: all that must stay in view. What follows a path counts along the whole of it.
static GArray *find_obstacles(const Sim *sim, Box area) {
    const Level *level = sim_level(sim);
    const SimState *hero = sim_state(sim);
    GArray *boxes = g_array_new(false, false, sizeof(Box));
    g_autoptr(GArray) hazards = hazards_find(sim, box_grow(area, margin_to_move));
    for (guint i = 0; i < hazards->len; i++) {
        const Hazard *hazard = &g_array_index(hazards, Hazard, i);
        const Entity *entity = level_entity(level, hazard->entity);
        Box box = entity_kind(entity)->build ? hazard->box : box_union(hazard->box, entity->box);
        g_array_append_val(boxes, box);
    }
    for (int x = (int)fmax(area.min.x, 0); !level->art && x < fmin(area.max.x, level->width); x++) {
        if (!cell_is_solid(level_cell(level, x, 0))) {
            g_array_append_val(boxes, ((Box){{x, -1}, {x + 1, pit_height}}));
        }
    }
    g_array_append_val(boxes,
                       ((Box){{hero->position.x - hero->size.x, hero->position.y + margin_to_stay},
                              vec_add(hero->position, vec(hero->size.x, hero->size.y + 0.5))}));
    return boxes;
}

static bool is_clear(const GArray *obstacles, Box box, double margin) {
    for (guint i = 0; i < obstacles->len; i++) {
        if (box_overlaps(box_grow(box, margin), g_array_index(obstacles, Box, i))) {
            return false;
        }
    }
    return true;
}

static bool is_floor(const Level *level, int x, int y) {
    Cell cell = level_cell(level, x, y);
    return cell_is_solid(cell) || cell == CELL_ONE_WAY;
}

// Buried ground and open sky can be covered. Ledges, things, and the air in which the hero jumps
// should not be.
static double cell_cost(const Level *level, int x, int y) {
    if (cell_is_block(level_cell(level, x, y))) {
        return cell_is_solid(level_cell(level, x, y + 1)) ? 0 : 0.25;
    }
    if (level_cell(level, x, y) != CELL_EMPTY) {
        return 4;
    }
    for (int below = 1; below <= play_height; below++) {
        if (is_floor(level, x, y - below)) {
            return 1.5;
        }
    }
    return 0.1;
}

static double cost_of(const Level *level, const Sign *sign, Box box) {
    Vec offset = vec_sub(box_centre(box), sign->at);
    double cost = 2 * fabs(offset.x) + fabs(offset.y);
    // A map's ground may be off the grid, so the air over the sign is kept clear as well.
    if (box_overlaps(box, box_standing(sign->at, vec(12, play_height)))) {
        cost += 30;
    }
    for (int y = (int)floor(box.min.y); y < box.max.y; y++) {
        for (int x = (int)floor(box.min.x); x < box.max.x; x++) {
            cost += cell_cost(level, x, y);
        }
    }
    return cost;
}

static Box keep_inside(Vec centre, Vec size, Box area) {
    Vec half = vec_scale(size, 0.5);
    return box_around(vec(fmax(fmin(centre.x, area.max.x - half.x), area.min.x + half.x),
                          fmin(fmax(centre.y, area.min.y + half.y), area.max.y - half.y)),
                      size);
}

bool sign_placement_find(SignPlacement *placement, const Sim *sim, const Sign *sign, Vec size,
                         Box area, Box *box) {
    g_autoptr(GArray) obstacles = find_obstacles(sim, area);
    *box = keep_inside(vec_add(sign->at, placement->offset), size, area);
    if (placement->sign == sign && is_clear(obstacles, *box, margin_to_stay)) {
        return true;
    }
    double least = INFINITY;
    for (int row = -ROWS_BELOW; row <= ROWS_ABOVE; row++) {
        double y = row < 0 ? row + 0.4 - size.y / 2 : row + 1.5 + size.y / 2;
        for (int column = -COLUMNS_EACH_SIDE; column <= COLUMNS_EACH_SIDE; column++) {
            Vec offset = {column * column_width, y};
            Box candidate = keep_inside(vec_add(sign->at, offset), size, area);
            double cost = is_clear(obstacles, candidate, margin_to_move)
                              ? cost_of(sim_level(sim), sign, candidate)
                              : INFINITY;
            if (cost < least) {
                least = cost;
                *box = candidate;
                *placement = (SignPlacement){sign, offset};
            }
        }
    }
    return least < INFINITY;
}
