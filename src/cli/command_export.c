// feelkit export: writes a feel in a format that another program can use.
#include <stdio.h>

#include "analysis/export/export.h"
#include "base/file.h"
#include "cli/command.h"
#include "formats/file_kind.h"
#include "game/launch_config.h"

enum { TO_JSON = 1, TO_INI = 3 };
static const char *const formats[] = {"toolkit", "json", "c", "ini", NULL};
static char *(*const writers[])(const Export *) = {export_gmtk_toolkit, export_json, export_c,
                                                   export_ini};

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_auto(LaunchConfig) config = {0};
    g_autofree char *to = NULL, *scale = NULL, *output = NULL;
    const GOptionEntry options[] = {
        {"to", 0, 0, G_OPTION_ARG_FILENAME, &to, "toolkit, json, c or ini", "FORMAT"},
        {"pixels-per-tile", 0, 0, G_OPTION_ARG_FILENAME, &scale, "For json; 16 if not given", "N"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Write a file instead of printing",
         "FILE"},
        LAUNCH_CONFIG_SET_OPTION(config),
        {0}};
    if (!command_parse(command_line, options, 1, 1, error) ||
        (!to &&
         !command_usage_error(command_line, "--to is missing: toolkit, json, c or ini", error))) {
        return EXIT_BAD_INPUT;
    }
    Export export = {.pixels_per_tile = 16};
    int format = error_match_choice("format", to, formats, (FileLocation){"--to", 0}, error);
    if (format < 0 ||
        (scale && format != TO_JSON &&
         !command_usage_error(command_line, "--pixels-per-tile is only for --to json", error)) ||
        (scale &&
         !text_to_number(scale, "the number of pixels", 0.001, 100000, &export.pixels_per_tile,
                         (FileLocation){"--pixels-per-tile", 0}, error))) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(FeelFile) file =
        launch_config_open_feel(command_line->folders, command_line->arguments[0], error);
    bool replaces_feel = format == TO_INI && output && file_kind_of(output) == FILE_FEEL;
    if (!file || !launch_config_apply_overrides(&config, &file->feel, error) ||
        !(replaces_feel ? file_check_not_input : command_check_output)(output, file->files,
                                                                       error)) {
        return EXIT_BAD_INPUT;
    }
    export.name = file->name;
    export.feel = &file->feel;
    g_autofree char *text = writers[format](&export);
    if (!output) {
        fputs(text, stdout);
    }
    return !output || file_write(output, text, -1, error) ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command command_export = {
    "export", "FEEL --to FORMAT [--pixels-per-tile N] [-o FILE] [--set section.key=value]...",
    "Write a feel for GMTK's Platformer Toolkit, any engine, or the controller library.", run};
