#include "sim/hero_room.h"

#include "sim/hero_ground.h"
#include "sim/sim_internal.h"

static const double pixel = 1.0 / 16;
// Box2D leaves the hero up to this far inside a wall, or inside a body that they stand on.
static const double wall_depth = 0.012, body_depth = 0.04;
// A move that falls short by no more than this is an exact fit.
static const double exact_fit = 0.001;

static bool meets_no_surface(Sim *sim, Box box, bool bodies_too) {
    nearby_cover(sim, box);
    NEARBY_FOR_EACH(shape, sim) {
        Vec normal;
        if (!shape->one_way && (bodies_too || !shape_is_dynamic(shape)) &&
            shape_gap(shape, box, &normal) < -(shape_is_dynamic(shape) ? body_depth : wall_depth)) {
            return false;
        }
    }
    return true;
}

static bool is_clear_of(Sim *sim, Box box, bool bodies_too) {
    return meets_no_surface(sim, box, bodies_too) &&
           !level_is_solid_at(sim->level, box_centre(box));
}

bool hero_room_fits_in_place(Sim *sim) {
    return meets_no_surface(sim, hero_box(sim), true);
}

bool hero_room_is_clear(Sim *sim, Box box) {
    return is_clear_of(sim, box, true);
}

// A small box in the lower body, which tells which side of a wall or ceiling the hero is on.
static Box core_of(const Sim *sim) {
    Vec core = vec_add(sim->state.position, vec(0, fmin(sim->state.size.y / 2, 0.45)));
    return box_grow((Box){core, core}, 0.04);
}

static bool crosses_ground(Sim *sim, Vec shift) {
    Box core = core_of(sim);
    nearby_cover(sim, box_union(core, box_move(core, shift)));
    NEARBY_FOR_EACH(shape, sim) {
        ShapeHit hit;
        if (shape_id_type(shape->id) == SHAPE_EDGE && !shape->one_way &&
            shape_cast(shape, core, shift, &hit)) {
            return true;
        }
    }
    return false;
}

// It tries up, ahead, behind, down and the diagonals.
bool hero_room_find(Sim *sim, double reach) {
    static const Vec directions[] = {{0, 1}, {1, 0},  {-1, 0}, {0, -1},
                                     {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    SimState *state = &sim->state;
    bool buried = level_is_solid_at(sim->level, box_centre(core_of(sim)));
    for (int step = 1; (step - 1) * pixel < reach; step++) {
        for (size_t i = 0; i < G_N_ELEMENTS(directions); i++) {
            Vec shift = vec_scale(directions[i], fmin(step * pixel, reach));
            shift.x *= state->control.facing_left ? -1 : 1;
            if (hero_room_is_clear(sim, box_move(hero_box(sim), shift)) &&
                (buried || !crosses_ground(sim, shift))) {
                state->position = vec_add(state->position, shift);
                return true;
            }
        }
    }
    return false;
}

Vec hero_room_standing_size(const Sim *sim) {
    return vec(fmin(sim->feel.body_width, sim->level->width), sim->feel.body_height);
}

// The top of a level is open, so going up finds room in the end.
static void rise_until_clear(Sim *sim) {
    do {
        sim->state.position.y = floor(sim->state.position.y) + 1;
    } while (sim->state.position.y < LEVEL_SKY_HEIGHT && !hero_room_is_clear(sim, hero_box(sim)));
}

void hero_room_fit(Sim *sim) {
    SimState *state = &sim->state;
    state->size = state->standing_size = hero_room_standing_size(sim);
    state->control.crouched_height = 0;
    state->tumbling = state->control.tumbling = false;
    state->angle = state->spin = 0;
    double half = state->size.x / 2;
    state->position.x = CLAMP(state->position.x, half, sim->level->width - half);
    Vec low = {state->size.x, control_crouched_height(&sim->feel)};
    if (low.y < state->size.y && !hero_room_is_clear(sim, hero_box(sim)) &&
        hero_room_is_clear(sim, box_standing(state->position, low))) {
        state->control.crouched_height = state->size.y = low.y;
    }
    state->stuck = !hero_room_is_clear(sim, hero_box(sim)) &&
                   !hero_room_find(sim, fmax(state->size.x, state->size.y));
    if (state->stuck && is_clear_of(sim, hero_box(sim), false)) {
        state->stuck = false; // only bodies are in the way, and Box2D will push them aside
    } else if (state->stuck && !is_clear_of(sim, core_of(sim), false)) {
        state->stuck = false;
        rise_until_clear(sim);
    }
    hero_remove(sim);
    nearby_cover(sim, box_grow(hero_box(sim), 1));
    hero_ground_sense(sim, NULL);
}

double hero_room_cast(const void *world, Vec from, Vec move, double height) {
    Sim *sim = *(Sim *const *)world;
    Box box = box_standing(vec_add(sim->state.position, from),
                           vec(sim->state.size.x, fmax(height, 3 * SHAPE_CAST_MARGIN)));
    nearby_cover(sim, box_union(box, box_move(box, move)));
    double first = 1, length = fabs(move.x) + fabs(move.y);
    NEARBY_FOR_EACH(shape, sim) {
        ShapeHit hit;
        if (shape_cast(shape, box, move, &hit) && (1 - hit.fraction) * length > exact_fit &&
            (!shape->one_way || (hit.normal.y > 0 && hit.fraction * length > -exact_fit)) &&
            -vec_dot(move, hit.normal) * (1 - fmax(hit.fraction, 0)) > exact_fit / 10) {
            first = fmin(first, fmax(hit.fraction, 0));
        }
    }
    return first;
}
