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
    const char *compared; // the name of the last feel to be compared with the level's own, interned
} PlayScreen;

static Session *session_of(const Screen *screen) {
    return ((const PlayScreen *)screen)->session;
}

// The level's title unfolds and folds away in place, so that it never crosses the HUD.
static void draw_banner(PlayScreen *play, UiRect room) {
    const Session *session = play->session;
    const Shell *shell = session->shell;
    play->age += fmin(shell->elapsed, 0.1);
    double away = 1 - fmin(fmin(play->age, BANNER_SECONDS - play->age) / 0.35, 1);
    if (away >= 1 || !shell->display.paced || workbench_is_open(session->bench) ||
        workbench_is_asking(session->bench)) {
        return;
    }
    UiRect plate = {room.x + room.w / 2 - 270, room.y + 16, 540, 88};
    UiRect unfolded = ui_centred(plate, plate.w, plate.h - 72 * away * away);
    skin_plate(shell->ui, unfolded, SKIN_DEEP, SKIN_GOLD);
    unfolded = ui_inset(unfolded, 0, 7);
    ui_clip(shell->ui, &unfolded);
    plate = ui_inset(plate, 18, 8);
    double best = session->race.before.time;
    if (best > 0) {
        g_autofree char *text = g_strconcat("Best ", skin_time(best).text, NULL);
        skin_text(shell->skin, ui_cut_bottom(&plate, 26), (SkinStyle){2, SKIN_GOLD, UI_CENTRE},
                  text);
    }
    skin_text(shell->skin, plate, (SkinStyle){4, SKIN_CREAM, UI_CENTRE},
              sim_level(session->sim)->title);
    ui_clip(shell->ui, NULL);
}

// A level's signs and gaps are made for its own feel, so another may lack what they call for.
static void note_lacking_moves(PlayScreen *play) {
    static const struct {
        int row;
        const char *name;
    } moves[] = {{TUNABLE_wall_jump_height, "wall jump"}, {TUNABLE_dash_speed, "dash"},
                 {TUNABLE_jump_air_jumps, "air jump"},    {TUNABLE_sprint_speed, "sprint"},
                 {TUNABLE_ladder_speed, "climbing"},      {TUNABLE_crouch_height, "crouch"}};
    const Session *session = play->session;
    const char *name = g_intern_string(workbench_feel_name(session->bench));
    if (name == play->compared || !session->shell->display.paced) {
        return;
    }
    play->compared = name;
    g_autoptr(FeelFile) own =
        setup_open_level_feel(session->shell->folders, sim_level(session->sim), NULL);
    g_autoptr(GString) lacking = g_string_new(NULL);
    for (size_t i = 0; own && i < G_N_ELEMENTS(moves); i++) {
        const Tunable *row = &tunables[moves[i].row];
        if (tunable_get(row, &own->feel) != row->initial &&
            tunable_get(row, workbench_feel(session->bench)) == row->initial) {
            g_string_append_printf(lacking, "%s no %s", lacking->len ? "," : "", moves[i].name);
        }
    }
    if (own && lacking->len > 0) {
        ui_toast(session->shell->ui, "This level is made for %s; %s has%s", own->name, name,
                 lacking->str);
        shell_log(session->shell, "%s has%s", name, lacking->str);
    }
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
    draw_banner((PlayScreen *)screen, session_draw(session));
    note_lacking_moves((PlayScreen *)screen);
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

void play_screen_adopt(Session *session, Setup *setup) {
    push(session)->setup = *setup;
    *setup = (Setup){0};
}
