#include "ui/gauges.h"

#include <math.h>

#include "base/text.h"

static const double REST = 0.2;

// Short enough for a column.
static const char *const labels[FIGURES] = {
    [FIGURE_TOP_SPEED] = "Top speed",
    [FIGURE_TIME_TO_TOP_SPEED] = "Speeds up in",
    [FIGURE_STOP_TIME] = "Stops in",
    [FIGURE_STOP_DISTANCE] = "Slides",
    [FIGURE_REVERSE_TIME] = "Reverses in",
    [FIGURE_JUMP_HEIGHT] = "Full jump",
    [FIGURE_TIME_TO_APEX] = "Peaks in",
    [FIGURE_AIR_TIME] = "Air time",
    [FIGURE_TAP_JUMP_HEIGHT] = "Shortest",
    [FIGURE_RUNNING_JUMP_DISTANCE] = "Jump length",
    [FIGURE_STANDING_GAP] = "Standing gap",
    [FIGURE_RUNNING_GAP] = "Running gap",
    [FIGURE_STANDING_LEDGE] = "Standing ledge",
    [FIGURE_RUNNING_LEDGE] = "Running ledge",
};

void gauges_clear(Gauges *gauges) {
    g_clear_pointer(&gauges->thread, g_thread_join);
    g_clear_pointer(&gauges->now.measurer, measurer_destroy);
    g_clear_pointer(&gauges->saved.measurer, measurer_destroy);
    g_clear_pointer(&gauges->job.measurer, measurer_destroy);
    g_clear_pointer(&gauges->saved_job.measurer, measurer_destroy);
}

static bool moves_alike(const Feel *a, const Feel *b) {
    for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
        if (tunable_get(tunable, a) != tunable_get(tunable, b) && tunable_is_movement(tunable)) {
            return false;
        }
    }
    return true;
}

static bool is_of(const Reading *reading, const Feel *feel, bool sprint) {
    return reading->measurer && reading->sprint == sprint && moves_alike(&reading->feel, feel);
}

// Returns whether it has to be measured.
static bool prepare(Reading *reading, const Feel *feel, bool sprint) {
    if (is_of(reading, feel, sprint)) {
        return false;
    }
    reading->measurer = reading->measurer ? reading->measurer : measurer_create();
    reading->feel = *feel;
    reading->sprint = sprint;
    return true;
}

static void *measure_slowly(void *data) {
    Gauges *gauges = data;
    Reading *readings[] = {&gauges->job, &gauges->saved_job};
    for (int i = 0; i < 1 + gauges->saved_job_is_new; i++) {
        readings[i]->figures =
            measure_all(readings[i]->measurer, &readings[i]->feel, readings[i]->sprint);
    }
    g_atomic_int_set(&gauges->job_done, true);
    return NULL;
}

void gauges_update(Gauges *gauges, const Feel *feel, const Feel *saved, double now) {
    bool sprint = gauges->sprint && measure_can_sprint(feel);
    if (prepare(&gauges->saved, saved, sprint)) {
        gauges->saved.figures = measure_motion(gauges->saved.measurer, saved, sprint);
    }
    if (prepare(&gauges->now, feel, sprint)) {
        gauges->now.figures = measure_motion(gauges->now.measurer, feel, sprint);
        gauges->changed_at = now;
    }
    gauges->differ = !moves_alike(feel, saved);
    if (gauges->thread && g_atomic_int_get(&gauges->job_done)) {
        g_clear_pointer(&gauges->thread, g_thread_join);
        gauges->slow = gauges->job.figures;
        gauges->saved_slow = gauges->saved_job.figures;
    }
    gauges->slow_is_fresh = !gauges->thread && is_of(&gauges->job, feel, sprint) &&
                            is_of(&gauges->saved_job, saved, sprint);
    if (!gauges->thread && !gauges->slow_is_fresh && now - gauges->changed_at > REST) {
        prepare(&gauges->job, feel, sprint);
        gauges->saved_job_is_new = prepare(&gauges->saved_job, saved, sprint);
        gauges->job_done = false;
        gauges->thread = g_thread_new("measure", measure_slowly, gauges);
    }
}

static void draw_figure(Ui *ui, UiRect cell, const Gauges *gauges, Figure figure) {
    bool slow = figure >= FIGURE_TERMINAL_SPEED, waiting = slow && !gauges->slow_is_fresh;
    double value = (slow ? &gauges->slow : &gauges->now.figures)->of[figure];
    bool changed =
        fabs(value - (slow ? &gauges->saved_slow : &gauges->saved.figures)->of[figure]) >= 0.005;
    ui_label(ui, ui_cut_top(&cell, 18), (UiStyle){UI_SMALL, UI_MUTED, UI_LEFT},
             labels[figure] ? labels[figure] : figure_info[figure].label);
    cell.h = 20;
    if (waiting || !isfinite(value)) {
        ui_label(ui, cell, (UiStyle){UI_BODY, UI_FAINT, UI_LEFT}, waiting ? "…" : "never");
        return;
    }
    double width = ui_label(ui, cell, (UiStyle){UI_BODY, changed ? UI_GOLD : UI_INK, UI_LEFT},
                            text_from_fixed(value, value < 100 ? 2 : 0).text);
    ui_cut_left(&cell, width + 4);
    cell.y += 1;
    ui_label(ui, cell, (UiStyle){UI_SMALL, UI_FAINT, UI_LEFT}, figure_info[figure].unit);
}

void gauges_draw(Ui *ui, UiRect area, const Gauges *gauges, const Figure *figures, int count) {
    UiRect row = {0};
    for (int i = 0; i < count; i++) {
        if (i % GAUGES_COLUMNS == 0) {
            row = ui_cut_top(&area, GAUGES_ROW_HEIGHT);
        }
        draw_figure(ui, ui_column(row, i % GAUGES_COLUMNS, GAUGES_COLUMNS, 2), gauges, figures[i]);
    }
}
