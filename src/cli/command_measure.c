// feelkit measure: prints the measured movement of feels side by side.
#include <jansson.h>
#include <math.h>
#include <stdio.h>

#include "analysis/measure_moves.h"
#include "cli/command.h"
#include "game/launch_config.h"

typedef struct Column {
    const char *name;     // interned
    const char *argument; // on the command line
    bool sprint;
    Metrics metrics;
    MoveMetrics moves;
} Column;

// The rows are the metrics, and then those of the moves.
enum { ROW_COUNT = (int)METRIC_COUNT + (int)MOVE_METRIC_COUNT };

static MetricInfo row_info(int row) {
    return row < METRIC_COUNT ? metric_info[row] : move_metric_info[row - METRIC_COUNT];
}

static double row_value(const Column *column, int row) {
    return row < METRIC_COUNT ? column->metrics.values[row]
                              : column->moves.values[row - METRIC_COUNT];
}

// The table leaves out a move that none of the feels has.
static bool is_row_shown(const GArray *columns, int row) {
    bool shown = row < METRIC_COUNT;
    for (guint i = 0; !shown && i < columns->len; i++) {
        shown = !isnan(row_value(&g_array_index(columns, Column, i), row));
    }
    return shown;
}

static void print_json(const GArray *columns) {
    json_auto_t *list = json_array();
    for (guint i = 0; i < columns->len; i++) {
        const Column *column = &g_array_index(columns, Column, i);
        json_t *object =
            json_pack("{ss ss}", "preset", column->name, "holding", column->sprint ? "run" : "");
        for (int metric = 0; metric < ROW_COUNT; metric++) {
            double value = row_value(column, metric);
            json_object_set_new(object, row_info(metric).key,
                                isnan(value) ? json_null()
                                             : json_real(round(value * 1e6) / 1e6 + 0.0));
        }
        json_array_append_new(list, object);
    }
    json_dumpf(list, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    putchar('\n');
}

// Two files with the same name are shown by their paths.
static const char *column_title(const GArray *columns, const Column *column) {
    for (guint i = 0; i < columns->len; i++) {
        const Column *other = &g_array_index(columns, Column, i);
        if (g_str_equal(other->name, column->name) &&
            !g_str_equal(other->argument, column->argument)) {
            return column->argument;
        }
    }
    return column->name;
}

static void print_table(const GArray *columns) {
    // Row -1 is the heading.
    for (int metric = -1; metric < ROW_COUNT; metric++) {
        if (!is_row_shown(columns, metric)) {
            continue;
        }
        MetricInfo info = metric < 0 ? (MetricInfo){"", "", ""} : row_info(metric);
        printf("%-24s %-7s", info.label, info.unit);
        for (guint i = 0; i < columns->len; i++) {
            const Column *column = &g_array_index(columns, Column, i);
            g_autofree char *title =
                g_strconcat(column_title(columns, column), column->sprint ? " (run)" : "", NULL);
            int width = (int)g_utf8_strlen(title, -1);
            if (metric < 0) {
                printf("  %*s%s", MAX(8 - width, 0), "", title);
            } else {
                double value = row_value(column, metric);
                printf("  %*s", MAX(width, 8),
                       isnan(value) ? "none" : text_from_fixed(value, 3).text);
            }
        }
        putchar('\n');
    }
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_auto(LaunchConfig) config = {0};
    gboolean json = false;
    const GOptionEntry options[] = {{"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print JSON", NULL},
                                    LAUNCH_CONFIG_SET_OPTION(config),
                                    {0}};
    if (!command_parse(command_line, options, 1, G_MAXINT, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(Measurer) measurer = measurer_create();
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(Column));
    for (char **name = command_line->arguments; *name; name++) {
        g_autoptr(FeelFile) file = launch_config_open_feel(command_line->folders, *name, error);
        if (!file || !launch_config_apply_overrides(&config, &file->feel, error)) {
            return EXIT_BAD_INPUT;
        }
        MoveMetrics moves = measure_moves(&file->feel);
        for (int sprint = 0; sprint < (measure_can_sprint(&file->feel) ? 2 : 1); sprint++) {
            Column column = {g_intern_string(file->name), *name, sprint,
                             measure_all(measurer, &file->feel, sprint), moves};
            g_array_append_val(columns, column);
        }
    }
    (json ? print_json : print_table)(columns);
    return EXIT_OK;
}

const Command command_measure = {
    "measure", "FEEL... [--json] [--set section.key=value]...",
    "Simulate feels and print their measured speeds, times and distances.", run};
