// feelkit playtest: a study, played blind.
#include "app/command.h"
#include "app/playtest/playtest.h"

static bool play(Shell *shell, const Study *study, json_t *description, const char *folder,
                 GError **error) {
    g_auto(Playtest)
        playtest = {.shell = shell, .study = study, .description = description, .folder = folder};
    playtest_open(&playtest);
    if (!shell_run(shell, error)) {
        return false;
    }
    GError **trouble = &playtest.failure;
    if (playtest.result && playtest.save_error && !playtest_save(&playtest)) {
        trouble = &playtest.save_error;
    }
    if (*trouble) {
        g_propagate_error(error, g_steal_pointer(trouble));
        return false;
    }
    return true;
}

static ExitStatus run(Invocation *call, GError **error) {
    g_autofree char *controls = NULL, *folder = NULL;
    const GOptionEntry options[] = {
        {"results", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Keep the result files here", "FOLDER"},
        {"controls", 0, 0, G_OPTION_ARG_FILENAME, &controls, "A control scheme's name or path",
         "SCHEME"},
        {0}};
    if (!command_parse(call, options, 1, 1, error)) {
        return EXIT_BAD_INPUT;
    }
    folder = folder ? folder : g_build_filename(call->folders->user, "results", NULL);
    g_autoptr(Study) study = study_load(call->folders, call->arguments[0], error);
    for (int i = 0; study && i < study->course_count; i++) {
        command_warn_all(study->courses[i].level->warnings);
    }
    json_auto_t *description = study ? playtest_describe(call->folders, study, error) : NULL;
    g_autoptr(Shell) shell =
        description ? shell_create(call->folders, (ShellSetup){.controls = controls}, error) : NULL;
    return shell && play(shell, study, description, folder, error) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command command_playtest = {"playtest", "STUDY [--results FOLDER] [--controls SCHEME]",
                                  "Play a study's feels blind, in pairs, and save the answers.",
                                  run};
