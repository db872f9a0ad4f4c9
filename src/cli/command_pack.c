// feelkit pack: one archive that runs on a machine without feelkit.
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
    const GOptionEntry options[] = {{"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
                                     "The archive to write, such as test.tar.gz", "ARCHIVE"},
                                    {"level", 0, 0, G_OPTION_ARG_FILENAME, &level,
                                     "With feels: the level to start in", "LEVEL"},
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
    g_auto(StagingDir) staging = staging_dir_create(output);
    if (is_study) {
        pack_add_study(&staging, command_line->folders, command_line->arguments[0]);
    } else {
        pack_add_game(&staging, command_line->folders, command_line->arguments, level);
    }
    if (!staging.error && command_check_output(output, staging.read, &staging.error)) {
        staging_dir_write_archive(&staging, output);
    }
    if (staging.error) {
        g_propagate_error(error, g_steal_pointer(&staging.error));
        return EXIT_BAD_INPUT;
    }
    g_autofree char *requirements = staging_dir_requirements();
    printf("Wrote %s. Unpack it anywhere, and run ./play in its folder.\n%s\n", output,
           requirements);
    return EXIT_OK;
}

const Command command_pack = {
    "pack", "STUDY -o ARCHIVE | FEEL... [--level LEVEL] -o ARCHIVE",
    "Make an archive that plays a study, or some feels, on another machine.", run};
