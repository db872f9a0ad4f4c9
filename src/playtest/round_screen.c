// Plays a round's two feels, with a menu before the first attempt, at the goal and on a pause.
#include "playtest/button_guard.h"
#include "playtest/playtest.h"
#include "playtest/playtest_ui.h"
#include "ui/pixel.h"

// The menu opens this many seconds after the goal is reached.
#define GOAL_DELAY 0.6

typedef enum Choice { RESUME, PLAY_A, PLAY_B, CHOOSE, CHANGE, CONTROLS, LEAVE, CHOICES } Choice;

typedef struct RoundScreen {
    Screen screen;
    Playtest *playtest;
    guint introduced; // the number of the last round whose menu has been shown
    bool menu;
    bool refocus;
    bool asking, quitting; // asking whether to discard answers, and whether to quit after that
    UiMenu choices;
    ButtonGuard guard;
} RoundScreen;

static void open_menu(RoundScreen *round) {
    round->menu = round->refocus = true;
    app_log(round->screen.app, "round menu");
}

// The step that the tester most likely wants next.
static Choice default_choice(const Playtest *playtest) {
    if (playtest->attempt_log.moved && !playtest->attempt_log.finished) {
        return RESUME;
    }
    return !playtest->tried[SIDE_A] ? PLAY_A : !playtest->tried[SIDE_B] ? PLAY_B : CHOOSE;
}

static bool may_leave(RoundScreen *round, bool quitting) {
    round->asking = playtest_has_answers(round->playtest);
    round->quitting = quitting;
    round->menu |= round->asking;
    return !round->asking;
}

static void activate(RoundScreen *round, Choice choice) {
    Playtest *playtest = round->playtest;
    if (choice == PLAY_A || choice == PLAY_B) {
        playtest_start_attempt(playtest, choice == PLAY_A ? SIDE_A : SIDE_B);
    } else if (choice == CHOOSE && playtest_may_choose(playtest)) {
        rating_screen_open(playtest);
    } else if (choice == CHOOSE) {
        ui_toast(playtest->app->ui, "Play both A and B for a few seconds first");
    } else if (choice == CHANGE) {
        playtest_last_verdict_open(playtest);
    } else if (choice == CONTROLS) {
        app_open_screen(playtest->app, SCREEN_CONTROLS, (ScreenArgs){0});
    } else if (choice == LEAVE && may_leave(round, false) &&
               (!playtest->save_error || playtest_save(playtest))) {
        app_pop_screen(&round->screen);
    }
    round->menu &= choice > PLAY_B;
    round->refocus = true;
}

static void confirm_discard_answers(RoundScreen *round) {
    enum { FINISH, DROP, BACK, ANSWERS };
    Playtest *playtest = round->playtest;
    session_draw_backdrop(playtest->session);
    int answer = ui_message_box(playtest->app->ui, "Keep this round's answers?",
                                "They are saved once you press Done under the questions.",
                                STRING_LIST("Finish them", "Drop them", "Back"), ANSWERS);
    round->asking = answer < 0;
    if (answer == FINISH) {
        activate(round, CHOOSE);
    } else if (answer == DROP) {
        playtest->verdict = (RoundAnswers){0};
        if (round->quitting) {
            app_resume_exit(playtest->app);
        } else {
            activate(round, LEAVE);
        }
    }
}

static const char *tried_note(const Playtest *playtest, Side side) {
    bool begun = playtest->active_seconds[side] > 0 ||
                 (playtest->side == side && playtest->attempt_log.moved);
    return playtest->tried[side] ? "Tried" : begun ? "Play a little longer" : NULL;
}

