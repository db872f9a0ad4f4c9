// feelkit export: carries a feel into another program.
#include <stdio.h>
#include <string.h>

#include "app/setup.h"
#include "base/file.h"
#include "lab/export/export.h"
#include "lab/study/study.h"

enum { TO_JSON = 1 };
static const char *const formats[] = {"toolkit", "json", "c", "ini", NULL};
static char *(*const writers[])(const Export *) = {export_toolkit, export_json, export_c,
                                                   export_ini};

// Sets the setup's feel, its name and the files that were read. "STUDY#NAME" reaches a study's
// blend, which has no file of its own.
static bool load_feel(Setup *setup, const Folders *folders, const char *name, GError **error) {
    const char *mark = strrchr(name, '#');
    if (mark && !g_file_test(name, G_FILE_TEST_EXISTS)) {
        g_autofree char *study_name = g_strndup(name, (size_t)(mark - name));
        g_autoptr(Study) study = study_load(folders, study_name, error);
        const StudyFeel *feel =
            study ? study_find_feel(study, mark + 1, (Place){study_name, 0}, error) : NULL;
        if (feel) {
            setup->feel = feel->own;
            setup->feel_name = g_strdup(feel->name);
            setup->files = g_ptr_array_ref(study->files);
        }
        return feel;
    }
    g_autoptr(FeelFile) file = feel_file_load(folders, name, error);
    if (file) {
        setup->feel = file->feel;
        setup->feel_name = g_strdup(file->name);
        setup->files = g_ptr_array_ref(file->files);
    }
    return file;
}

static ExitStatus run(Invocation *call, GError **error) {
    g_auto(Setup) setup = {0};
    g_autofree char *to = NULL, *scale = NULL, *output = NULL;
    const GOptionEntry options[] = {
        {"to", 0, 0, G_OPTION_ARG_FILENAME, &to, "toolkit, json, c or ini", "FORMAT"},
        {"pixels-per-tile", 0, 0, G_OPTION_ARG_FILENAME, &scale, "For json; 16 if not given", "N"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Write a file instead of printing",
         "FILE"},
        SETUP_CHANGES_OPTION(setup),
        {0}};
    if (!command_parse(call, options, 1, 1, error) ||
        (!to && !command_misused(call, "--to is missing: toolkit, json, c or ini", error))) {
        return EXIT_BAD_INPUT;
    }
    Export export = {.feel = &setup.feel, .pixels_per_tile = 16};
    int format = problem_choose("format", to, formats, (Place){"--to", 0}, error);
    if (format < 0 ||
        (scale && format != TO_JSON &&
         !command_misused(call, "--pixels-per-tile is only for --to json", error)) ||
        (scale &&
         !text_to_number(scale, "the number of pixels", 0.001, 100000, &export.pixels_per_tile,
                         (Place){"--pixels-per-tile", 0}, error)) ||
        !load_feel(&setup, call->folders, call->arguments[0], error) ||
        !setup_change_feel(&setup, &setup.feel, error) ||
        !command_check_output(output, setup.files, error)) {
        return EXIT_BAD_INPUT;
    }
    export.name = setup.feel_name;
    g_autofree char *text = writers[format](&export);
    if (!output) {
        fputs(text, stdout);
    }
    return !output || file_write(output, text, -1, error) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command command_export = {
    "export", "FEEL --to FORMAT [--pixels-per-tile N] [-o FILE] [--set section.key=value]...",
    "Write a feel for GMTK's Platformer Toolkit, any engine, or the controller library.", run};
