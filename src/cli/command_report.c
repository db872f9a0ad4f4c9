// feelkit report: merges playtest results into a page.
#include <stdio.h>

#include "base/file.h"
#include "cli/command.h"
#include "formats/feel_save.h"
#include "playtest/report/decision.h"
#include "playtest/report/find_results.h"
#include "playtest/report/report_files.h"

typedef struct Outputs {
    const char *page, *csv, *feel;
} Outputs;

static bool check_outputs(const Outputs *outputs, const GPtrArray *inputs, GError **error) {
    const char *paths[] = {outputs->page, outputs->csv, outputs->feel};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        if (!command_check_outputs(paths[i], paths[(i + 1) % G_N_ELEMENTS(paths)], inputs, error)) {
            return false;
        }
        // With "-o *.json", the shell would pass the first result as the output, and it would be
        // lost.
        if (paths[i] && asset_path_has_extension(paths[i], STRING_LIST(".json"))) {
            return error_fail(error, ((FileLocation){paths[i], 0}),
                              "is named like a result; end the output in .html, .csv or .ini");
        }
    }
    return true;
}

static ExitStatus write_outputs(const AssetFolders *folders, const Report *report,
                                const Outputs *outputs, GError **error) {
    g_autofree char *csv = outputs->csv ? report_csv(report) : NULL;
    if (csv && !file_write(outputs->csv, csv, -1, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autofree char *page = outputs->page ? report_page(folders, report, error) : NULL;
    if (outputs->page && !(page && file_write(outputs->page, page, -1, error))) {
        return EXIT_BAD_INPUT;
    }
    Feel feel;
    if (!outputs->feel) {
        return EXIT_OK;
    }
    if (!decision_feel(report, decision_make(report), &feel)) {
        fprintf(stderr, "%s: not written, because the results decide on no feel\n", outputs->feel);
        return EXIT_NEGATIVE;
    }
    return feel_save_all_values(outputs->feel, &feel, error) ? EXIT_OK : EXIT_BAD_INPUT;
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_autofree char *page = NULL, *csv = NULL, *feel = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &page, "Write the page", "HTML"},
        {"csv", 0, 0, G_OPTION_ARG_FILENAME, &csv, "Write a row for each attempt", "CSV"},
        {"feel", 0, 0, G_OPTION_ARG_FILENAME, &feel, "Write the winning or proposed feel", "FILE"},
        {0}};
    if (!command_parse(command_line, options, 1, G_MAXINT, error)) {
        return EXIT_BAD_INPUT;
    }
    const Outputs outputs = {page, csv, feel};
    g_autoptr(GPtrArray) excluded = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) paths = report_find_results(command_line->arguments, excluded, error);
    if (!paths) {
        return EXIT_BAD_INPUT;
    }
    g_autofree char *style = report_style_sheet_path(command_line->folders);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_ptr_array_extend(inputs, paths, NULL, NULL);
    g_ptr_array_add(inputs, style);
    if (!check_outputs(&outputs, inputs, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(Report) report = report_load(paths, excluded);
    g_autofree char *summary = report_summary_text(report);
    if (!report->study) {
        fputs(summary, stderr);
        error_set(error, (FileLocation){"feelkit report", 0},
                  "no result is left; give it the files that playtests wrote");
        return EXIT_BAD_INPUT;
    }
    fputs(summary, stdout);
    return write_outputs(command_line->folders, report, &outputs, error);
}

const Command command_report = {"report", "RESULT... -o HTML [--csv CSV] [--feel FILE]",
                                "Merge playtest results, and say which feel to take and why.", run};
