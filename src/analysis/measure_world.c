#include "analysis/measure_world.h"

MeasureWorld measure_world_create(void) {
    Level *level = level_create("measure", (int)(2 * MEASURE_WORLD_MIDDLE_X),
                                (int)(2 * MEASURE_WORLD_FLOOR_Y), NULL);
    Vec floor[] = {{0, MEASURE_WORLD_FLOOR_Y - 1},
                   {MEASURE_WORLD_CLIFF_X, MEASURE_WORLD_FLOOR_Y - 1},
                   {MEASURE_WORLD_CLIFF_X, MEASURE_WORLD_FLOOR_Y},
                   {0, MEASURE_WORLD_FLOOR_Y}};
    level_add_shape(level, floor, G_N_ELEMENTS(floor), false);
    level->start = vec(MEASURE_WORLD_MIDDLE_X, MEASURE_WORLD_FLOOR_Y);
    level_finish(level);
    Feel feel = feel_default();
    Sim *sim = sim_create(level, &feel);
    return (MeasureWorld){.level = level, .sim = sim, .state = sim_state(sim)};
}

void measure_world_destroy(MeasureWorld *world) {
    sim_destroy(world->sim);
    level_destroy(world->level);
}

void measure_world_set_feel(MeasureWorld *world, const Feel *feel, bool sprint) {
    sim_set_feel(world->sim, feel);
    sim_restart(world->sim);
    world->sprint = sprint;
    world->rest = *world->state;
}

void measure_world_restore(MeasureWorld *world, const SimState *state, double x) {
    SimState moved = *state;
    moved.position.x = x;
    sim_restore(world->sim, &moved, NULL);
}

double measure_world_tick_on_floor(MeasureWorld *world, ControlIntent intent) {
    measure_world_restore(world, world->state, MEASURE_WORLD_MIDDLE_X);
    sim_tick(world->sim, intent);
    return world->state->position.x - MEASURE_WORLD_MIDDLE_X;
}

ControlIntent measure_world_intent(const MeasureWorld *world, double x, bool jump) {
    return (ControlIntent){.x = x, .jump = jump, .run = world->sprint && x != 0};
}

int measure_world_max_ticks(const MeasureWorld *world) {
    return control_ticks(sim_feel(world->sim), 60);
}
