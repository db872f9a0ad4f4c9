// A feel's measurements, kept up to date as it is tuned. Zero-initialise a Measurements before use.
#ifndef FEELKIT_WORKBENCH_MEASUREMENTS_H
#define FEELKIT_WORKBENCH_MEASUREMENTS_H

#include "analysis/measure.h"
#include "app/platform.h"
#include "ui/ui.h"

typedef struct FeelMeasurement {
    Measurer *measurer; // it holds the curves
    Feel feel;
    bool sprint;
    Metrics metrics;
} FeelMeasurement;

typedef struct Measurements {
    FeelMeasurement now, saved;
    bool differ; // the two feels have different movement values
    bool sprint; // set by the caller: measure with the run button held
    double changed_at;
    // Measuring gaps and ledges takes longer than a frame, so a task does it once the feel has
    // stopped changing.
    FeelMeasurement job, saved_job;
    PlatformTask *task;
    bool saved_job_is_new, slow_is_fresh;
    Metrics slow, saved_slow;
} Measurements;

void measurements_clear(Measurements *measurements);
void measurements_update(Measurements *measurements, const Feel *feel, const Feel *saved,
                         double now);

enum { MEASUREMENTS_COLUMNS = 4, MEASUREMENTS_ROW_HEIGHT = 42 };

// A grid of figures, marked where they differ from the saved feel's.
void measurements_draw(Ui *ui, UiRect area, const Measurements *measurements, const Metric *metrics,
                       int count);

#endif
