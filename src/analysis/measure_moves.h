// Measures a feel's moves beyond running and jumping, such as bounces and swimming. See
// docs/tuning.md.
#ifndef FEELKIT_ANALYSIS_MEASURE_MOVES_H
#define FEELKIT_ANALYSIS_MEASURE_MOVES_H

#include "analysis/measure.h"

typedef enum MoveMetric {
    MOVE_METRIC_WALL_BOUNCE_SPEED,
    MOVE_METRIC_FLOOR_BOUNCE_HEIGHT,
    MOVE_METRIC_CEILING_BOUNCE_SPEED,
    MOVE_METRIC_SLIDE_SPEED,
    MOVE_METRIC_KNOCKBACK_DISTANCE,
    MOVE_METRIC_STUN_TIME,
    MOVE_METRIC_TUMBLE_TIME,
    MOVE_METRIC_CHARGE_TIME,
    MOVE_METRIC_ROPE_SPEED,
    MOVE_METRIC_LEDGE_HEIGHT,
    MOVE_METRIC_CARRY_SPEED,
    MOVE_METRIC_THROW_DISTANCE,
    MOVE_METRIC_SWIM_SPEED,
    MOVE_METRIC_WATER_JUMP_HEIGHT,
    MOVE_METRIC_COUNT
} MoveMetric;

extern const MetricInfo move_metric_info[MOVE_METRIC_COUNT];

// A metric is NaN if the feel does not make that move in the test.
typedef struct MoveMetrics {
    double values[MOVE_METRIC_COUNT];
} MoveMetrics;

MoveMetrics measure_moves(const Feel *feel);

#endif
