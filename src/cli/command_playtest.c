// feelkit playtest: runs a study as a blind playtest.
#include "cli/command.h"
#include "cli/screen_table.h"
#include "playtest/playtest.h"

static bool play(App *app, const Study *study, json_t *description, const char *folder,
                 GError **error) {
    g_auto(Playtest)
        playtest = {.app = app, .study = study, .description = description, .folder = folder};
    playtest_open(&playtest);
    if (!app_run(app, error)) {
        return false;
    }
    GError **first_error = &playtest.failure;
    if (playtest.result && playtest.save_error && !playtest_save(&playtest)) {
        first_error = &playtest.save_error;
    }
    if (*first_error) {
        g_propagate_error(error, g_steal_pointer(first_error));
        return false;
    }
    return true;
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_autofree char *controls = NULL, *folder = NULL;
    const GOptionEntry options[] = {
        {"results", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Keep the result files here", "FOLDER"},
        {"controls", 0, 0, G_OPTION_ARG_FILENAME, &controls, "A control scheme's name or path",
         "SCHEME"},
        {0}};
    if (!command_parse(command_line, options, 1, 1, error)) {
        return EXIT_BAD_INPUT;
    }
    folder = folder ? folder : g_build_filename(command_line->folders->user, "results", NULL);
    g_autoptr(Study) study = study_load(command_line->folders, command_line->arguments[0], error);
    for (int i = 0; study && i < study->course_count; i++) {
        log_warning_all(study->courses[i].level->warnings);
    }
    json_auto_t *description =
        study ? playtest_describe_study(command_line->folders, study, error) : NULL;
    g_autoptr(App) app = description ? app_create(command_line->folders, screen_table,
                                                  (AppConfig){.controls = controls}, error)
                                     : NULL;
    return app && play(app, study, description, folder, error) ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command command_playtest = {"playtest", "STUDY [--results FOLDER] [--controls SCHEME]",
                                  "Run a blind playtest of a study's feels, and save the answers.",
                                  run};
