#include "lab/measure.h"

#include <math.h>

const FigureInfo figure_info[FIGURES] = {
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
    Rig rig;
    double dt;
    GArray *curves[CURVES];
};

Measurer *measurer_create(void) {
    Measurer *measurer = g_new0(Measurer, 1);
    measurer->rig = rig_create();
    for (int i = 0; i < CURVES; i++) {
        measurer->curves[i] = g_array_new(false, false, sizeof(Vec));
    }
    return measurer;
}

void measurer_destroy(Measurer *measurer) {
    if (measurer) {
        for (int i = 0; i < CURVES; i++) {
            g_array_unref(measurer->curves[i]);
        }
        rig_destroy(&measurer->rig);
        g_free(measurer);
    }
}

static void plot(GArray *curve, double x, double y) {
    g_array_append_val(curve, ((Vec){x, y}));
}

static Vec point_of(const GArray *curve, guint index) {
    return g_array_index(curve, Vec, index);
}

// Holds a direction until the speed is steady, as on a treadmill, and plots the speed.
static const GArray *run(Measurer *measurer, Curve which, const SimState *start, double x) {
    Rig *rig = &measurer->rig;
    GArray *curve = g_array_set_size(measurer->curves[which], 0);
    // A start speed is steady too, for its time.
    int least_ticks =
        x > 0 ? control_ticks(sim_feel(rig->sim), sim_feel(rig->sim)->run_start_time) : 0;
    plot(curve, 0, start->velocity.x);
    rig_start(rig, start, RIG_CLIFF / 2);
    for (int tick = 1; tick <= rig_patience(rig); tick++) {
        double from = rig->state->position.x, before = rig->state->velocity.x;
        rig_tick(rig, (ControlIntent){.x = x});
        if (rig->state->velocity.x == before && tick > least_ticks + 1) {
            break;
        }
        plot(curve, tick * measurer->dt, (rig->state->position.x - from) / measurer->dt);
        if (fabs(rig->state->position.x - RIG_CLIFF / 2) > RIG_CLIFF / 4) {
            rig_start(rig, rig->state, RIG_CLIFF / 2);
        }
    }
    return curve;
}

// The first tick at which the speed has reached `speed`, going up (1) or down (-1); 0 for never.
static guint first_at(const GArray *curve, double speed, double direction) {
    for (guint tick = 1; tick < curve->len; tick++) {
        if ((point_of(curve, tick).y - speed) * direction >= -1e-9) {
            return tick;
        }
    }
    return 0;
}

static double time_of(const GArray *curve, guint tick) {
    return tick > 0 ? point_of(curve, tick).x : NAN;
}

static void measure_running(Measurer *measurer, double *of) {
    Rig *rig = &measurer->rig;
    const GArray *curve = run(measurer, CURVE_SPEED_UP, &rig->rest, 1);
    rig->running = *rig->state;
    double top = of[FIGURE_TOP_SPEED] = point_of(curve, curve->len - 1).y;
    bool steady = curve->len <= (guint)rig_patience(rig);
    of[FIGURE_TIME_TO_TOP_SPEED] = steady ? time_of(curve, first_at(curve, 0.99 * top, 1)) : NAN;

    curve = run(measurer, CURVE_STOP, &rig->running, 0);
    guint stop = first_at(curve, 0.01 * top, -1);
    of[FIGURE_STOP_TIME] = time_of(curve, stop);
    of[FIGURE_STOP_DISTANCE] = stop > 0 ? 0 : NAN;
    for (guint tick = 1; tick <= stop; tick++) {
        of[FIGURE_STOP_DISTANCE] += point_of(curve, tick).y * measurer->dt;
    }
    curve = run(measurer, CURVE_TURN, &rig->running, -1);
    of[FIGURE_REVERSE_TIME] = time_of(curve, first_at(curve, 0.01 * top, -1));
}

typedef struct Jump {
    double height, time_to_apex, air_time, distance;
} Jump;

