// The running game.
#include <math.h>

#include "app/editor/editor_screen.h"
#include "app/screens.h"

// Time to see the hero arrive.
#define GOAL_DELAY 0.7
#define BANNER_SECONDS 2.6

typedef struct PlayScreen {
    Screen screen;
    Session *session;
    Setup setup; // if it has a level, this and the session are the screen's own
    double age;
} PlayScreen;

typedef struct Entrance {
    Setup setup;
    bool edit;
} Entrance;

static Session *session_of(const Screen *screen) {
    return ((const PlayScreen *)screen)->session;
}

// The level's title drops in, and lifts away.
static void draw_banner(PlayScreen *play) {
    const Session *session = play->session;
    const Shell *shell = session->shell;
    play->age += fmin(shell->elapsed, 0.1);
    double away = 1 - fmin(fmin(play->age, BANNER_SECONDS - play->age) / 0.35, 1);
    if (away >= 1 || !shell->display.paced || workbench_is_open(session->bench) ||
        workbench_is_asking(session->bench)) {
        return;
    }
    UiRect plate = {ui_screen(shell->ui).w / 2 - 270, 70 - 170 * away * away, 540, 88};
    skin_plate(shell->ui, plate, SKIN_DEEP, SKIN_GOLD);
    plate = ui_inset(plate, 18, 8);
    double best = session->race.before.time;
    if (best > 0) {
        g_autofree char *text = g_strconcat("Best ", skin_time(best).text, NULL);
        skin_text(shell->skin, ui_cut_bottom(&plate, 26), (SkinStyle){2, SKIN_GOLD, UI_CENTRE},
                  text);
    }
    skin_text(shell->skin, plate, (SkinStyle){4, SKIN_CREAM, UI_CENTRE},
              sim_level(session->sim)->title);
}

void play_edit(Session *session) {
    guint screens = session->shell->screens->len;
    editor_screen_open(session);
    session->editing = session->shell->screens->len > screens;
}

static bool frame(Screen *screen) {
    Shell *shell = screen->shell;
    Session *session = session_of(screen);
    if (session->editing) {
        session->editing = false;
        session->race.untimed = "the editor was used";
        // The editor borrows the view, and what it last drew has gone with it.
        view_set_level(session->view, sim_level(session->sim), NULL);
    }
    bool edit =
        input_pressed(shell->input, ACTION_EDITOR) && input_mode(shell->input) != INPUT_MENU;
    bool menu = input_pressed(shell->input, ACTION_MENU) && input_mode(shell->input) != INPUT_MENU;
    // The picture comes first: music opens the sound device.
    if (shell->frames_drawn > 0) {
        audio_play_music(shell->audio, sim_level(session->sim)->theme);
    }
    bool moving = !menu && !edit && !shell->leaving && session_update(session);
    session_draw(session);
    draw_banner((PlayScreen *)screen);
    if (session_take_leave(session)) {
        shell_go_on(shell);
    } else if (edit) {
        play_edit(session);
    } else if (menu) {
        pause_screen_open(session);
    } else if (moving && session->finished > GOAL_DELAY && !session->replay.script) {
        goal_screen_open(session);
    }
    return moving;
}

static InputMode mode(const Screen *screen) {
    return session_input_mode(session_of(screen));
}

static bool event(Screen *screen, const SDL_Event *sdl_event) {
    return screen_take_drop(screen, sdl_event) || session_event(session_of(screen), sdl_event);
}

static void backdrop(Screen *screen) {
    session_backdrop(session_of(screen));
}

static bool watch(Screen *screen) {
    return session_watch(session_of(screen));
}

static bool may_quit(Screen *screen) {
    return session_may_leave(session_of(screen));
}

static void close_screen(Screen *screen) {
    PlayScreen *play = (PlayScreen *)screen;
    if (play->setup.level) {
        session_destroy(play->session);
        setup_clear(&play->setup);
    }
}

static PlayScreen *push(Session *session) {
    static const ScreenKind kind = {"play",   frame, mode,     event,
                                    backdrop, watch, may_quit, close_screen};
    PlayScreen *play = g_new0(PlayScreen, 1);
    play->session = session;
    shell_push(session->shell, &play->screen, &kind);
    return play;
}

void play_screen_open(Session *session) {
    push(session);
}

// Going to a level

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
    if (level->warnings->len > 0) {
        ui_toast(shell->ui, "%s", (const char *)level->warnings->pdata[0]);
    }
    push(session)->setup = entrance->setup;
    entrance->setup = (Setup){0};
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
