#include "sim/feel_changes.h"

const char *const feel_gate_names[FEEL_GATE_COUNT + 1] = {"normal",   "heavy",    "slippery",
                                                          "bouncing", "tumbling", NULL};

// The body's size is left out, since a hero who is too big to move could not set it back. A key's
// number is part of a level's hash, so add new ones at the end.
const char *const feel_slider_keys[FEEL_SLIDER_KEYS + 1] = {
    "jump.height",        "jump.time_to_apex",   "jump.fall_gravity",
    "jump.air_jumps",     "jump.max_fall_speed", "run.max_speed",
    "run.acceleration",   "run.deceleration",    "run.turn_speed",
    "air.acceleration",   "air.deceleration",    "air.turn_speed",
    "assist.coyote_time", "wall.jump_speed",     "dash.time",
    "dash.count",         "bounce.wall",         "bounce.floor",
    "body.mass",          "push.strength",       NULL};

// The new value is `times` the old one, plus `plus`.
typedef struct GateRule {
    FeelGate gate;
    int row;
    double times, plus;
} GateRule;

#define SCALE(gate, field, factor)                                                                 \
    { FEEL_GATE_##gate, TUNABLE_##field, factor, 0 }
#define SET(gate, field, value)                                                                    \
    { FEEL_GATE_##gate, TUNABLE_##field, 0, value }

static const GateRule gate_rules[] = {
    SCALE(HEAVY, body_mass, 6),
    SCALE(HEAVY, push_strength, 5),
    SCALE(HEAVY, grab_strength, 5),
    SCALE(HEAVY, run_max_speed, 0.75),
    SCALE(HEAVY, run_friction, 0.75),
    SCALE(HEAVY, run_acceleration, 0.45),
    SCALE(HEAVY, air_acceleration, 0.6),
    SCALE(HEAVY, jump_height, 0.5),
    SCALE(HEAVY, jump_air_jump_height, 0.5),
    SCALE(HEAVY, jump_min_height, 0.5),
    SCALE(HEAVY, jump_run_height, 0.5),
    SCALE(HEAVY, sprint_jump_height, 0.5),
    SCALE(HEAVY, wall_jump_height, 0.4),
    SCALE(HEAVY, jump_time_to_apex, 0.7),
    SCALE(HEAVY, jump_hold_time, 0.7),
    SCALE(HEAVY, jump_fall_gravity, 1.5),
    SCALE(HEAVY, jump_max_fall_speed, 1.4),
    SCALE(HEAVY, fast_fall_speed, 1.4),
    SCALE(HEAVY, wall_slide_speed, 3),
    SCALE(HEAVY, dash_speed, 0.65),
    SET(HEAVY, swim_float_speed, -5),
    SCALE(HEAVY, juice_shake, 2.5),
    SCALE(HEAVY, juice_land_dust, 2.5),
    SCALE(HEAVY, juice_squash, 0.4),
    SCALE(HEAVY, juice_stretch, 0.2),

    SCALE(SLIPPERY, run_max_speed, 1.6),
    SCALE(SLIPPERY, run_friction, 1.6),
    SET(SLIPPERY, run_instant, 0),
    SET(SLIPPERY, run_start_speed, 0),
    SET(SLIPPERY, run_acceleration, 16),
    SET(SLIPPERY, run_deceleration, 2),
    SET(SLIPPERY, run_turn_speed, 22),
    SET(SLIPPERY, run_overspeed_rate, 2),
    SET(SLIPPERY, air_acceleration, 10),
    SET(SLIPPERY, air_deceleration, 1),
    SET(SLIPPERY, air_turn_speed, 18),
    SET(SLIPPERY, slope_pull, 14),
    SET(SLIPPERY, slope_snap, 0),
    SET(SLIPPERY, ground_ice_grip, 1),
    SCALE(SLIPPERY, wall_slide_speed, 3),
    SET(SLIPPERY, juice_lean, 10),

    SET(BOUNCING, bounce_floor, 0.75),
    SET(BOUNCING, bounce_wall, 0.9),
    SET(BOUNCING, bounce_ceiling, 0.7),
    SET(BOUNCING, bounce_min_speed, 7),
    SET(BOUNCING, bounce_boost, 10),
    SET(BOUNCING, jump_max_fall_speed, 32),
    SET(BOUNCING, stun_time, 0),
    SET(BOUNCING, tumble_speed, 0),
    SET(BOUNCING, tumble_land_speed, 0),
    SET(BOUNCING, camera_ignore_jumps, 0),
    SET(BOUNCING, camera_dead_zone_y, 3),
    SET(BOUNCING, camera_offset_y, 2),
    SET(BOUNCING, juice_stretch, 0.55),
    SET(BOUNCING, juice_squash, 0.7),

    SET(TUMBLING, tumble_always, 1),
    SET(TUMBLING, tumble_hop, 1.5),
    SET(TUMBLING, tumble_steer, 42),
    SET(TUMBLING, tumble_bounce, 0.35),
    SET(TUMBLING, bounce_min_speed, 9),
    SET(TUMBLING, stun_time, 0),
    SET(TUMBLING, knockback_recoil, 0),
    SCALE(TUMBLING, run_max_speed, 1.35),
    SCALE(TUMBLING, run_friction, 1.35),
    SCALE(TUMBLING, body_mass, 2),
};

Feel feel_changes_apply(const FeelChanges *changes, const Feel *played) {
    Feel feel = *played;
    for (int key = 0; changes->sliders >> key; key++) {
        if (changes->sliders >> key & 1) {
            tunable_set(tunable_find(feel_slider_keys[key]), &feel,
                        (double)changes->values[key] / FEEL_SLIDER_SCALE);
        }
    }
    for (size_t i = 0; changes->gate && i < sizeof gate_rules / sizeof *gate_rules; i++) {
        const GateRule *rule = &gate_rules[i];
        const Tunable *row = &tunables[rule->row];
        if (rule->gate == changes->gate) {
            tunable_set(row, &feel, tunable_get(row, &feel) * rule->times + rule->plus);
        }
    }
    // A ball can use none of the moves.
    bool is_ball = changes->gate == FEEL_GATE_TUMBLING;
    for (int move = 0; move < FEEL_MOVE_COUNT; move++) {
        if (is_ball || changes->withheld >> move & 1) {
            feel_remove_move(&feel, (FeelMove)move);
        }
    }
    return feel;
}

FeelChanges feel_changes_carry_over(const FeelChanges *changes, const FeelChanges *old_start,
                                    const FeelChanges *new_start) {
    FeelChanges result = *new_start;
    result.withheld &= (uint16_t)(changes->withheld | ~old_start->withheld);
    result.collected = changes->collected & new_start->withheld;
    if (new_start->has_gates) {
        result.gate = changes->gate;
        result.spawn_gate = changes->spawn_gate;
    }
    // A slider whose start was edited goes to it.
    for (int key = 0; key < FEEL_SLIDER_KEYS; key++) {
        if ((old_start->sliders & new_start->sliders) >> key & 1 &&
            old_start->values[key] == new_start->values[key]) {
            result.values[key] = changes->values[key];
        }
    }
    return result;
}