static void run_menu(RoundScreen *round) {
    Playtest *playtest = round->playtest;
    App *app = playtest->app;
    const AttemptLog *attempt_log = &playtest->attempt_log;
    bool paused = attempt_log->moved && !attempt_log->finished,
         ready = playtest_may_choose(playtest);
    const UiMenuItem items[CHOICES] = {
        [RESUME] = {.label = "Resume"},
        [PLAY_A] = {.label = "Play A", .value = tried_note(playtest, SIDE_A)},
        [PLAY_B] = {.label = "Play B", .value = tried_note(playtest, SIDE_B)},
        [CHOOSE] = {.label = "Give your answer",
                    .value = ready ? NULL : "Try both first",
                    .disabled = !ready},
        [CHANGE] = {.label = "Change your last answer",
                    .disabled = playtest->result->rounds->len == 0},
        [CONTROLS] = {.label = "Controls", .value = app->scheme->name},
        [LEAVE] = {.label = "Stop for now"}};
    int first = paused ? RESUME : PLAY_A;
    const GError *error = playtest->save_error;
    g_autofree char *title = playtest_round_name(playtest);
    session_draw_backdrop(playtest->session);
    UiRect area = ui_dialog_begin(app->ui, title, 640,
                                  UI_MENU_ITEM_HEIGHT * (CHOICES - first) + 63 + (error ? 90 : 0));
    if (button_guard_update(&round->guard, app)) {
        playtest_ignore_buttons(app->ui);
    }
    if (round->refocus) {
        round->choices = (UiMenu){.focused = (int)default_choice(playtest) - first};
        round->refocus = false;
    }
    playtest_draw_progress(app->ui, ui_cut_top(&area, 8), playtest_hud(playtest));
    g_autofree char *line = attempt_log->finished
                                ? g_strdup_printf("%c reached the goal", "AB"[playtest->side])
                                : g_strdup(sim_level(playtest->session->sim)->title);
    pixel_text(app->ui, ui_cut_top(&area, 54), (PixelTextStyle){3, PIXEL_GOLD, UI_CENTRE}, line);
    ui_menu_footer(app->ui, paused ? "Resume" : NULL);
    if (error) {
        ui_paragraph(app->ui, ui_cut_bottom(&area, 90), (UiTextStyle){UI_SMALL, UI_DANGER, UI_LEFT},
                     error->message);
    }
    int chosen = ui_menu(app->ui, area, items + first, CHOICES - first, &round->choices);
    bool back = paused && ui_take_back(app->ui);
    ui_dialog_end(app->ui);
    if (back || chosen >= 0) {
        activate(round, back ? RESUME : (Choice)(first + chosen));
    } else if (input_pressed(app->input, ACTION_NEXT_FEEL) && playtest->attempt_log.moved) {
        activate(round, playtest->side == SIDE_A ? PLAY_B : PLAY_A);
    } else if (input_pressed(app->input, ACTION_PANEL)) {
        activate(round, CHOOSE);
    }
}

static bool run_play(RoundScreen *round) {
    Playtest *playtest = round->playtest;
    const Input *input = playtest->app->input;
    // The menu's own key closed it on the frame before.
    bool playing = input_mode(input) == INPUT_PLAY;
    bool switches = input_pressed(input, ACTION_NEXT_FEEL), moving = true;
    if (switches || input_pressed(input, ACTION_RESTART)) {
        playtest_start_attempt(playtest, switches ? !playtest->side : playtest->side);
    } else if (playing && input_pressed(input, ACTION_PANEL)) {
        activate(round, CHOOSE);
    } else if (playtest->session->seconds_since_goal > GOAL_DELAY) {
        round->guard = button_guard_start(playtest->app);
        open_menu(round);
    } else if (playing && input_pressed(input, ACTION_MENU)) {
        open_menu(round);
    } else {
        moving = session_update(playtest->session);
    }
    session_draw(playtest->session);
    playtest_draw_hud(playtest->app->ui, playtest_hud(playtest));
    return moving;
}

static bool frame(Screen *screen) {
    RoundScreen *round = (RoundScreen *)screen;
    Playtest *playtest = round->playtest;
    if (result_has_all_pairs(playtest->result)) {
        session_draw_backdrop(playtest->session);
        app_pop_screen(screen);
        (result_is_complete(playtest->result) ? playtest_thank_tester : dial_screen_open)(playtest);
        return true;
    }
    if (round->introduced != playtest->result->rounds->len + 1) {
        round->introduced = playtest->result->rounds->len + 1;
        open_menu(round);
    }
    audio_play_level_music(screen->app->audio, sim_level(playtest->session->sim));
    if (!round->menu) {
        return run_play(round);
    }
    if (round->asking) {
        confirm_discard_answers(round);
    } else {
        run_menu(round);
    }
    return !round->menu;
}

static InputMode mode(const Screen *screen) {
    return ((const RoundScreen *)screen)->menu ? INPUT_MENU : INPUT_PLAY;
}

static bool event(Screen *screen, const SDL_Event *sdl_event) {
    const RoundScreen *round = (RoundScreen *)screen;
    if (sdl_event->type == SDL_WINDOWEVENT &&
        sdl_event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        playtest_catch_up(round->playtest);
    }
    return !round->menu && session_event(round->playtest->session, sdl_event);
}

static void backdrop(Screen *screen) {
    session_draw_backdrop(((RoundScreen *)screen)->playtest->session);
}

static bool may_quit(Screen *screen) {
    return may_leave((RoundScreen *)screen, true);
}

void round_screen_open(Playtest *playtest) {
    static const ScreenType kind = {.name = "round",
                                    .frame = frame,
                                    .input_mode = mode,
                                    .event = event,
                                    .backdrop = backdrop,
                                    .may_quit = may_quit};
    RoundScreen *round = g_new0(RoundScreen, 1);
    round->playtest = playtest;
    round->menu = true;
    app_push_screen(playtest->app, &round->screen, &kind);
}
