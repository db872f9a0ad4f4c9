#include "analysis/solve/moves.h"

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
        if (entity_kind(level_entity(level, g_array_index(found, guint, i)))->aid == AID_CLIMB) {
            return true;
        }
    }
    return false;
}

static void add_jumps(MoveList *list, const Feel *feel, const SimState *state) {
    const ControlState *control = &state->control;
    bool held = control->held.jump;
    if (held && !state->grounded && control->arc.from_jump &&
        (control->velocity.y > 0 || feel->jump_apex_gravity < 1)) {
        add_directions(list, (Move){.keys = ROUTE_JUMP});
    }
    if (state->grounded || control->coyote_ticks > 0 || feel->wall_jump_height > 0 ||
        control->air_jumps_used < feel->jump_air_jumps) {
        add_directions(list, (Move){ROUTE_JUMP, held, ANY_JUMP});
    }
    if (state->grounded && state->ground.one_way) {
        add_directions(list, (Move){.keys = ROUTE_DOWN | ROUTE_JUMP, .release_first = held});
    }
}

static void add_dashes(MoveList *list, const Feel *feel, const SimState *state) {
    if (feel->dash_speed == 0 || state->control.held.dash ||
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

int moves_list(const Sim *sim, bool rare, GArray *scratch, Move moves[MOVES_MAX]) {
    const Feel *feel = sim_feel(sim);
    const SimState *state = sim_state(sim);
    MoveList list = {moves, 0, feel->sprint_speed > 1 ? ROUTE_RUN : 0};
    add_directions(&list, (Move){0});
    add_jumps(&list, feel, state);
    add_dashes(&list, feel, state);

    bool ladder = feel->ladder_speed > 0 && is_near_ladder(sim, scratch);
    bool falls_fast = feel->fast_fall_speed > 0 || feel->fast_fall_gravity != 1;
    if (ladder) {
        add_directions(&list, (Move){.keys = ROUTE_UP});
    }
    // A fast fall is rarely started, but once started it can always be continued.
    bool dives = falls_fast && (rare || state->control.held.down);
    if (ladder || (state->grounded ? feel->crouch_height < 1 : dives)) {
        add_directions(&list, (Move){.keys = ROUTE_DOWN});
    }
    if (rare && list.always) {
        list.always = 0;
        add_directions(&list, (Move){0});
    }
    return list.count;
}

bool moves_has_air_move(const Feel *feel, const SimState *state) {
    return state->control.air_jumps_used < feel->jump_air_jumps ||
           (feel->dash_speed > 0 && state->control.dashes_used < feel->dash_count);
}
