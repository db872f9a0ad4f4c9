#include "lab/arc.h"

struct Arc {
    Sim *sim;
    GArray *points; // of Vec
};

Arc *arc_create(const Level *level) {
    Feel feel = feel_default();
    Arc *arc = g_new(Arc, 1);
    *arc = (Arc){sim_create(level, &feel), g_array_new(false, false, sizeof(Vec))};
    return arc;
}

void arc_destroy(Arc *arc) {
    if (arc) {
        sim_destroy(arc->sim);
        g_array_unref(arc->points);
        g_free(arc);
    }
}

static ArcPath fly(Arc *arc, SimState start, ControlIntent intent, bool press, ArcJump jump) {
    start.control.held.jump &= !press;
    sim_restore(arc->sim, &start);
    const SimState *state = sim_state(arc->sim);
    g_array_append_val(g_array_set_size(arc->points, 0), start.position);
    bool held = jump == ARC_FULL && (press || intent.jump);
    int ticks = control_ticks(sim_feel(arc->sim), ARC_MOST_SECONDS);
    ArcEnd end = ARC_OPEN;
    for (int tick = 0; tick < ticks && end == ARC_OPEN && state->phase == SIM_PLAYING; tick++) {
        intent.jump = held || (press && tick == 0);
        unsigned events = sim_tick(arc->sim, intent);
        g_array_append_val(arc->points, state->position);
        end = events & SIM_DIE ? ARC_DIES : state->grounded ? ARC_LANDS : ARC_OPEN;
    }
    return (ArcPath){&g_array_index(arc->points, Vec, 0), (int)arc->points->len, end};
}

ArcPath arc_predict(Arc *arc, const Feel *feel, const SimState *from, ControlIntent held,
                    ArcJump jump) {
    sim_set_feel(arc->sim, feel);
    return fly(arc, *from, held, from->grounded, jump);
}

ArcPath arc_predict_at(Arc *arc, const Feel *feel, Vec feet, double direction, ArcJump jump) {
    sim_set_feel(arc->sim, feel);
    sim_restart(arc->sim);
    sim_place(arc->sim, feet);
    SimState start = *sim_state(arc->sim);
    start.velocity = vec(direction * control_top_speed(feel), 0);
    start.control.velocity = start.control.written = start.velocity;
    start.control.coyote_ticks = 1;
    return fly(arc, start, (ControlIntent){.x = direction}, true, jump);
}
