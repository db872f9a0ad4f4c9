#include "analysis/measure_rig.h"

MeasureRig measure_rig_create(void) {
    Level *level = level_create("test ground", LEVEL_MAX_SIDE, 1, NULL);
    Vec floor[] = {{0, MEASURE_RIG_FLOOR_Y - 1},
                   {MEASURE_RIG_CLIFF_X, MEASURE_RIG_FLOOR_Y - 1},
                   {MEASURE_RIG_CLIFF_X, MEASURE_RIG_FLOOR_Y},
                   {0, MEASURE_RIG_FLOOR_Y}};
    level_add_shape(level, floor, G_N_ELEMENTS(floor), false);
    level->start = vec(MEASURE_RIG_CLIFF_X / 2, MEASURE_RIG_FLOOR_Y);
    level_finish(level);
    Feel feel = feel_default();
    Sim *sim = sim_create(level, &feel);
    return (MeasureRig){.level = level, .sim = sim, .state = sim_state(sim)};
}

void measure_rig_destroy(MeasureRig *rig) {
    sim_destroy(rig->sim);
    level_destroy(rig->level);
}

void measure_rig_set_feel(MeasureRig *rig, const Feel *feel, bool sprint) {
    sim_set_feel(rig->sim, feel);
    sim_restart(rig->sim);
    rig->sprint = sprint;
    rig->rest = *rig->state;
}

void measure_rig_start(MeasureRig *rig, const SimState *state, double x) {
    SimState moved = *state;
    moved.position.x = x;
    sim_restore(rig->sim, &moved);
}

void measure_rig_tick(MeasureRig *rig, ControlIntent intent) {
    intent.run = rig->sprint && intent.x != 0;
    sim_tick(rig->sim, intent);
}

int measure_rig_max_ticks(const MeasureRig *rig) {
    return control_ticks(sim_feel(rig->sim), 60);
}
