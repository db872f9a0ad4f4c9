// Measures what a feel does with the grab button and in water. See docs/tuning.md.
#ifndef FEELKIT_ANALYSIS_MEASURE_GRAB_H
#define FEELKIT_ANALYSIS_MEASURE_GRAB_H

#include "analysis/measure_moves.h"

// Fills in the metrics from MOVE_METRIC_ROPE_SPEED on.
void measure_grab_and_swim(const Feel *feel, MoveMetrics *metrics);

#endif
