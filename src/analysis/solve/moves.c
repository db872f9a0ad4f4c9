#include "analysis/solve/moves.h"

#include "sim/solver_hint.h"

enum { ANY_JUMP = CONTROL_JUMP | CONTROL_AIR_JUMP | CONTROL_WALL_JUMP };

typedef struct MoveList {
    Move *moves;
    int count;
    uint8_t always; // keys
} MoveList;

// Adds the move with each of the three sideways inputs.
static void add_directions(MoveList *list, Move move) {
    static const uint8_t directions[] = {ROUTE_RIGHT, ROUTE_LEFT, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(directions); i++) {
        list->moves[list->count] = move;
        list->moves[list->count++].keys |= directions[i] | list->always;
    }
}

static bool is_near_ladder(const Sim *sim, GArray *found) {
    const SimState *state = sim_state(sim);
    const Level *level = sim_level(sim);
    level_find_entities(level, box_grow(box_standing(state->position, state->size), 0.6), found);
    for (guint i = 0; i < found->len; i++) {
        const EntityKind *kind = entity_kind(level_entity(level, g_array_index(found, guint, i)));
        if (kind->aid == AID_CLIMB ||
            (kind->grip == GRIP_HANG && !sim_effective_feel(sim)->grab_rope)) {
            return true;
        }
    }
    return false;
}

// Eight lengths up to a full charge, or else the eight that lie between those.
static void add_charged_jumps(MoveList *list, const Feel *feel, bool rare) {
    enum { LENGTHS = 8 };
    int full = MAX(control_ticks(feel, feel->jump_charge_time), 1), last = 0;
    for (int i = LENGTHS; i > 0; i--) {
        int ticks = MAX(full * (2 * i - rare) / (2 * LENGTHS), 1);
        if (ticks != last) {
            add_directions(list,
                           (Move){.expected_events = ANY_JUMP, .charge_ticks = (uint16_t)ticks});
        }
        last = ticks;
    }
}

static void add_jumps(MoveList *list, const Feel *feel, const SimState *state, bool rare) {
    const ControlState *control = &state->control;
    bool held = control->held.jump;
    bool lifts = control->arc.from_jump && (control->velocity.y > 0 || feel->jump_apex_gravity < 1);
    if (feel->bounce_boost > 0 ? held || !state->grounded : held && !state->grounded && lifts) {
        add_directions(list, (Move){.keys = ROUTE_JUMP});
    }
    if (state->tumbling) {
        add_directions(list, (Move){ROUTE_JUMP, held, CONTROL_RECOVER | CONTROL_JUMP, 0});
    } else if (feel->jump_charge_time > 0 && (state->grounded || control->coyote_ticks > 0)) {
        add_charged_jumps(list, feel, rare);
    } else if (state->grounded || control->coyote_ticks > 0 || feel->wall_jump_height > 0 ||
               route_support(state) == SUPPORT_LADDER ||
               control->air_jumps_used < feel->jump_air_jumps) {
        add_directions(list, (Move){ROUTE_JUMP, held, ANY_JUMP, 0});
    }
    if (state->grounded && state->ground.one_way) {
        add_directions(list, (Move){.keys = ROUTE_DOWN | ROUTE_JUMP, .release_first = held});
    }
}

static void add_dashes(MoveList *list, const Feel *feel, const SimState *state) {
    if (feel->dash_speed == 0 || feel->tumble_always || state->control.held.dash ||
        (!state->grounded && state->control.dashes_used >= feel->dash_count)) {
        return;
    }
    add_directions(list, (Move){.keys = ROUTE_DASH, .expected_events = CONTROL_DASH});
    list->count--; // with no aim it goes left or right anyway
    if (!feel->dash_level_only) {
        add_directions(list,
                       (Move){.keys = ROUTE_DASH | ROUTE_UP, .expected_events = CONTROL_DASH});
    }
    if (!feel->dash_level_only && !state->grounded) {
        add_directions(list,
                       (Move){.keys = ROUTE_DASH | ROUTE_DOWN, .expected_events = CONTROL_DASH});
    }
}

static bool is_near_grip(const Sim *sim, EntityGrip grip, double distance) {
    const Level *level = sim_level(sim);
    Box reach = box_grow(box_standing(sim_state(sim)->position, sim_state(sim)->size), distance);
    for (guint i = 0; i < level->bodies->len; i++) {
        if (box_overlaps(reach, box_around(sim_body(sim, i)->centre, level_body(level, i)->size)) &&
            entity_kind(level_body_entity(level, i))->grip == grip) {
            return true;
        }
    }
    return false;
}

