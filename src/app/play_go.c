// Going to a level, with the feel that the player has chosen.
#include "app/screens.h"
#include "ui/level_warnings.h"

typedef struct Entrance {
    Setup setup;
    bool edit;
} Entrance;

const char *play_chosen_feel(const Shell *shell) {
    return shell->setup.feel ? shell->setup.feel
                             : json_string_value(options_get(&shell->options, "feel"));
}

bool play_load(Setup *setup, const Shell *shell, const char *path, GError **error) {
    g_autoptr(GError) cause = NULL;
    const char *chosen = play_chosen_feel(shell);
    g_autoptr(FeelFile) file = chosen ? setup_open_feel(shell->folders, chosen, &cause) : NULL;
    if (cause) {
        ui_toast(shell->ui, "%s; using the level's own feel", cause->message);
    }
    *setup = (Setup){.level_name = g_strdup(path),
                     .feel_name = file ? g_strdup(chosen) : NULL,
                     .changes = g_strdupv(shell->setup.changes)};
    return setup_load(setup, shell->folders, error);
}

Session *play_create_session(Shell *shell, const Setup *setup, bool record, GError **error) {
    SessionSetup wanted = {
        .level = setup->level,
        .feel = setup->feel,
        .feel_path = setup_feel_path(setup),
        .script = setup->script,
        .record = record,
        .workbench = true,
        .live = true,
    };
    Session *session = session_create(shell, &wanted, error);
    if (session && setup->feel_file) {
        workbench_name_feel(session->bench, setup->feel_file->name);
    }
    if (session) {
        level_warnings_show(shell->ui, setup->level);
    }
    return session;
}

static void arrive(Shell *shell, void *data) {
    Entrance *entrance = data;
    g_autoptr(GError) error = NULL;
    Session *session = play_create_session(shell, &entrance->setup, false, &error);
    if (!session) {
        ui_toast(shell->ui, "%s", error->message);
        levels_screen_go(shell, entrance->setup.level);
        return;
    }
    const Level *level = entrance->setup.level;
    shell_log(shell, "level %s", level->name);
    play_screen_adopt(session, &entrance->setup);
    if (entrance->edit) {
        play_edit(session);
    }
}

static void free_entrance(void *entrance) {
    setup_clear(&((Entrance *)entrance)->setup);
    g_free(entrance);
}

void play_go(Shell *shell, const char *path, bool edit) {
    Entrance *entrance = g_new0(Entrance, 1);
    entrance->edit = edit;
    g_autoptr(GError) error = NULL;
    if (play_load(&entrance->setup, shell, path, &error)) {
        shell_go(shell, (Journey){arrive, entrance, free_entrance});
    } else {
        ui_toast(shell->ui, "%s", error->message);
        shell_log(shell, "level refused: %s", error->message);
        free_entrance(entrance);
    }
}
