// feelkit report: merges playtest results into a page.
#include <stdio.h>

#include "app/command.h"
#include "base/file.h"
#include "lab/report/report.h"

// A folder stands for the results in it, and an unpacked archive for those in its own results
// folder.
static GPtrArray *list_inputs(char **operands) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (char **operand = operands; *operand; operand++) {
        if (g_file_test(*operand, G_FILE_TEST_IS_DIR)) {
            g_autofree char *launcher = g_build_filename(*operand, "play", NULL);
            g_autofree char *inner = g_build_filename(*operand, "results", NULL);
            g_ptr_array_extend_and_steal(paths, result_list(*operand));
            if (g_file_test(launcher, G_FILE_TEST_IS_REGULAR)) {
                g_ptr_array_extend_and_steal(paths, result_list(inner));
            }
        } else {
            g_ptr_array_add(paths, g_strdup(*operand));
        }
    }
    return paths;
}

static Report *read_results(const GPtrArray *paths) {
    GPtrArray *results = g_ptr_array_new(), *left_out = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GError) cause = NULL;
        Result *result = result_load(paths->pdata[i], &cause);
        if (result) {
            g_ptr_array_add(results, result);
        } else {
            g_ptr_array_add(left_out, g_strdup(cause->message));
        }
    }
    return report_create(results, left_out);
}

static bool check_outputs(const char *page, const char *csv, const GPtrArray *read,
                          GError **error) {
    if (!command_check_outputs(page, csv, read, error)) {
        return false;
    }
    // "-o *.json" would make the first result the output, without its being read.
    const char *outputs[] = {page, csv};
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        if (outputs[i] && folders_has_ending(outputs[i], WORDS(".json"))) {
            return problem(error, ((Place){outputs[i], 0}),
                           "is named like a result; end the output in .html or .csv");
        }
    }
    return true;
}

static bool write_outputs(const Report *report, const char *page_path, const char *style_path,
                          const char *csv_path, GError **error) {
    g_autofree char *csv = csv_path ? report_csv(report) : NULL;
    if (csv && !file_write(csv_path, csv, -1, error)) {
        return false;
    }
    if (!page_path) {
        return true;
    }
    g_autofree char *style = file_read_text(style_path, 1, error);
    g_autofree char *page = style ? report_page(report, style) : NULL;
    return page && file_write(page_path, page, -1, error);
}

static ExitStatus run(Invocation *call, GError **error) {
    g_autofree char *page = NULL, *csv = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &page, "Write the page", "HTML"},
        {"csv", 0, 0, G_OPTION_ARG_FILENAME, &csv, "Write a row for each attempt", "CSV"},
        {0}};
    if (!command_parse(call, options, 1, G_MAXINT, error)) {
        return EXIT_BAD_INPUT;
    }
    const Place place = {"feelkit report", 0};
    g_autoptr(GPtrArray) paths = list_inputs(call->arguments);
    g_autofree char *style = g_build_filename(call->folders->data, "assets/report/page.css", NULL);
    g_autoptr(GPtrArray) read = g_ptr_array_new();
    g_ptr_array_extend(read, paths, NULL, NULL);
    g_ptr_array_add(read, style);
    if (paths->len > REPORT_MOST_FILES) {
        problem_set(error, place, "too many results; the limit is %d", REPORT_MOST_FILES);
        return EXIT_BAD_INPUT;
    }
    if (!check_outputs(page, csv, read, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(Report) report = read_results(paths);
    g_autofree char *summary = report_summary(report);
    if (!report->study) {
        fputs(summary, stderr);
        problem_set(error, place, "no result is left; give it the files that playtests wrote");
        return EXIT_BAD_INPUT;
    }
    fputs(summary, stdout);
    return write_outputs(report, page, style, csv, error) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command command_report = {"report", "RESULT... -o HTML [--csv CSV]",
                                "Merge playtest results, and say which feel won and why.", run};
