// feelkit measure: what feels really do, side by side.
#include <jansson.h>
#include <math.h>
#include <stdio.h>

#include "app/setup.h"
#include "lab/measure.h"

typedef struct Column {
    char *name;
    const char *given; // on the command line
    bool sprint;
    Figures figures;
} Column;

static void clear_column(void *column) {
    g_free(((Column *)column)->name);
}

static void print_json(const GArray *columns) {
    json_t *list = json_array();
    for (guint i = 0; i < columns->len; i++) {
        const Column *column = &g_array_index(columns, Column, i);
        json_t *object =
            json_pack("{ss ss}", "preset", column->name, "holding", column->sprint ? "run" : "");
        for (int figure = 0; figure < FIGURES; figure++) {
            double value = column->figures.of[figure];
            json_object_set_new(object, figure_info[figure].key,
                                isnan(value) ? json_null()
                                             : json_real(round(value * 1e6) / 1e6 + 0.0));
        }
        json_array_append_new(list, object);
    }
    json_dumpf(list, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(list);
}

// Two files of one name go by their paths.
static const char *title_of(const GArray *columns, const Column *column) {
    for (guint i = 0; i < columns->len; i++) {
        const Column *other = &g_array_index(columns, Column, i);
        if (g_str_equal(other->name, column->name) && !g_str_equal(other->given, column->given)) {
            return column->given;
        }
    }
    return column->name;
}

static void print_table(const GArray *columns) {
    // Row -1 is the heading.
    for (int figure = -1; figure < FIGURES; figure++) {
        FigureInfo info = figure < 0 ? (FigureInfo){"", "", ""} : figure_info[figure];
        printf("%-24s %-7s", info.label, info.unit);
        for (guint i = 0; i < columns->len; i++) {
            const Column *column = &g_array_index(columns, Column, i);
            g_autofree char *title =
                g_strconcat(title_of(columns, column), column->sprint ? " (run)" : "", NULL);
            int width = (int)g_utf8_strlen(title, -1);
            if (figure < 0) {
                printf("  %*s%s", MAX(8 - width, 0), "", title);
            } else {
                double value = column->figures.of[figure];
                printf("  %*s", MAX(width, 8),
                       isnan(value) ? "none" : text_from_fixed(value, 3).text);
            }
        }
        putchar('\n');
    }
}

static ExitStatus run(Invocation *call, GError **error) {
    g_auto(Setup) setup = {0};
    gboolean json = false;
    const GOptionEntry options[] = {{"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print JSON", NULL},
                                    SETUP_CHANGES_OPTION(setup),
                                    {0}};
    if (!command_parse(call, options, 1, G_MAXINT, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(Measurer) measurer = measurer_create();
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(Column));
    g_array_set_clear_func(columns, clear_column);
    for (char **name = call->arguments; *name; name++) {
        g_autoptr(FeelFile) file = setup_open_feel(call->folders, *name, error);
        if (!file || !setup_change_feel(&setup, &file->feel, error)) {
            return EXIT_BAD_INPUT;
        }
        for (int sprint = 0; sprint < (measure_can_sprint(&file->feel) ? 2 : 1); sprint++) {
            Column column = {g_strdup(file->name), *name, sprint,
                             measure_all(measurer, &file->feel, sprint)};
            g_array_append_val(columns, column);
        }
    }
    (json ? print_json : print_table)(columns);
    return EXIT_DONE;
}

const Command command_measure = {"measure", "FEEL... [--json] [--set section.key=value]...",
                                 "Run feels on test ground, and print what they really do.", run};
