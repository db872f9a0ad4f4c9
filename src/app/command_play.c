// feelkit play: the game in a window.
#include <glib/gstdio.h>
#include <unistd.h>

#include "app/screens.h"
#include "app/setup.h"

#define FIRST_LEVEL "first-steps"

typedef struct Play {
    Setup setup;
    char *controls, *record, *frames, *screenshot;
} Play;

static void play_clear(Play *play) {
    setup_clear(&play->setup);
    g_free(play->controls);
    g_free(play->record);
    g_free(play->frames);
    g_free(play->screenshot);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Play, play_clear)

// Finding out afterwards that it cannot be saved would lose the play.
static bool check_writable(const char *path, GError **error) {
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    if (path && (!g_file_test(folder, G_FILE_TEST_IS_DIR) || g_access(folder, W_OK) != 0 ||
                 (g_file_test(path, G_FILE_TEST_EXISTS) &&
                  (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_access(path, W_OK) != 0)))) {
        return problem(error, ((Place){path, 0}),
                       "cannot be written; name a file that you can write to");
    }
    return true;
}

static bool check_outputs(const Play *play, const Shell *shell, const View *view, GError **error) {
    g_autofree char *font = g_build_filename(shell->folders->data, "font.ttf", NULL);
    g_autoptr(GPtrArray) read = g_ptr_array_new();
    g_ptr_array_add(read, font);
    g_ptr_array_add(read, shell->options.path);
    const GPtrArray *lists[] = {play->setup.files, shell->scheme->files, shell->sound_files,
                                view_files(view)};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_ptr_array_extend(read, (GPtrArray *)lists[i], NULL, NULL);
    }
    return command_check_outputs(play->record, play->screenshot, read, error) &&
           check_writable(play->record, error) && check_writable(play->screenshot, error);
}

static bool run_session(const Play *play, Shell *shell, GError **error) {
    g_autoptr(Session) session = play_create_session(shell, &play->setup, play->record, error);
    if (!session || !check_outputs(play, shell, session->view, error)) {
        return false;
    }
    session->record_path = play->record;
    play_screen_open(session);
    bool done = shell_run(shell, error);
    return session_save_recording(session, done ? error : NULL) && done;
}

static bool run_title(const Play *play, Shell *shell, GError **error) {
    if (play->screenshot) {
        g_autoptr(View) view = view_create(shell->display.renderer, shell->folders, error);
        if (!view || !view_set_level(view, play->setup.level, error) ||
            !check_outputs(play, shell, view, error)) {
            return false;
        }
    }
    title_screen_go(shell);
    return shell_run(shell, error);
}

// A mistake in --feel or --set is told at once, and not when a level is chosen.
static bool check_feel(Setup *setup, const Folders *folders, GError **error) {
    g_autoptr(FeelFile) file =
        setup->feel_name ? setup_open_feel(folders, setup->feel_name, error) : NULL;
    Feel feel = feel_default();
    return (file || !setup->feel_name) && setup_change_feel(setup, &feel, error);
}

// The feel that is chosen in the options, if it still loads.
static char *remembered_feel(const Folders *folders) {
    Options options;
    options_load(&options, folders, NULL);
    g_autofree char *name = g_strdup(json_string_value(options_get(&options, "feel")));
    options_clear(&options);
    g_autoptr(GError) error = NULL;
    g_autoptr(FeelFile) file = name ? setup_open_feel(folders, name, &error) : NULL;
    if (error) {
        command_warn("%s; using the level's own feel", error->message);
    }
    return file ? g_steal_pointer(&name) : NULL;
}

static ExitStatus run(Invocation *call, GError **error) {
    g_auto(Play) play = {0};
    const GOptionEntry options[] = {
        SETUP_OPTIONS(play.setup),
        {"controls", 0, 0, G_OPTION_ARG_FILENAME, &play.controls, "A control scheme's name or path",
         "SCHEME"},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &play.record, "Save the play as a script",
         "SCRIPT"},
        {"frames", 0, 0, G_OPTION_ARG_FILENAME, &play.frames,
         "Draw N frames of one tick each, without waiting, and quit", "N"},
        {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &play.screenshot, "Save the last frame", "PNG"},
        {0},
    };
    if (!command_parse(call, options, 0, 1, error)) {
        return EXIT_BAD_INPUT;
    }
    Setup *setup = &play.setup;
    ShellSetup wanted = {.controls = play.controls,
                         .screenshot = play.screenshot,
                         .feel = setup->feel_name,
                         .changes = setup->changes};
    if (play.frames && !text_to_int(play.frames, "the number of frames", 1, SCRIPT_MOST_TICKS,
                                    &wanted.frames, (Place){"--frames", 0}, error)) {
        return EXIT_BAD_INPUT;
    }
    bool direct = call->arguments[0] || setup->script_path || play.record;
    setup->level_name =
        setup->script_path && !call->arguments[0]
            ? setup_recorded_level(call->folders, setup->script_path, FIRST_LEVEL, error)
            : g_strdup(call->arguments[0] ? call->arguments[0] : FIRST_LEVEL);
    if (!setup->level_name) {
        return EXIT_BAD_INPUT;
    }
    if (direct && !setup->feel_name && !setup->script_path) {
        setup->feel_name = remembered_feel(call->folders);
    }
    // A screenshot's path is checked against the files that playing would read.
    if (!(direct || play.screenshot ? setup_load : check_feel)(setup, call->folders, error)) {
        return EXIT_BAD_INPUT;
    }
    wanted.level = direct ? setup->level->path : NULL;
    g_autoptr(Shell) shell = shell_create(call->folders, wanted, error);
    bool done = shell && (direct ? run_session : run_title)(&play, shell, error);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command command_play = {
    "play",
    "[LEVEL] [--feel FEEL] [--controls SCHEME] [--set SECTION.KEY=VALUE]... [--input SCRIPT] "
    "[--record SCRIPT] [--frames N] [--screenshot PNG]",
    "Play the game or one level, and tune the feel while playing", run};
