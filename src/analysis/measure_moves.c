#include "analysis/measure_moves.h"

#include <math.h>

#include "analysis/measure_grab.h"
#include "sim/hero_impact.h"

const MetricInfo move_metric_info[MOVE_METRIC_COUNT] = {
    {"wall_bounce_speed", "Wall bounce speed", "tiles/s"},
    {"floor_bounce_height", "Floor bounce height", "tiles"},
    {"ceiling_bounce_speed", "Ceiling bounce speed", "tiles/s"},
    {"slide_speed", "Slide speed", "tiles/s"},
    {"knockback_distance", "Knockback distance", "tiles"},
    {"stun_time", "Stun time", "s"},
    {"tumble_time", "Tumble time", "s"},
    {"charge_time", "Charge time", "s"},
    {"rope_speed", "Rope release speed", "tiles/s"},
    {"ledge_height", "Highest ledge held", "tiles"},
    {"carry_speed", "Carrying speed", "tiles/s"},
    {"throw_distance", "Throw distance", "tiles"},
    {"swim_speed", "Swimming speed", "tiles/s"},
    {"water_jump_height", "Leap from water", "tiles"},
};

// The test level has a long floor at height 1, with a 45° slope at its left end, a slab overhead
// further on, and the level's edge as a wall.
static const double width = 2000, slope_size = 40, slab_x = 100, slab_y = 12;
static const double collision_speed = 10, drop_height = 4, slide_height = 8;
static const Vec soft_hit = {4, 3}, hard_hit = {12, 9};
static const double max_seconds = 20;

static Level *create_level(void) {
    Level *level = level_create("measure", (int)width, (int)slope_size + 1, NULL);
    Vec ground[] = {{0, 0}, {width, 0}, {width, 1}, {slope_size, 1}, {0, slope_size + 1}};
    Vec slab[] = {{slab_x - 8, slab_y},
                  {slab_x + 8, slab_y},
                  {slab_x + 8, slab_y + 1},
                  {slab_x - 8, slab_y + 1}};
    level_add_shape(level, ground, G_N_ELEMENTS(ground), false);
    level_add_shape(level, slab, G_N_ELEMENTS(slab), false);
    level->start = vec(width / 2, 1);
    level_finish(level);
    return level;
}

static int max_ticks(const Sim *sim) {
    return control_ticks(sim_feel(sim), max_seconds);
}

// Runs with nothing held until one of the events. False if none comes within that many ticks.
static bool run_until(Sim *sim, unsigned events, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        if (sim_tick(sim, (ControlIntent){0}) & events) {
            return true;
        }
    }
    return false;
}

// Launches the hero at a surface that is just ahead, and returns the speed of the rebound.
static double rebound_speed(Sim *sim, Vec feet, Vec direction) {
    sim_place(sim, vec_sub(feet, vec_scale(direction, 0.02)));
    hero_launch(sim, vec_scale(direction, collision_speed));
    bool bounced = run_until(sim, CONTROL_BOUNCE, 4);
    return bounced ? fmax(-vec_dot(sim_state(sim)->velocity, direction), 0) : NAN;
}

static double floor_bounce_height(Sim *sim) {
    const SimState *state = sim_state(sim);
    sim_place(sim, vec(width / 2, 1 + drop_height));
    if (!run_until(sim, SIM_LAND, max_ticks(sim)) || !run_until(sim, CONTROL_BOUNCE, 1)) {
        return NAN;
    }
    double highest = state->position.y;
    for (int tick = 0; tick < max_ticks(sim) && state->velocity.y > 0; tick++) {
        sim_tick(sim, (ControlIntent){0});
        highest = fmax(highest, state->position.y);
    }
    return fmax(highest - 1, 0);
}

static double slide_speed(Sim *sim) {
    const SimState *state = sim_state(sim);
    double x = slope_size / 2, y = 1 + slope_size - x + sim_feel(sim)->body_width / 2;
    sim_place(sim, vec(x, y));
    bool slid = false;
    for (int tick = 0; tick < max_ticks(sim) && state->position.y > y - slide_height; tick++) {
        sim_tick(sim, (ControlIntent){0});
        slid |= state->control.pose == CONTROL_SLIDE;
    }
    return slid ? vec_length(state->velocity) : NAN;
}

typedef struct HitResult {
    double stun_time, tumble_time, distance;
} HitResult;

// Follows a hit until the hero is on the ground and in control again.
static HitResult take_hit(Sim *sim, Vec velocity) {
    const SimState *state = sim_state(sim);
    double dt = 1 / sim_feel(sim)->time_tick_rate;
    sim_place(sim, vec(width / 2, 1));
    hero_hit(sim, velocity);
    HitResult result = {0, 0, 0};
    for (int tick = 0; tick < max_ticks(sim); tick++) {
        sim_tick(sim, (ControlIntent){0});
        bool stunned = state->control.pose == CONTROL_STUNNED;
        result.stun_time += stunned * dt;
        result.tumble_time += state->tumbling * dt;
        if (state->grounded && !stunned && !state->tumbling) {
            break;
        }
    }
    result.distance = fabs(state->position.x - width / 2);
    return result;
}

static double charge_time(Sim *sim) {
    sim_place(sim, vec(width / 2, 1));
    for (int tick = 1; tick <= control_ticks(sim_feel(sim), 6); tick++) {
        sim_tick(sim, (ControlIntent){.jump = true});
        if (sim_state(sim)->control.charge > 1 - 1e-9) {
            return tick / sim_feel(sim)->time_tick_rate;
        }
    }
    return NAN;
}

static double positive_or_nan(double value) {
    return value > 0 ? value : NAN;
}

MoveMetrics measure_moves(const Feel *feel) {
    g_autoptr(Level) level = create_level();
    g_autoptr(Sim) sim = sim_create(level, feel);
    MoveMetrics metrics;
    double *values = metrics.values;
    values[MOVE_METRIC_WALL_BOUNCE_SPEED] =
        rebound_speed(sim, vec(width - feel->body_width / 2, 20), vec(1, 0));
    values[MOVE_METRIC_CEILING_BOUNCE_SPEED] =
        rebound_speed(sim, vec(slab_x, slab_y - feel->body_height), vec(0, 1));
    values[MOVE_METRIC_FLOOR_BOUNCE_HEIGHT] = floor_bounce_height(sim);
    values[MOVE_METRIC_SLIDE_SPEED] = slide_speed(sim);
    values[MOVE_METRIC_STUN_TIME] = positive_or_nan(take_hit(sim, soft_hit).stun_time);
    HitResult hard = take_hit(sim, hard_hit);
    values[MOVE_METRIC_KNOCKBACK_DISTANCE] = hard.distance;
    values[MOVE_METRIC_TUMBLE_TIME] = positive_or_nan(hard.tumble_time);
    values[MOVE_METRIC_CHARGE_TIME] = charge_time(sim);
    measure_grab_and_swim(feel, &metrics);
    return metrics;
}
