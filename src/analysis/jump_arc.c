#include "analysis/jump_arc.h"

#include "sim/hold_far_bodies.h"

// Two arcs are predicted on every frame, and a whole heap of crates would take too long.
enum { MAX_MOVING_BODIES = 12 };

struct JumpArcPredictor {
    Sim *sim;
    GArray *points; // of Vec
};

JumpArcPredictor *jump_arc_create(const Level *level) {
    Feel feel = feel_default();
    JumpArcPredictor *predictor = g_new(JumpArcPredictor, 1);
    *predictor =
        (JumpArcPredictor){sim_create(level, &feel), g_array_new(false, false, sizeof(Vec))};
    return predictor;
}

void jump_arc_destroy(JumpArcPredictor *predictor) {
    if (predictor) {
        sim_destroy(predictor->sim);
        g_array_unref(predictor->points);
        g_free(predictor);
    }
}

static JumpArc simulate_jump(JumpArcPredictor *predictor, SimState start, SimSnapshot *snapshot,
                             ControlIntent intent, bool press, JumpArcKind jump) {
    start.control.held.jump &= !press;
    // A charged jump is shown from its release.
    const Feel *feel = sim_feel(predictor->sim);
    if (press && feel->jump_charge_time > 0) {
        int ticks = MAX(control_ticks(feel, feel->jump_charge_time), 1);
        start.control.charge = jump == JUMP_ARC_FULL ? 1 : fmax(start.control.charge, 1.0 / ticks);
        press = intent.jump = false;
    }
    sim_restore(predictor->sim, &start, snapshot);
    sim_hold_far_bodies(predictor->sim, MAX_MOVING_BODIES);
    const SimState *state = sim_state(predictor->sim);
    g_array_append_val(g_array_set_size(predictor->points, 0), start.position);
    bool held = jump == JUMP_ARC_FULL && (press || intent.jump);
    int ticks = control_ticks(feel, JUMP_ARC_MAX_SECONDS);
    JumpArcEnd end = JUMP_ARC_AIRBORNE;
    for (int tick = 0; tick < ticks && end == JUMP_ARC_AIRBORNE && state->phase == SIM_PLAYING;
         tick++) {
        intent.jump = held || (press && tick == 0);
        unsigned events = sim_tick(predictor->sim, intent);
        g_array_append_val(predictor->points, state->position);
        end = events & SIM_DIE  ? JUMP_ARC_DIES
              : state->grounded ? JUMP_ARC_LANDS
                                : JUMP_ARC_AIRBORNE;
    }
    return (JumpArc){&g_array_index(predictor->points, Vec, 0), (int)predictor->points->len, end};
}

JumpArc jump_arc_predict(JumpArcPredictor *predictor, const Sim *hero, ControlIntent held,
                         JumpArcKind jump) {
    const SimState *from = sim_state(hero);
    g_autoptr(SimSnapshot) snapshot = sim_snapshot(hero);
    sim_set_feel(predictor->sim, sim_feel(hero));
    return simulate_jump(predictor, *from, snapshot, held, from->grounded, jump);
}

JumpArc jump_arc_predict_at(JumpArcPredictor *predictor, const Feel *feel, Vec feet,
                            double direction, JumpArcKind jump) {
    sim_set_feel(predictor->sim, feel);
    sim_restart(predictor->sim);
    sim_place(predictor->sim, feet);
    SimState start = *sim_state(predictor->sim);
    start.velocity = vec(direction * control_top_speed(feel), 0);
    start.control.velocity = start.control.written = start.velocity;
    start.control.coyote_ticks = 1;
    return simulate_jump(predictor, start, NULL, (ControlIntent){.x = direction}, true, jump);
}
