#include "analysis/measure.h"

#include <math.h>

const MetricInfo metric_info[METRIC_COUNT] = {
    {"tick_rate", "Tick rate", "Hz"},
    {"top_speed", "Top speed", "tiles/s"},
    {"time_to_top_speed", "Time to top speed", "s"},
    {"stop_time", "Stop time", "s"},
    {"stop_distance", "Stop distance", "tiles"},
    {"reverse_time", "Reverse time", "s"},
    {"jump_height", "Jump height", "tiles"},
    {"time_to_apex", "Time to apex", "s"},
    {"air_time", "Air time", "s"},
    {"tap_jump_height", "Tap jump height", "tiles"},
    {"running_jump_height", "Running jump height", "tiles"},
    {"running_jump_distance", "Running jump distance", "tiles"},
    {"running_air_time", "Running air time", "s"},
    {"terminal_speed", "Terminal speed", "tiles/s"},
    {"standing_gap", "Widest gap, standing", "tiles"},
    {"running_gap", "Widest gap, running", "tiles"},
    {"standing_ledge", "Highest ledge, standing", "tiles"},
    {"running_ledge", "Highest ledge, running", "tiles"},
};

struct Measurer {
    MeasureWorld world;
    double dt;
    GArray *curves[CURVE_COUNT];
};

Measurer *measurer_create(void) {
    Measurer *measurer = g_new0(Measurer, 1);
    measurer->world = measure_world_create();
    for (int i = 0; i < CURVE_COUNT; i++) {
        measurer->curves[i] = g_array_new(false, false, sizeof(Vec));
    }
    return measurer;
}

void measurer_destroy(Measurer *measurer) {
    if (measurer) {
        for (int i = 0; i < CURVE_COUNT; i++) {
            g_array_unref(measurer->curves[i]);
        }
        measure_world_destroy(&measurer->world);
        g_free(measurer);
    }
}

static void add_point(GArray *curve, double x, double y) {
    g_array_append_val(curve, ((Vec){x, y}));
}

static Vec point_at(const GArray *curve, guint index) {
    return g_array_index(curve, Vec, index);
}

// Holds a direction until the speed is steady, and records the speed.
static const GArray *record_run(Measurer *measurer, Curve which, const SimState *start, double x) {
    MeasureWorld *world = &measurer->world;
    GArray *curve = g_array_set_size(measurer->curves[which], 0);
    // The speed is also constant during run.start_time, so run at least that long.
    int min_ticks =
        x > 0 ? control_ticks(sim_feel(world->sim), sim_feel(world->sim)->run_start_time) : 0;
    add_point(curve, 0, start->velocity.x);
    measure_world_restore(world, start, MEASURE_WORLD_MIDDLE_X);
    for (int tick = 1; tick <= measure_world_max_ticks(world); tick++) {
        double before = world->state->velocity.x;
        double moved = measure_world_tick_on_floor(world, measure_world_intent(world, x, false));
        if (world->state->velocity.x == before && tick > min_ticks + 1) {
            break;
        }
        add_point(curve, tick * measurer->dt, moved / measurer->dt);
    }
    return curve;
}

// The first tick at which the speed has reached `speed`, going up (1) or down (-1); 0 for never.
static guint first_tick_reaching(const GArray *curve, double speed, double direction) {
    const double rounding = 1e-6 * fabs(speed);
    for (guint tick = 1; tick < curve->len; tick++) {
        if ((point_at(curve, tick).y - speed) * direction >= -rounding) {
            return tick;
        }
    }
    return 0;
}

static double time_at(const GArray *curve, guint tick) {
    return tick > 0 ? point_at(curve, tick).x : NAN;
}

static void measure_running(Measurer *measurer, double *values) {
    MeasureWorld *world = &measurer->world;
    const GArray *curve = record_run(measurer, CURVE_SPEED_UP, &world->rest, 1);
    world->running = *world->state;
    double top = values[METRIC_TOP_SPEED] = point_at(curve, curve->len - 1).y;
    bool steady = curve->len <= (guint)measure_world_max_ticks(world);
    values[METRIC_TIME_TO_TOP_SPEED] =
        steady ? time_at(curve, first_tick_reaching(curve, 0.99 * top, 1)) : NAN;

    curve = record_run(measurer, CURVE_STOP, &world->running, 0);
    guint stop = first_tick_reaching(curve, 0.01 * top, -1);
    values[METRIC_STOP_TIME] = time_at(curve, stop);
    values[METRIC_STOP_DISTANCE] = stop > 0 ? 0 : NAN;
    for (guint tick = 1; tick <= stop; tick++) {
        values[METRIC_STOP_DISTANCE] += point_at(curve, tick).y * measurer->dt;
    }
    curve = record_run(measurer, CURVE_TURN, &world->running, -1);
    values[METRIC_REVERSE_TIME] = time_at(curve, first_tick_reaching(curve, 0.01 * top, -1));
}

typedef struct JumpResult {
    double height, time_to_apex, air_time, distance;
} JumpResult;

