#include "lab/rig.h"

Rig rig_create(void) {
    Level *level = level_create("test ground", LEVEL_MOST_SIDE, 1, NULL);
    Vec floor[] = {
        {0, RIG_FLOOR - 1}, {RIG_CLIFF, RIG_FLOOR - 1}, {RIG_CLIFF, RIG_FLOOR}, {0, RIG_FLOOR}};
    level_add_shape(level, floor, G_N_ELEMENTS(floor), false);
    level->start = vec(RIG_CLIFF / 2, RIG_FLOOR);
    level_finish(level);
    Feel feel = feel_default();
    Sim *sim = sim_create(level, &feel);
    return (Rig){.level = level, .sim = sim, .state = sim_state(sim)};
}

void rig_destroy(Rig *rig) {
    sim_destroy(rig->sim);
    level_destroy(rig->level);
}

void rig_prepare(Rig *rig, const Feel *feel, bool sprint) {
    sim_set_feel(rig->sim, feel);
    sim_restart(rig->sim);
    rig->sprint = sprint;
    rig->rest = *rig->state;
}

void rig_start(Rig *rig, const SimState *state, double x) {
    SimState moved = *state;
    moved.position.x = x;
    sim_restore(rig->sim, &moved);
}

void rig_tick(Rig *rig, ControlIntent intent) {
    intent.run = rig->sprint && intent.x != 0;
    sim_tick(rig->sim, intent);
}

int rig_patience(const Rig *rig) {
    return control_ticks(sim_feel(rig->sim), 60);
}
