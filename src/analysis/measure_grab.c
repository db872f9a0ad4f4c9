#include "analysis/measure_grab.h"

#include <math.h>

// Each test has a level of its own, with a floor at height 1.
enum { WIDTH = 2000, HEIGHT = 160, MIDDLE = WIDTH / 2 };

static void add_ground(Level *level, Box box) {
    Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    level_add_shape(level, corners, G_N_ELEMENTS(corners), false);
}

static Level *create_level(int width, Vec start) {
    Level *level = level_create("measure", width, HEIGHT, NULL);
    add_ground(level, (Box){{0, 0}, {width, 1}});
    level->start = start;
    return level;
}

static Level *create_level_with(Vec start, EntityType type, Box box) {
    Level *level = create_level(WIDTH, start);
    Entity entity = entity_create(type);
    entity_fit_box(&entity, box);
    level_add_entity(level, entity);
    level_finish(level);
    return level;
}

static unsigned hold(Sim *sim, double seconds, ControlIntent intent) {
    unsigned events = 0;
    for (int tick = MAX(control_ticks(sim_feel(sim), seconds), 1); tick > 0; tick--) {
        events |= sim_tick(sim, intent);
    }
    return events;
}

// Pumps a still rope for five seconds, and lets go at the next bottom of the swing.
static double rope_speed(const Feel *feel) {
    Vec start = vec(MIDDLE, 15.2 - feel->body_height / 2);
    g_autoptr(Level) level =
        create_level_with(start, ENTITY_ROPE, box_standing(vec(MIDDLE, 15), vec(1, 5)));
    g_autoptr(Sim) sim = sim_create(level, feel);
    const SimState *state = sim_state(sim);
    for (bool passed = false; !passed && state->time < 10;) {
        bool was_left = state->position.x < MIDDLE;
        sim_tick(sim, (ControlIntent){.x = state->velocity.x < 0 ? -1 : 1, .grab = true});
        passed = state->time > 5 && was_left != (state->position.x < MIDDLE);
    }
    return hold(sim, 0, (ControlIntent){0}) & CONTROL_LET_GO ? fabs(state->velocity.x) : NAN;
}

static bool holds_ledge(const Feel *feel, double height) {
    // Each try needs a new level, and a narrow one is quicker to make.
    enum { WALL_X = 32 };
    g_autoptr(Level) level = create_level(2 * WALL_X, vec(WALL_X - feel->body_width / 2 - 0.01, 1));
    add_ground(level, (Box){{WALL_X, 1}, {WALL_X + 8, 1 + height}});
    level_finish(level);
    g_autoptr(Sim) sim = sim_create(level, feel);
    bool charges = feel->jump_charge_time > 0;
    hold(sim, feel->jump_charge_time, (ControlIntent){.jump = true});
    return hold(sim, 2 * feel->jump_time_to_apex, (ControlIntent){.jump = !charges, .grab = true}) &
           CONTROL_GRAB;
}

// The highest that a standing jump catches.
static double ledge_height(const Feel *feel) {
    double low = feel->jump_height + 0.75 * feel->body_height, high = low + feel->body_height + 2;
    if (!holds_ledge(feel, low)) {
        return NAN;
    }
    while (high - low > 0.005) {
        double middle = (low + high) / 2;
        *(holds_ledge(feel, middle) ? &low : &high) = middle;
    }
    return low;
}

static void carry_and_throw(const Feel *feel, double *values) {
    Vec crate = vec(MIDDLE + feel->body_width / 2 + 0.6, 1);
    g_autoptr(Level) level =
        create_level_with(vec(MIDDLE, 1), ENTITY_CRATE, box_standing(crate, vec(1, 1)));
    g_autoptr(Sim) sim = sim_create(level, feel);
    if (!(hold(sim, 1, (ControlIntent){.grab = true}) & CONTROL_GRAB)) {
        return;
    }
    hold(sim, 0, (ControlIntent){0});
    for (int tick = control_ticks(feel, 5); tick > 0 && sim_body(sim, 0)->centre.y > 1.55; tick--) {
        sim_tick(sim, (ControlIntent){0});
    }
    values[MOVE_METRIC_THROW_DISTANCE] = sim_body(sim, 0)->centre.x - MIDDLE;
    sim_restart(sim);
    hold(sim, 1, (ControlIntent){.grab = true});
    hold(sim, 4, (ControlIntent){.x = 1, .grab = true});
    values[MOVE_METRIC_CARRY_SPEED] = sim_state(sim)->velocity.x;
}

static void swim_and_leap(const Feel *feel, double *values) {
    const double surface = 20;
    g_autoptr(Level) level = create_level_with(vec(MIDDLE, surface - feel->body_height),
                                               ENTITY_WATER, (Box){{0, 1}, {WIDTH, surface}});
    g_autoptr(Sim) sim = sim_create(level, feel);
    const SimState *state = sim_state(sim);
    hold(sim, 4, (ControlIntent){.x = 1});
    values[MOVE_METRIC_SWIM_SPEED] = state->velocity.x;
    sim_restart(sim);
    hold(sim, 3, (ControlIntent){.up = true});
    do {
        sim_tick(sim, (ControlIntent){.jump = true});
        values[MOVE_METRIC_WATER_JUMP_HEIGHT] =
            fmax(values[MOVE_METRIC_WATER_JUMP_HEIGHT], state->position.y - surface);
    } while (state->velocity.y > 0 && state->time < 20);
}

void measure_grab_and_swim(const Feel *feel, MoveMetrics *metrics) {
    double *values = metrics->values;
    for (int metric = MOVE_METRIC_ROPE_SPEED; metric < MOVE_METRIC_COUNT; metric++) {
        values[metric] = NAN;
    }
    if (feel->grab_rope) {
        values[MOVE_METRIC_ROPE_SPEED] = rope_speed(feel);
    }
    if (feel->grab_ledge_reach > 0) {
        values[MOVE_METRIC_LEDGE_HEIGHT] = ledge_height(feel);
    }
    if (feel->grab_strength > 0) {
        carry_and_throw(feel, values);
    }
    if (feel->swim_speed > 0) {
        swim_and_leap(feel, values);
    }
}