// Whether there is ground beside the hero that ends not far above their head.
static bool is_near_ledge(const Sim *sim) {
    const SimState *state = sim_state(sim);
    for (int side = -1; side <= 1; side += 2) {
        Vec beside = vec_add(state->position, vec(side * (state->size.x / 2 + 0.9), 0));
        if (level_is_solid_at(sim_level(sim), vec_add(beside, vec(0, state->size.y - 0.5))) !=
                level_is_solid_at(sim_level(sim), vec_add(beside, vec(0, state->size.y + 0.5))) ||
            level_is_solid_at(sim_level(sim), vec_sub(beside, vec(0, 0.5))) >
                level_is_solid_at(sim_level(sim), vec_add(beside, vec(0, state->size.y)))) {
            return true;
        }
    }
    return false;
}

static bool may_take_hold(const Sim *sim, bool rare) {
    const Feel *feel = sim_effective_feel(sim);
    const SimState *state = sim_state(sim);
    if (state->grounded) {
        return feel->grab_strength > 0 && is_near_grip(sim, GRIP_LIFT, 0.5);
    }
    // A platform or a crate may be a ledge too.
    return (feel->grab_rope && is_near_grip(sim, GRIP_HANG, 2)) ||
           (feel->grab_ledge_reach > 0 && state->velocity.y < 5 && (rare || is_near_ledge(sim)));
}

// The other moves keep hold of a load, and let go of a rope or a ledge.
static void add_grabs(MoveList *list, const Sim *sim, bool rare) {
    const ControlState *control = &sim_state(sim)->control;
    if (control->carrying) {
        static const uint8_t aims[] = {0, ROUTE_UP, ROUTE_DOWN};
        for (size_t i = 0; i < G_N_ELEMENTS(aims); i++) {
            list->moves[list->count++] = (Move){.keys = aims[i]};
        }
    } else if (control->rope != 0) {
        add_directions(list, (Move){.keys = ROUTE_GRAB});
        add_directions(list, (Move){.keys = ROUTE_GRAB | ROUTE_UP});
        list->moves[list->count++] = (Move){.keys = ROUTE_GRAB | ROUTE_DOWN};
        add_directions(list, (Move){ROUTE_GRAB | ROUTE_JUMP, control->held.jump, ANY_JUMP, 0});
    } else if (control->pose == CONTROL_LEDGE || may_take_hold(sim, rare)) {
        bool is_rising = control->held.jump && control->velocity.y > 0;
        add_directions(list, (Move){.keys = is_rising ? ROUTE_GRAB | ROUTE_JUMP : ROUTE_GRAB});
    }
}

static void add_slider_presses(MoveList *list, const Sim *sim, GArray *found) {
    const SimState *state = sim_state(sim);
    level_find_entities(sim_level(sim), box_standing(state->position, state->size), found);
    for (guint i = 0; i < found->len; i++) {
        if (sim_solver_hint(sim, g_array_index(found, guint, i)).takes_up_and_down) {
            list->moves[list->count++] = (Move){.keys = ROUTE_UP | list->always};
            list->moves[list->count++] = (Move){.keys = ROUTE_DOWN | list->always};
            return;
        }
    }
}

int moves_list(const Sim *sim, bool rare, GArray *scratch, Move moves[MOVES_MAX]) {
    const Feel *feel = sim_effective_feel(sim);
    const SimState *state = sim_state(sim);
    MoveList list = {moves, 0, feel->sprint_speed > 1 ? ROUTE_RUN : 0};
    list.always |= state->control.carrying ? ROUTE_GRAB : 0;
    add_directions(&list, (Move){0});
    add_jumps(&list, feel, state, rare);
    add_grabs(&list, sim, rare);
    add_dashes(&list, feel, state);
    if (state->feel_changes.sliders) {
        add_slider_presses(&list, sim, scratch);
    }

    bool climbs = state->control.pose == CONTROL_SWIM ||
                  (feel->ladder_speed > 0 && is_near_ladder(sim, scratch));
    bool falls_fast = feel->fast_fall_speed > 0 || feel->fast_fall_gravity != 1;
    if (climbs) {
        add_directions(&list, (Move){.keys = ROUTE_UP});
    }
    // A fast fall is rarely started, but once started it can always be continued.
    // Down also stops a bounce off the floor.
    bool dives = (falls_fast || feel->bounce_floor > 0) && (rare || state->control.held.down);
    if (climbs || (state->grounded ? feel->crouch_height < 1 : dives)) {
        add_directions(&list, (Move){.keys = ROUTE_DOWN});
    }
    if (rare && list.always & ROUTE_RUN) {
        list.always &= (uint8_t)~ROUTE_RUN;
        add_directions(&list, (Move){0});
    }
    return list.count;
}

bool moves_has_air_move(const Feel *feel, const SimState *state) {
    return state->control.air_jumps_used < feel->jump_air_jumps ||
           (feel->dash_speed > 0 && state->control.dashes_used < feel->dash_count);
}
