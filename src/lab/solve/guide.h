// A guess at how far each place is from a target, round walls and allowing for gravity. It only
// orders the search: no place is ever ruled out by it.
#ifndef FEELKIT_LAB_SOLVE_GUIDE_H
#define FEELKIT_LAB_SOLVE_GUIDE_H

#include "sim/sim.h"

// The level as a grid, with what the feel can plausibly do in each square.
typedef struct Chart {
    int width, height;
    uint16_t *squares;
    double speed; // the feel's, in tiles a second
} Chart;

Chart chart_create(const Level *level, const Feel *feel);
void chart_clear(Chart *chart);

typedef struct Guide {
    const Chart *chart;
    float *costs, *lengths; // of the way from each square
} Guide;

// Leads to the nearest of the boxes. The chart must outlive it.
Guide guide_create(const Chart *chart, const Box *targets, guint count);
void guide_clear(Guide *guide);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Guide, guide_clear)

double guide_seconds(const Guide *guide, Vec feet);

#endif
