// feelkit pack: one archive that runs on a machine without feelkit.
#include <stdio.h>

#include "app/command.h"
#include "app/pack/content.h"
#include "lab/study/study.h"
#include "sim/feel_file.h"

// A lone name that is no feel is taken for a study, so that its error suggests one.
static bool means_study(const Invocation *call) {
    const char *name = call->arguments[0];
    g_autofree char *feel = folders_find(call->folders, &feel_shelf, name, (Place){0}, NULL);
    return study_is_named(call->folders, name) || (!feel && !call->arguments[1]);
}

static ExitStatus run(Invocation *call, GError **error) {
    g_autofree char *output = NULL, *level = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Such as test.tar.gz", "ARCHIVE"},
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &level, "With feels: the level to start in",
         "LEVEL"},
        {0}};
    if (!command_parse(call, options, 1, G_MAXINT, error) ||
        (!output && !command_misused(call, "-o is missing", error))) {
        return EXIT_BAD_INPUT;
    }
    bool is_study = means_study(call);
    if (is_study && (call->arguments[1] || level)) {
        command_misused(call, "a study names its own feels and levels; give it alone", error);
        return EXIT_BAD_INPUT;
    }
    g_auto(Stage) stage = stage_create(output);
    if (is_study) {
        content_add_study(&stage, call->folders, call->arguments[0]);
    } else {
        content_add_game(&stage, call->folders, call->arguments, level);
    }
    stage_pack(&stage, output);
    if (stage.error) {
        g_propagate_error(error, g_steal_pointer(&stage.error));
        return EXIT_BAD_INPUT;
    }
    g_autofree char *needs = stage_requirements();
    printf("Wrote %s. Unpack it anywhere, and run ./play in its folder.\n%s\n", output, needs);
    return EXIT_DONE;
}

const Command command_pack = {
    "pack", "STUDY -o ARCHIVE | FEEL... [--level LEVEL] -o ARCHIVE",
    "Make an archive that plays a study, or some feels, on another machine.", run};
