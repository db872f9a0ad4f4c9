// The report's section on the feels: charts, measurements and the values that differ.
#include <math.h>

#include "playtest/report/html.h"

enum { CHART_WIDTH = 440, CHART_HEIGHT = 170, CHART_MARGIN = 26 };
enum { METRIC_DIGITS = 4, ALL_DIGITS = 15 };

typedef struct Chart {
    const char *title, *note;
    size_t solid, dashed; // offsets of the curves in a ResultFeel
    bool equal_axes;      // both axes have one scale
} Chart;

static const Chart charts[] = {
    {"Running jump", "Height against distance, in tiles. Dashed: a tap.",
     offsetof(ResultFeel, jump), offsetof(ResultFeel, tap_jump), true},
    {"Speeding up and stopping", "Tiles a second against seconds. Dashed: stopping.",
     offsetof(ResultFeel, speed_up), offsetof(ResultFeel, stop), false},
};

static const json_t *curve_of(const Report *report, int feel, size_t offset) {
    return G_STRUCT_MEMBER(const json_t *, &report->feels[feel], offset);
}

static Vec chart_extent(const Report *report, const Chart *chart) {
    Vec extent = {0.1, 0.1};
    for (int i = 0; i < 2 * report->feel_count; i++) {
        const json_t *curve = curve_of(report, i / 2, i % 2 ? chart->dashed : chart->solid);
        for (size_t j = 0; j < result_point_count(curve); j++) {
            Vec point = result_point(curve, j);
            extent = vec(fmax(extent.x, point.x * 1.04), fmax(extent.y, point.y * 1.08));
        }
    }
    return extent;
}

// 1, 2 or 5 times a power of ten, such that lines are well apart.
static double grid_step(double scale) {
    double min = 34 / scale, power = pow(10, floor(log10(min)));
    return power * (min <= 2 * power ? 2 : min <= 5 * power ? 5 : 10);
}

static void add_grid(GString *out, Vec scale) {
    Vec step = {grid_step(scale.x), grid_step(scale.y)};
    for (int i = 0; i * step.x * scale.x <= CHART_WIDTH; i++) {
        double x = i * step.x * scale.x;
        html_append(out, "<path class='grid' d='M%.1f 0v-%d'/><text x='%.1f' y='17'>%g</text>", x,
                    CHART_HEIGHT, x, i * step.x);
    }
    for (int i = 0; i * step.y * scale.y <= CHART_HEIGHT; i++) {
        double y = -i * step.y * scale.y;
        html_append(out, "<path class='grid' d='M0 %.1fh%d'/><text x='-14' y='%.1f'>%g</text>", y,
                    CHART_WIDTH, y + 4, i * step.y);
    }
}

// `extend_to_edge` continues the curve to the right edge, for a speed that stays constant.
static void add_curve(GString *out, const json_t *curve, Vec scale, bool extend_to_edge) {
    for (size_t i = 0; i < result_point_count(curve); i++) {
        Vec point = result_point(curve, i);
        g_string_append_printf(out, "%c%.1f %.1f", i ? 'L' : 'M', point.x * scale.x,
                               -point.y * scale.y);
    }
    if (extend_to_edge && result_point_count(curve) > 0) {
        g_string_append_printf(out, "H%d", CHART_WIDTH);
    }
}

static void add_chart(GString *out, const Report *report, const Chart *chart) {
    Vec extent = chart_extent(report, chart);
    Vec scale = {CHART_WIDTH / extent.x, CHART_HEIGHT / extent.y};
    if (chart->equal_axes) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    html_append(
        out, "<div><h3>%s</h3><svg class='chart' role='img' aria-label='%s' viewBox='%d %d %d %d'>",
        chart->title, chart->title, -CHART_MARGIN, -CHART_HEIGHT - 10,
        CHART_WIDTH + CHART_MARGIN + 12, CHART_HEIGHT + 10 + CHART_MARGIN);
    add_grid(out, scale);
    for (int i = 0; i < 2 * report->feel_count; i++) {
        bool dashed = i % 2;
        html_append(out, "<path class='curve f%d %s' d='", i / 2, dashed ? "dashed" : "");
        add_curve(out, curve_of(report, i / 2, dashed ? chart->dashed : chart->solid), scale,
                  !dashed && !chart->equal_axes);
        g_string_append(out, "'/>");
    }
    html_append(out, "</svg><p class='note'>%s</p></div>", chart->note);
}

static void add_value(GString *out, const json_t *value, int digits) {
    if (json_is_number(value)) {
        g_string_append_printf(out, "<td>%.*g", digits, json_number_value(value));
    } else {
        html_append(out, "<td>%s",
                    json_is_true(value)    ? "on"
                    : json_is_false(value) ? "off"
                                           : "none");
    }
}

static void add_metrics(GString *out, const Report *report) {
    html_open_feel_table(out, report, "Measured");
    for (size_t row = 0; row < json_array_size(report->feels[0].figures); row++) {
        const json_t *figure = json_array_get(report->feels[0].figures, row);
        html_append(out, "\n<tr><th>%s <small>%s</small>",
                    json_string_value(json_object_get(figure, "label")),
                    json_string_value(json_object_get(figure, "unit")));
        for (int feel = 0; feel < report->feel_count; feel++) {
            add_value(out,
                      json_object_get(json_array_get(report->feels[feel].figures, row), "value"),
                      METRIC_DIGITS);
        }
    }
    g_string_append(out, "</table></div>");
}

// Values that differ must not be rounded until they look the same.
static int digits_to_tell_apart(const Report *report, const char *name) {
    for (int feel = 0; feel < report->feel_count; feel++) {
        double a = json_number_value(json_object_get(report->feels[feel].values, name));
        for (int other = 0; other < feel; other++) {
            double b = json_number_value(json_object_get(report->feels[other].values, name));
            if (a != b && fabs(a - b) <= fabs(a) * pow(10, 1 - METRIC_DIGITS)) {
                return ALL_DIGITS;
            }
        }
    }
    return METRIC_DIGITS;
}

static void add_differences(GString *out, const Report *report) {
    html_open_feel_table(out, report, "Values that differ");
    const char *name;
    json_t *first;
    json_object_foreach((json_t *)report->feels[0].values, name, first) {
        bool differs = false;
        for (int feel = 1; feel < report->feel_count; feel++) {
            differs |= !json_equal(first, json_object_get(report->feels[feel].values, name));
        }
        if (!differs) {
            continue;
        }
        const Tunable *tunable = tunable_find(name);
        html_append(out, "\n<tr><th title='%s'>%s <small>%s</small>", tunable ? tunable->help : "",
                    name, tunable ? tunable->unit : "");
        for (int feel = 0; feel < report->feel_count; feel++) {
            add_value(out, json_object_get(report->feels[feel].values, name),
                      digits_to_tell_apart(report, name));
        }
    }
    g_string_append(out, "</table></div>");
}

void html_add_feels(GString *out, const Report *report) {
    g_string_append(out, "\n<section><h2>The feels</h2><p class='legend'>");
    for (int feel = 0; feel < report->feel_count; feel++) {
        html_add_feel(out, report, feel);
    }
    g_string_append(out, "</p><div class='pair'>");
    for (size_t i = 0; i < G_N_ELEMENTS(charts); i++) {
        add_chart(out, report, &charts[i]);
    }
    add_metrics(out, report);
    if (report_has_opponents(report)) {
        add_differences(out, report);
    }
    g_string_append(out, "</div></section>");
}
