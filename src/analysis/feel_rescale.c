#include "analysis/feel_rescale.h"

#include <math.h>

#include "base/text.h"

enum { MAX_TRIES = 24 };

// The search stops once every metric is this close.
#define CLOSE_ENOUGH 0.005
// Results store rounded figures, which must be within the tolerance too.
#define ROUNDING_MARGIN 0.001

const Metric study_match_metrics[STUDY_MATCH_METRICS] = {METRIC_TOP_SPEED, METRIC_JUMP_HEIGHT,
                                                         METRIC_RUNNING_JUMP_DISTANCE};

// What sideways speeds, jump heights and jump times are multiplied by.
typedef struct Scale {
    double speed, height, time;
} Scale;

static double row_factor(int row, Scale scale) {
    switch (row) {
    case TUNABLE_run_max_speed:
    case TUNABLE_run_friction:
    case TUNABLE_run_start_speed:
    case TUNABLE_jump_run_boost:
    case TUNABLE_slope_pull:
        return scale.speed;
    case TUNABLE_jump_height:
    case TUNABLE_jump_air_jump_height:
    case TUNABLE_jump_min_height:
    case TUNABLE_jump_run_height:
    case TUNABLE_sprint_jump_height:
        return scale.height;
    case TUNABLE_jump_time_to_apex:
    case TUNABLE_jump_hold_time:
    case TUNABLE_jump_min_time:
    case TUNABLE_jump_run_time:
    case TUNABLE_sprint_jump_time:
        return scale.time;
    case TUNABLE_jump_apex_drag:
        return 1 / scale.time;
    case TUNABLE_jump_max_fall_speed:
    case TUNABLE_fast_fall_speed:
        return scale.height / scale.time;
    default:
        // A rate that grows with the top speed takes the same time to reach it.
        return tunables[row].kind == TUNABLE_RATE ? scale.speed : 1;
    }
}

static Feel scale_feel(Feel feel, Scale scale) {
    for (int row = 0; row < TUNABLE_ROWS; row++) {
        double factor = row_factor(row, scale);
        if (factor != 1) {
            char digits[G_ASCII_DTOSTR_BUF_SIZE];
            g_ascii_formatd(digits, sizeof digits, "%.5g",
                            tunable_get(&tunables[row], &feel) * factor);
            tunable_set(&tunables[row], &feel, g_ascii_strtod(digits, NULL));
        }
    }
    return feel;
}

static double miss(const Metrics *measured, const Metrics *target, Metric metric) {
    double fraction = fabs(measured->values[metric] / target->values[metric] - 1);
    return isnan(fraction) ? INFINITY : fraction;
}

static Metric worst_metric(const Metrics *measured, const Metrics *target) {
    Metric worst = study_match_metrics[0];
    for (int i = 1; i < STUDY_MATCH_METRICS; i++) {
        if (miss(measured, target, study_match_metrics[i]) > miss(measured, target, worst)) {
            worst = study_match_metrics[i];
        }
    }
    return worst;
}

static double worst_miss(const Metrics *measured, const Metrics *target) {
    return miss(measured, target, worst_metric(measured, target));
}

// The factor that would bring a metric to its target, or 1 if it could not be measured.
static double correction(const Metrics *measured, const Metrics *target, Metric metric) {
    double factor = target->values[metric] / measured->values[metric];
    return isfinite(factor) && factor > 0 ? factor : 1;
}

// A jump lasts a whole number of ticks, so its time alone cannot give every distance. With
// `share_miss`, the top speed takes half of what remains.
static Scale next_scale(Scale scale, const Metrics *measured, const Metrics *target,
                        bool share_miss) {
    double speed = correction(measured, target, METRIC_TOP_SPEED);
    double time = correction(measured, target, METRIC_RUNNING_JUMP_DISTANCE) / speed;
    return (Scale){scale.speed * speed * (share_miss ? sqrt(time) : 1),
                   scale.height * correction(measured, target, METRIC_JUMP_HEIGHT),
                   scale.time * (share_miss ? 1 : time)};
}

bool feel_rescale(Measurer *measurer, Feel *feel, const Metrics *target, char **reason) {
    Scale scale = {1, 1, 1}, best_scale = scale;
    Metrics measured = measure_motion(measurer, feel, false), best = measured;
    for (int i = 1; i <= MAX_TRIES && worst_miss(&best, target) > CLOSE_ENOUGH; i++) {
        scale = i == MAX_TRIES ? next_scale(best_scale, &best, target, true)
                               : next_scale(scale, &measured, target, false);
        Feel scaled = scale_feel(*feel, scale);
        measured = measure_motion(measurer, &scaled, false);
        if (worst_miss(&measured, target) < worst_miss(&best, target)) {
            best = measured;
            best_scale = scale;
        }
    }
    if (worst_miss(&best, target) > STUDY_MATCH_TOLERANCE - ROUNDING_MARGIN) {
        Metric metric = worst_metric(&best, target);
        g_autofree char *label = g_ascii_strdown(metric_info[metric].label, -1);
        double values[] = {best.values[metric], target->values[metric]};
        *reason = g_strdup_printf("its %s comes no nearer than %s to %s %s", label,
                                  isnan(values[0]) ? "none" : text_from_fixed(values[0], 2).text,
                                  isnan(values[1]) ? "none" : text_from_fixed(values[1], 2).text,
                                  metric_info[metric].unit);
        return false;
    }
    *feel = scale_feel(*feel, best_scale);
    return true;
}
