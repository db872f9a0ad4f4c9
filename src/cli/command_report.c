// feelkit report: merges playtest results into a page.
#include <stdio.h>

#include "base/file.h"
#include "cli/command.h"
#include "playtest/report/find_results.h"
#include "playtest/report/report.h"

static Report *read_results(const GPtrArray *paths, GPtrArray *excluded) {
    GPtrArray *results = g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GError) cause = NULL;
        Result *result = result_load(paths->pdata[i], &cause);
        if (result) {
            g_ptr_array_add(results, result);
        } else {
            g_ptr_array_add(excluded, g_strdup(cause->message));
        }
    }
    return report_create(results, g_ptr_array_ref(excluded));
}

static bool check_outputs(const char *page, const char *csv, const GPtrArray *inputs,
                          GError **error) {
    if (!command_check_outputs(page, csv, inputs, error)) {
        return false;
    }
    // With "-o *.json", the shell would pass the first result as the output, and it would be lost.
    const char *outputs[] = {page, csv};
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        if (outputs[i] && asset_path_has_extension(outputs[i], STRING_LIST(".json"))) {
            return error_fail(error, ((FileLocation){outputs[i], 0}),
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
    g_autofree char *page = style ? report_html(report, style) : NULL;
    return page && file_write(page_path, page, -1, error);
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_autofree char *page = NULL, *csv = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &page, "Write the page", "HTML"},
        {"csv", 0, 0, G_OPTION_ARG_FILENAME, &csv, "Write a row for each attempt", "CSV"},
        {0}};
    if (!command_parse(command_line, options, 1, G_MAXINT, error)) {
        return EXIT_BAD_INPUT;
    }
    const FileLocation location = {"feelkit report", 0};
    g_autoptr(GPtrArray) excluded = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) paths = report_find_results(command_line->arguments, excluded, error);
    if (!paths) {
        return EXIT_BAD_INPUT;
    }
    g_autofree char *style =
        g_build_filename(command_line->folders->data, "assets/report/page.css", NULL);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_ptr_array_extend(inputs, paths, NULL, NULL);
    g_ptr_array_add(inputs, style);
    if (!check_outputs(page, csv, inputs, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(Report) report = read_results(paths, excluded);
    g_autofree char *summary = report_summary_text(report);
    if (!report->study) {
        fputs(summary, stderr);
        error_set(error, location, "no result is left; give it the files that playtests wrote");
        return EXIT_BAD_INPUT;
    }
    fputs(summary, stdout);
    return write_outputs(report, page, style, csv, error) ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command command_report = {"report", "RESULT... -o HTML [--csv CSV]",
                                "Merge playtest results, and say which feel won and why.", run};
