#include "workbench/measurements.h"

#include <math.h>

#include "base/text.h"

static const double DEBOUNCE_SECONDS = 0.2;

// Short enough for a column.
static const char *const labels[METRIC_COUNT] = {
    [METRIC_TOP_SPEED] = "Top speed",
    [METRIC_TIME_TO_TOP_SPEED] = "Speeds up in",
    [METRIC_STOP_TIME] = "Stops in",
    [METRIC_STOP_DISTANCE] = "Slides",
    [METRIC_REVERSE_TIME] = "Reverses in",
    [METRIC_JUMP_HEIGHT] = "Full jump",
    [METRIC_TIME_TO_APEX] = "Peaks in",
    [METRIC_AIR_TIME] = "Air time",
    [METRIC_TAP_JUMP_HEIGHT] = "Shortest",
    [METRIC_RUNNING_JUMP_DISTANCE] = "Jump length",
    [METRIC_STANDING_GAP] = "Standing gap",
    [METRIC_RUNNING_GAP] = "Running gap",
    [METRIC_STANDING_LEDGE] = "Standing ledge",
    [METRIC_RUNNING_LEDGE] = "Running ledge",
};

void measurements_clear(Measurements *measurements) {
    g_clear_pointer(&measurements->task, platform_task_finish);
    g_clear_pointer(&measurements->now.measurer, measurer_destroy);
    g_clear_pointer(&measurements->saved.measurer, measurer_destroy);
    g_clear_pointer(&measurements->job.measurer, measurer_destroy);
    g_clear_pointer(&measurements->saved_job.measurer, measurer_destroy);
}

static bool is_current(const FeelMeasurement *measurement, const Feel *feel, bool sprint) {
    return measurement->measurer && measurement->sprint == sprint &&
           tunables_same_movement(&measurement->feel, feel);
}

// Returns whether it has to be measured.
static bool prepare(FeelMeasurement *measurement, const Feel *feel, bool sprint) {
    if (is_current(measurement, feel, sprint)) {
        return false;
    }
    measurement->measurer = measurement->measurer ? measurement->measurer : measurer_create();
    measurement->feel = *feel;
    measurement->sprint = sprint;
    return true;
}

static void measure_in_background(void *data) {
    Measurements *measurements = data;
    FeelMeasurement *jobs[] = {&measurements->job, &measurements->saved_job};
    for (int i = 0; i < 1 + measurements->saved_job_is_new; i++) {
        jobs[i]->metrics = measure_all(jobs[i]->measurer, &jobs[i]->feel, jobs[i]->sprint);
    }
}

void measurements_update(Measurements *measurements, const Feel *feel, const Feel *saved,
                         double now) {
    bool sprint = measurements->sprint && measure_can_sprint(feel);
    if (prepare(&measurements->saved, saved, sprint)) {
        measurements->saved.metrics = measure_motion(measurements->saved.measurer, saved, sprint);
    }
    if (prepare(&measurements->now, feel, sprint)) {
        measurements->now.metrics = measure_motion(measurements->now.measurer, feel, sprint);
        measurements->changed_at = now;
    }
    measurements->differ = !tunables_same_movement(feel, saved);
    if (measurements->task && platform_task_poll(measurements->task)) {
        g_clear_pointer(&measurements->task, platform_task_finish);
        measurements->slow = measurements->job.metrics;
        measurements->saved_slow = measurements->saved_job.metrics;
    }
    measurements->slow_is_fresh = !measurements->task &&
                                  is_current(&measurements->job, feel, sprint) &&
                                  is_current(&measurements->saved_job, saved, sprint);
    if (!measurements->task && !measurements->slow_is_fresh &&
        now - measurements->changed_at > DEBOUNCE_SECONDS) {
        prepare(&measurements->job, feel, sprint);
        measurements->saved_job_is_new = prepare(&measurements->saved_job, saved, sprint);
        measurements->task = platform_task_start(measure_in_background, measurements);
    }
}

static void draw_metric(Ui *ui, UiRect cell, const Measurements *measurements, Metric metric) {
    bool slow = metric >= METRIC_TERMINAL_SPEED, waiting = slow && !measurements->slow_is_fresh;
    double value = (slow ? &measurements->slow : &measurements->now.metrics)->values[metric];
    bool changed =
        fabs(value -
             (slow ? &measurements->saved_slow : &measurements->saved.metrics)->values[metric]) >=
        0.005;
    ui_label(ui, ui_cut_top(&cell, 18), (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT},
             labels[metric] ? labels[metric] : metric_info[metric].label);
    cell.h = 20;
    if (waiting || !isfinite(value)) {
        ui_label(ui, cell, (UiTextStyle){UI_BODY, UI_FAINT, UI_LEFT}, waiting ? "…" : "never");
        return;
    }
    double width = ui_label(ui, cell, (UiTextStyle){UI_BODY, changed ? UI_GOLD : UI_TEXT, UI_LEFT},
                            text_from_fixed(value, value < 100 ? 2 : 0).text);
    ui_cut_left(&cell, width + 4);
    cell.y += 1;
    ui_label(ui, cell, (UiTextStyle){UI_SMALL, UI_FAINT, UI_LEFT}, metric_info[metric].unit);
}

void measurements_draw(Ui *ui, UiRect area, const Measurements *measurements, const Metric *metrics,
                       int count) {
    UiRect row = {0};
    for (int i = 0; i < count; i++) {
        if (i % MEASUREMENTS_COLUMNS == 0) {
            row = ui_cut_top(&area, MEASUREMENTS_ROW_HEIGHT);
        }
        draw_metric(ui, ui_column(row, i % MEASUREMENTS_COLUMNS, MEASUREMENTS_COLUMNS, 2),
                    measurements, metrics[i]);
    }
}