static Jump jump(Measurer *measurer, Curve which, bool running, bool held) {
    Rig *rig = &measurer->rig;
    GArray *curve = g_array_set_size(measurer->curves[which], 0);
    const double take_off = 8;
    plot(curve, 0, 0);
    rig_start(rig, running ? &rig->running : &rig->rest, take_off);
    Jump result = {0, NAN, NAN, NAN};
    for (int tick = 1; tick <= rig_patience(rig) && rig->state->position.x < RIG_CLIFF; tick++) {
        rig_tick(rig, (ControlIntent){.x = running, .jump = held || tick == 1});
        Vec at = vec_sub(rig->state->position, vec(take_off, RIG_FLOOR));
        plot(curve, at.x, at.y);
        if (at.y > result.height + 1e-9) {
            result.height = at.y;
            result.time_to_apex = tick * measurer->dt;
        }
        if (rig->state->grounded) {
            result.air_time = tick * measurer->dt;
            result.distance = at.x;
            break;
        }
    }
    return result;
}

static void measure_jumping(Measurer *measurer, double *of) {
    Jump standing = jump(measurer, CURVE_JUMP, false, true);
    of[FIGURE_JUMP_HEIGHT] = standing.height;
    of[FIGURE_TIME_TO_APEX] = standing.time_to_apex;
    of[FIGURE_AIR_TIME] = standing.air_time;
    of[FIGURE_TAP_JUMP_HEIGHT] = jump(measurer, CURVE_TAP_JUMP, false, false).height;
    Jump running = jump(measurer, CURVE_RUNNING_JUMP, true, true);
    of[FIGURE_RUNNING_JUMP_HEIGHT] = running.height;
    of[FIGURE_RUNNING_JUMP_DISTANCE] = running.distance;
    of[FIGURE_RUNNING_AIR_TIME] = running.air_time;
    jump(measurer, CURVE_RUNNING_TAP_JUMP, true, false);
}

// Falls off the cliff, and is lifted back each tick so that the fall can go on.
static double measure_fall(Measurer *measurer) {
    Rig *rig = &measurer->rig;
    SimState state = rig->rest;
    state.grounded = false;
    for (int tick = 0; tick < rig_patience(rig); tick++) {
        double before = state.velocity.y;
        state.position.y = RIG_FLOOR;
        rig_start(rig, &state, RIG_CLIFF * 1.5);
        rig_tick(rig, (ControlIntent){0});
        state = *rig->state;
        if (state.velocity.y == before) {
            return (RIG_FLOOR - state.position.y) / measurer->dt;
        }
    }
    return NAN;
}

Figures measure_motion(Measurer *measurer, const Feel *feel, bool sprint) {
    Figures figures;
    for (int i = 0; i < FIGURES; i++) {
        figures.of[i] = NAN;
    }
    rig_prepare(&measurer->rig, feel, sprint);
    measurer->dt = 1 / feel->time_tick_rate;
    figures.of[FIGURE_TICK_RATE] = feel->time_tick_rate;
    measure_running(measurer, figures.of);
    measure_jumping(measurer, figures.of);
    return figures;
}

Figures measure_all(Measurer *measurer, const Feel *feel, bool sprint) {
    Figures figures = measure_motion(measurer, feel, sprint);
    if (feel->jump_max_fall_speed > 0) {
        figures.of[FIGURE_TERMINAL_SPEED] = measure_fall(measurer);
    }
    g_autoptr(GArray) leaps = reach_create_leaps();
    Reach standing = reach_standing(&measurer->rig, leaps);
    Reach running = reach_running(&measurer->rig, leaps);
    figures.of[FIGURE_STANDING_GAP] = standing.gap;
    figures.of[FIGURE_RUNNING_GAP] = fmax(running.gap, standing.gap);
    figures.of[FIGURE_STANDING_LEDGE] = standing.ledge;
    figures.of[FIGURE_RUNNING_LEDGE] = fmax(running.ledge, standing.ledge);
    return figures;
}

GArray *measure_leaps(Measurer *measurer, const Feel *feel) {
    GArray *leaps = reach_create_leaps();
    measure_motion(measurer, feel, measure_can_sprint(feel));
    reach_standing(&measurer->rig, leaps);
    reach_running(&measurer->rig, leaps);
    return leaps;
}

const GArray *measure_curve(const Measurer *measurer, Curve curve) {
    return measurer->curves[curve];
}

bool measure_can_sprint(const Feel *feel) {
    return feel->sprint_speed > 1;
}