static JumpResult jump(Measurer *measurer, Curve which, bool running, bool held) {
    MeasureWorld *world = &measurer->world;
    GArray *curve = g_array_set_size(measurer->curves[which], 0);
    add_point(curve, 0, 0);
    measure_world_restore(world, running ? &world->running : &world->rest, MEASURE_WORLD_MIDDLE_X);
    Vec at = {0, 0};
    // A charged jump is built up first, and its clock starts on the release.
    const Feel *feel = sim_feel(world->sim);
    bool charges = feel->jump_charge_time > 0;
    if (charges) {
        int ticks = held ? MAX(control_ticks(feel, feel->jump_charge_time), 1) : 1;
        for (int tick = 0; tick < ticks; tick++) {
            measure_world_tick_on_floor(world, measure_world_intent(world, running, true));
        }
    }
    JumpResult result = {0, NAN, NAN, NAN};
    for (int tick = 1; tick <= measure_world_max_ticks(world); tick++) {
        at.x += measure_world_tick_on_floor(
            world, measure_world_intent(world, running, !charges && (held || tick == 1)));
        at.y = world->state->position.y - MEASURE_WORLD_FLOOR_Y;
        add_point(curve, at.x, at.y);
        if (at.y > result.height + 1e-6) {
            result.height = at.y;
            result.time_to_apex = tick * measurer->dt;
        }
        if (world->state->grounded) {
            result.air_time = tick * measurer->dt;
            result.distance = at.x;
            break;
        }
    }
    return result;
}

static void measure_jumping(Measurer *measurer, double *values) {
    JumpResult standing = jump(measurer, CURVE_JUMP, false, true);
    values[METRIC_JUMP_HEIGHT] = standing.height;
    values[METRIC_TIME_TO_APEX] = standing.time_to_apex;
    values[METRIC_AIR_TIME] = standing.air_time;
    values[METRIC_TAP_JUMP_HEIGHT] = jump(measurer, CURVE_TAP_JUMP, false, false).height;
    JumpResult running = jump(measurer, CURVE_RUNNING_JUMP, true, true);
    values[METRIC_RUNNING_JUMP_HEIGHT] = running.height;
    values[METRIC_RUNNING_JUMP_DISTANCE] = running.distance;
    values[METRIC_RUNNING_AIR_TIME] = running.air_time;
    jump(measurer, CURVE_RUNNING_TAP_JUMP, true, false);
}

// Falls off the cliff, and is lifted back each tick so that the fall can go on.
static double measure_fall(Measurer *measurer) {
    MeasureWorld *world = &measurer->world;
    SimState state = world->rest;
    state.grounded = false;
    for (int tick = 0; tick < measure_world_max_ticks(world); tick++) {
        double before = state.velocity.y;
        state.position.y = MEASURE_WORLD_FLOOR_Y;
        measure_world_restore(world, &state, MEASURE_WORLD_CLIFF_X + 16);
        sim_tick(world->sim, (ControlIntent){0});
        state = *world->state;
        if (state.velocity.y == before) {
            return (MEASURE_WORLD_FLOOR_Y - state.position.y) / measurer->dt;
        }
    }
    return NAN;
}

Metrics measure_motion(Measurer *measurer, const Feel *feel, bool sprint) {
    Metrics metrics;
    for (int i = 0; i < METRIC_COUNT; i++) {
        metrics.values[i] = NAN;
    }
    measure_world_set_feel(&measurer->world, feel, sprint);
    measurer->dt = 1 / feel->time_tick_rate;
    metrics.values[METRIC_TICK_RATE] = feel->time_tick_rate;
    measure_running(measurer, metrics.values);
    measure_jumping(measurer, metrics.values);
    return metrics;
}

Metrics measure_all(Measurer *measurer, const Feel *feel, bool sprint) {
    Metrics metrics = measure_motion(measurer, feel, sprint);
    if (feel->jump_max_fall_speed > 0) {
        metrics.values[METRIC_TERMINAL_SPEED] = measure_fall(measurer);
    }
    g_autoptr(GArray) leaps = jump_reach_create_leaps();
    JumpReach standing = jump_reach_standing(&measurer->world, leaps);
    JumpReach running = jump_reach_running(&measurer->world, leaps);
    metrics.values[METRIC_STANDING_GAP] = standing.gap;
    metrics.values[METRIC_RUNNING_GAP] = fmax(running.gap, standing.gap);
    metrics.values[METRIC_STANDING_LEDGE] = standing.ledge;
    metrics.values[METRIC_RUNNING_LEDGE] = fmax(running.ledge, standing.ledge);
    return metrics;
}

GArray *measure_leaps(Measurer *measurer, const Feel *feel) {
    GArray *leaps = jump_reach_create_leaps();
    measure_motion(measurer, feel, measure_can_sprint(feel));
    jump_reach_standing(&measurer->world, leaps);
    jump_reach_running(&measurer->world, leaps);
    return leaps;
}

const GArray *measure_curve(const Measurer *measurer, Curve curve) {
    return measurer->curves[curve];
}

bool measure_can_sprint(const Feel *feel) {
    return feel->sprint_speed > 1;
}
