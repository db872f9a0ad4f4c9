// feelkit pack: one file that runs on a machine without feelkit.
#include <stdio.h>

#include "analysis/study.h"
#include "cli/command.h"
#include "formats/feel_file.h"
#include "playtest/pack/pack.h"

// A single name that is not a feel is treated as a study, so that the error suggests studies.
static bool names_a_study(const CommandLine *command_line) {
    const char *name = command_line->arguments[0];
    g_autofree char *feel =
        asset_path_find(command_line->folders, &feel_asset_kind, name, (FileLocation){0}, NULL);
    return study_exists(command_line->folders, name) || (!feel && !command_line->arguments[1]);
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_autofree char *output = NULL, *level = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         "NAME.html for a browser, NAME.zip for Windows, or NAME.tar.gz for Linux", "FILE"},
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &level, "With feels: the level to start in",
         "LEVEL"},
        {0}};
    if (!command_parse(command_line, options, 1, G_MAXINT, error) ||
        (!output && !command_usage_error(command_line, "-o is missing", error))) {
        return EXIT_BAD_INPUT;
    }
    bool is_study = names_a_study(command_line);
    if (is_study && (command_line->arguments[1] || level)) {
        command_usage_error(command_line, "a study names its own feels and levels; give it alone",
                            error);
        return EXIT_BAD_INPUT;
    }
    const AssetFolders *folders = command_line->folders;
    char **names = command_line->arguments;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) no_inputs = g_ptr_array_new();
    bool packed = command_check_output(output, no_inputs, error) &&
                  (is_study ? pack_study(folders, names[0], output, warnings, error)
                            : pack_game(folders, names, level, output, warnings, error));
    log_warning_all(warnings);
    if (!packed) {
        return EXIT_BAD_INPUT;
    }
    g_autofree char *instructions = pack_instructions(output);
    printf("Wrote %s. %s\n", output, instructions);
    return EXIT_OK;
}

const Command command_pack = {
    "pack", "STUDY -o FILE | FEEL... [--level LEVEL] -o FILE",
    "Make a page or an archive that plays a study, or some feels, on another machine.", run};
