#include "editor/body_run.h"

BodyRun *body_run_create(const Document *document, const Feel *feel, GError **error) {
    Level *level = document_build_level(document, document->level->path, error);
    if (!level) {
        return NULL;
    }
    BodyRun *run = g_new(BodyRun, 1);
    *run =
        (BodyRun){.level = level, .sim = sim_create(level, feel), .revision = document->revision};
    return run;
}

void body_run_destroy(BodyRun *run) {
    sim_destroy(run->sim);
    level_destroy(run->level);
    g_free(run);
}

// Only what is near the hero is simulated. A dead hero touches nothing, so one that never respawns
// is kept in the middle of the view.
static void park_hero(Sim *sim, Vec at) {
    SimState state = *sim_state(sim);
    if (state.phase != SIM_DEAD || !vec_equal(state.position, at)) {
        state.phase = SIM_DEAD;
        state.respawn_time = INFINITY;
        state.position = at;
        state.grounded = false;
        sim_restore(sim, &state, NULL);
    }
}

void body_run_advance(BodyRun *run, View *view, double seconds, ViewFrame *frame) {
    double rate = sim_feel(run->sim)->time_tick_rate;
    park_hero(run->sim, frame->free_camera->centre);
    frame->elapsed = timestep_advance(&run->timestep, seconds, 1);
    while (timestep_take_tick(&run->timestep, rate)) {
        sim_tick(run->sim, (ControlIntent){0});
        view_tick(view, run->sim);
    }
    view_take_feedback(view);
    frame->fraction = timestep_fraction(&run->timestep, rate);
}
