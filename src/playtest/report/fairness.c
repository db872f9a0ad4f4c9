// Says what differed between the feels besides the character of their movement.
#include <math.h>

#include "analysis/feel_rescale.h"
#include "playtest/report/report.h"

// A feel has the move if this value is above its default.
static const struct {
    int row;
    const char *name;
} moves[] = {{TUNABLE_sprint_speed, "a sprint"},
             {TUNABLE_dash_speed, "a dash"},
             {TUNABLE_jump_air_jumps, "air jumps"},
             {TUNABLE_wall_jump_height, "wall jumps"}};

// NaN if the result does not have it.
static double stored_figure(const ResultFeel *feel, Metric metric) {
    for (size_t i = 0; i < json_array_size(feel->figures); i++) {
        const json_t *figure = json_array_get(feel->figures, i);
        const json_t *value = json_object_get(figure, "value");
        if (g_str_equal(json_string_value(json_object_get(figure, "label")),
                        metric_info[metric].label)) {
            return json_is_number(value) ? json_number_value(value) : NAN;
        }
    }
    return NAN;
}

// Appends the metric's range if some feel is not matched to the first. Returns whether all are
// known to be matched.
static bool append_metric(GString *list, const Report *report, Metric metric) {
    double first = stored_figure(&report->feels[0], metric), low = first, high = first;
    int lowest = 0, highest = 0;
    bool known = !isnan(first);
    for (int feel = 1; feel < report->feel_count; feel++) {
        double value = stored_figure(&report->feels[feel], metric);
        known &= !isnan(value);
        lowest = value < low ? feel : lowest;
        highest = value > high ? feel : highest;
        low = fmin(low, value);
        high = fmax(high, value);
    }
    bool differs = fmax(high - first, first - low) > STUDY_MATCH_TOLERANCE * first;
    if (differs) {
        g_autofree char *label = g_ascii_strdown(metric_info[metric].label, -1);
        g_string_append_printf(list, "%s%s, from %.3g %s (%s) to %.3g (%s)", list->len ? "; " : "",
                               label, low, metric_info[metric].unit, report->feels[lowest].name,
                               high, report->feels[highest].name);
    }
    return known && !differs;
}

static void append_moves(GString *text, const Report *report) {
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        const Tunable *row = &tunables[moves[i].row];
        g_autoptr(GString) names = g_string_new(NULL);
        int count = 0;
        for (int feel = 0; feel < report->feel_count; feel++) {
            if (json_number_value(json_object_get(report->feels[feel].values, row->name)) >
                row->initial) {
                g_string_append_printf(names, "%s%s", count++ ? " and " : "",
                                       report->feels[feel].name);
            }
        }
        if (count > 0 && count < report->feel_count) {
            g_string_append_printf(text, "%sOnly %s had %s.", text->len ? " " : "", names->str,
                                   moves[i].name);
        }
    }
}

char *report_fairness_text(const Report *report) {
    g_autoptr(GString) list = g_string_new(NULL);
    GString *text = g_string_new(NULL);
    bool matched = report_has_opponents(report);
    for (int i = 0; i < STUDY_MATCH_METRICS; i++) {
        matched &= append_metric(list, report, study_match_metrics[i]);
    }
    if (matched) {
        g_string_printf(text,
                        "Speed and reach were matched: every feel's top speed, jump height and "
                        "running jump distance were within 3%% of those of %s.",
                        report->feels[0].name);
    } else if (list->len > 0) {
        g_string_printf(text,
                        "Testers may have been judging speed or reach. The feels differed in %s. "
                        "To rule that out, put \"match = true\" under [study].",
                        list->str);
    }
    append_moves(text, report);
    return g_string_free(text, false);
}
