// What a feel measures, kept up to date as it is tuned. Zero a Gauges to start.
#ifndef FEELKIT_UI_GAUGES_H
#define FEELKIT_UI_GAUGES_H

#include "lab/measure.h"
#include "ui/ui.h"

typedef struct Reading {
    Measurer *measurer; // it holds the curves
    Feel feel;
    bool sprint;
    Figures figures;
} Reading;

typedef struct Gauges {
    Reading now, saved;
    bool differ; // in how they move
    bool sprint; // the caller's to set: measure with the run button held
    double changed_at;
    // Gaps and ledges take longer than a frame, so a thread finds them once the feel has rested.
    Reading job, saved_job;
    GThread *thread;
    int job_done;
    bool saved_job_is_new, slow_is_fresh;
    Figures slow, saved_slow;
} Gauges;

void gauges_clear(Gauges *gauges);
void gauges_update(Gauges *gauges, const Feel *feel, const Feel *saved, double now);

enum { GAUGES_COLUMNS = 4, GAUGES_ROW_HEIGHT = 42 };

// A grid of figures, marked where they differ from the saved feel's.
void gauges_draw(Ui *ui, UiRect area, const Gauges *gauges, const Figure *figures, int count);

#endif
