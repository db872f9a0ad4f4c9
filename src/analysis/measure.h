// Measures a feel by running the simulation on a flat test level. See docs/tuning.md.
#ifndef FEELKIT_ANALYSIS_MEASURE_H
#define FEELKIT_ANALYSIS_MEASURE_H

#include "analysis/jump_reach.h"

typedef enum Metric {
    METRIC_TICK_RATE,
    METRIC_TOP_SPEED,
    METRIC_TIME_TO_TOP_SPEED,
    METRIC_STOP_TIME,
    METRIC_STOP_DISTANCE,
    METRIC_REVERSE_TIME,
    METRIC_JUMP_HEIGHT,
    METRIC_TIME_TO_APEX,
    METRIC_AIR_TIME,
    METRIC_TAP_JUMP_HEIGHT,
    METRIC_RUNNING_JUMP_HEIGHT,
    METRIC_RUNNING_JUMP_DISTANCE,
    METRIC_RUNNING_AIR_TIME,
    // These are slow to measure, so only measure_all() fills them in.
    METRIC_TERMINAL_SPEED,
    METRIC_STANDING_GAP,
    METRIC_RUNNING_GAP,
    METRIC_STANDING_LEDGE,
    METRIC_RUNNING_LEDGE,
    METRIC_COUNT
} Metric;

typedef struct MetricInfo {
    const char *key;   // "top_speed"
    const char *label; // "Top speed"
    const char *unit;
} MetricInfo;

extern const MetricInfo metric_info[METRIC_COUNT];

// A metric is NaN if it does not apply, as with no fall cap or a player who never stops.
typedef struct Metrics {
    double values[METRIC_COUNT];
} Metrics;

// Can be reused to measure one feel after another.
typedef struct Measurer Measurer;

Measurer *measurer_create(void);
void measurer_destroy(Measurer *measurer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Measurer, measurer_destroy)

// The metrics before METRIC_TERMINAL_SPEED, with the run button held or not. The rest are NaN.
Metrics measure_motion(Measurer *measurer, const Feel *feel, bool sprint);

// Every metric.
Metrics measure_all(Measurer *measurer, const Feel *feel, bool sprint);

// The jumps that give the gap and ledge metrics, as an array of Leap. The caller frees it.
GArray *measure_leaps(Measurer *measurer, const Feel *feel);

typedef enum Curve {
    CURVE_SPEED_UP, // (seconds, tiles/s) from rest to top speed
    CURVE_STOP,     // from top speed to rest, with nothing held
    CURVE_TURN,     // from top speed to top speed the other way
    CURVE_JUMP,     // (tiles, tiles) of a standing jump, held
    CURVE_TAP_JUMP,
    CURVE_RUNNING_JUMP,
    CURVE_RUNNING_TAP_JUMP,
    CURVE_COUNT
} Curve;

// An array of Vec from the last measurement: the start, then one point per tick. The measurer owns
// it.
const GArray *measure_curve(const Measurer *measurer, Curve curve);

// Whether the run button does anything.
bool measure_can_sprint(const Feel *feel);

#endif
