// feelkit play: the game in a window.
#include <glib/gstdio.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/screen_table.h"
#include "game/launch_config.h"
#include "game/play_launch.h"

#define FIRST_LEVEL "first-steps"

typedef struct Play {
    const LaunchConfig *config;
    const char *record, *screenshot;
} Play;

// Checked before playing, because a failure to save afterwards would lose the recording.
static bool check_writable(const char *path, GError **error) {
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    if (path && (!g_file_test(folder, G_FILE_TEST_IS_DIR) || g_access(folder, W_OK) != 0 ||
                 (g_file_test(path, G_FILE_TEST_EXISTS) &&
                  (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_access(path, W_OK) != 0)))) {
        return error_fail(error, ((FileLocation){path, 0}),
                          "cannot be written; name a file that you can write to");
    }
    return true;
}

static bool check_outputs(const Play *play, const App *app, const View *view, GError **error) {
    g_autofree char *font = g_build_filename(app->folders->data, "font.ttf", NULL);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_ptr_array_add(inputs, font);
    g_ptr_array_add(inputs, app->options.path);
    g_autoptr(GPtrArray) sounds = audio_files(app->audio);
    const GPtrArray *lists[] = {play->config->files, app->scheme->files, sounds, view_files(view)};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_ptr_array_extend(inputs, (GPtrArray *)lists[i], NULL, NULL);
    }
    return command_check_outputs(play->record, play->screenshot, inputs, error) &&
           check_writable(play->record, error) && check_writable(play->screenshot, error);
}

static bool run_session(const Play *play, App *app, GError **error) {
    g_autoptr(Session) session = play_create_session(app, play->config, play->record, error);
    if (!session || !check_outputs(play, app, session->view, error)) {
        return false;
    }
    session->record_path = play->record;
    app_open_screen(app, SCREEN_PLAY, (ScreenArgs){.session = session});
    bool ok = app_run(app, error);
    return session_save_recording(session, ok ? error : NULL) && ok;
}

static bool run_title(const Play *play, App *app, GError **error) {
    if (play->screenshot) {
        g_autoptr(View) view = view_create(app->window.renderer, app->folders, error);
        if (!view || !view_set_level(view, play->config->level, error) ||
            !check_outputs(play, app, view, error)) {
            return false;
        }
    }
    app_change_screen(app, SCREEN_TITLE, NULL);
    return app_run(app, error);
}

// Reports a mistake in --feel or --set at start-up instead of when a level is chosen.
static bool check_feel(LaunchConfig *config, const AssetFolders *folders, GError **error) {
    g_autoptr(FeelFile) file =
        config->feel_name ? launch_config_open_feel(folders, config->feel_name, error) : NULL;
    Feel feel = feel_default();
    return (file || !config->feel_name) && launch_config_apply_overrides(config, &feel, error);
}

// The feel that is chosen in the options, if it still loads.
static char *remembered_feel(const AssetFolders *folders) {
    Options options;
    options_load(&options, folders, NULL);
    g_autofree char *name = g_strdup(json_string_value(options_get(&options, "feel")));
    options_clear(&options);
    g_autoptr(GError) error = NULL;
    g_autoptr(FeelFile) file = name ? launch_config_open_feel(folders, name, &error) : NULL;
    if (error) {
        log_warning("%s; using the level's own feel", error->message);
    }
    return file ? g_steal_pointer(&name) : NULL;
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_auto(LaunchConfig) config = {0};
    g_autofree char *controls = NULL, *record = NULL, *frames = NULL, *screenshot = NULL;
    const GOptionEntry options[] = {
        LAUNCH_CONFIG_OPTIONS(config),
        {"controls", 0, 0, G_OPTION_ARG_FILENAME, &controls, "A control scheme's name or path",
         "SCHEME"},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &record, "Record the input as a script", "SCRIPT"},
        {"frames", 0, 0, G_OPTION_ARG_FILENAME, &frames,
         "Draw N frames of one tick each, without waiting, and quit", "N"},
        {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &screenshot, "Save the last frame", "PNG"},
        {0},
    };
    if (!command_parse(command_line, options, 0, 1, error)) {
        return EXIT_BAD_INPUT;
    }
    AppConfig app_config = {.controls = controls,
                            .screenshot = screenshot,
                            .feel = config.feel_name,
                            .changes = config.changes};
    if (frames && !text_to_int(frames, "the number of frames", 1, SCRIPT_MAX_TICKS,
                               &app_config.frames, (FileLocation){"--frames", 0}, error)) {
        return EXIT_BAD_INPUT;
    }
    bool direct = command_line->arguments[0] || config.script_path || record;
    config.level_name =
        config.script_path && !command_line->arguments[0]
            ? launch_config_recorded_level(command_line->folders, config.script_path, FIRST_LEVEL,
                                           error)
            : g_strdup(command_line->arguments[0] ? command_line->arguments[0] : FIRST_LEVEL);
    if (!config.level_name) {
        return EXIT_BAD_INPUT;
    }
    if (direct && !config.feel_name && !config.script_path) {
        config.feel_name = remembered_feel(command_line->folders);
        config.borrows_moves = true;
    }
    // A screenshot's path is checked against the files that playing would read.
    if (!(direct || screenshot ? launch_config_load : check_feel)(&config, command_line->folders,
                                                                  error)) {
        return EXIT_BAD_INPUT;
    }
    app_config.level = direct ? config.level->path : NULL;
    g_autoptr(App) app = app_create(command_line->folders, screen_table, app_config, error);
    const Play play = {&config, record, screenshot};
    bool ok = app && (direct ? run_session : run_title)(&play, app, error);
    return ok ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command command_play = {
    "play",
    "[LEVEL] [--feel FEEL] [--controls SCHEME] [--set SECTION.KEY=VALUE]... [--input SCRIPT] "
    "[--record SCRIPT] [--frames N] [--screenshot PNG]",
    "Play the game or one level, and tune the feel while playing.", run};
