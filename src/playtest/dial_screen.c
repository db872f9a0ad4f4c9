// A dial round: the tester plays while moving a dial, and keeps the position that feels best.
#include <math.h>

#include "playtest/playtest.h"
#include "playtest/playtest_ui.h"
#include "ui/pixel.h"

// In seconds: the course starts again this long after the goal, and a held key repeats.
#define GOAL_DELAY 0.6
#define REPEAT_DELAY 0.3
#define REPEAT_INTERVAL 0.08

// A playtest has no ghosts, so the dial takes their two neighbouring keys and shoulder buttons.
#define ACTION_DIAL_LEFT ACTION_GHOST
#define ACTION_DIAL_RIGHT ACTION_REGROUP

enum { DIAL_HEIGHT = 52, TRACK_WIDTH = 440, NAME_WIDTH = 130, KEY_WIDTH = 64 };

typedef enum Choice { PLAY, KEEP, CONTROLS, LEAVE, CHOICES } Choice;

typedef struct DialScreen {
    Screen screen;
    Playtest *playtest;
    guint introduced; // the number of the last round whose menu has been shown
    bool menu;
    UiMenu choices;
    int selected; // the dial that keys and pads move
    double repeat_at;
} DialScreen;

static int dial_count(const DialScreen *dial) {
    return study_dial_count(dial->playtest->result->dial.study);
}

static void open_menu(DialScreen *dial, Choice focused) {
    dial->menu = true;
    dial->choices = (UiMenu){.focused = (int)focused};
    app_log(dial->screen.app, "dial menu");
}

// What the tester must still do before the round can end, or NULL.
static const char *missing_step(const DialScreen *dial) {
    const Playtest *playtest = dial->playtest;
    for (int i = 0; i < dial_count(dial); i++) {
        if (!playtest->dial_moved[i]) {
            return dial_count(dial) > 1 ? "Move both dials first" : "Move the dial first";
        }
    }
    return playtest->tried[SIDE_A] ? NULL : "Play a little longer";
}

// A control scheme may have no buttons left for the dial, and then the menu moves it. Returns the
// number of items that were added.
static int add_dial_items(const DialScreen *dial, UiMenuItem *items) {
    const Input *input = dial->screen.app->input;
    if (*input_prompt(input, ACTION_DIAL_LEFT).text &&
        *input_prompt(input, ACTION_DIAL_RIGHT).text) {
        return 0;
    }
    for (int i = 0; i < dial_count(dial); i++) {
        items[i] = (UiMenuItem){.label = dial_count(dial) > 1 ? study_dial_name(i) : "Dial",
                                .adjustable = true,
                                .meter = dial->playtest->dial_positions[i],
                                .meter_max = DIAL_NOTCHES};
    }
    return dial_count(dial);
}

static void run_menu(DialScreen *dial) {
    Playtest *playtest = dial->playtest;
    App *app = playtest->app;
    const char *missing = missing_step(dial);
    UiMenuItem items[CHOICES + DIAL_MAX_COUNT] = {
        [PLAY] = {.label = playtest->attempt_log.moved ? "Resume" : "Play"},
        [KEEP] = {.label = "This feels best", .value = missing, .disabled = missing != NULL},
        [CONTROLS] = {.label = "Controls", .value = app->scheme->name},
        [LEAVE] = {.label = "Stop for now"}};
    int count = CHOICES + add_dial_items(dial, items + CHOICES);
    const GError *error = playtest->save_error;
    g_autofree char *title = playtest_round_name(playtest);
    g_autofree char *help = g_strconcat(
        dial_count(dial) > 1 ? "One dial changes how you run, and another how you jump. Move them "
                               "while you play, and stop where they feel best."
                             : "The dial changes how you move. Move it while you play, and stop "
                               "where it feels best.",
        " The ends are shuffled each round.", NULL);
    const UiTextStyle style = {UI_BODY, error ? UI_DANGER : PIXEL_TEXT, UI_LEFT};
    const char *text = error ? error->message : help;
    double text_height = ui_paragraph_height(app->ui, 640, style, text) + 16;
    session_draw_backdrop(playtest->session);
    UiRect area =
        ui_dialog_begin(app->ui, title, 640, UI_MENU_ITEM_HEIGHT * count + 63 + text_height);
    playtest_draw_progress(app->ui, ui_cut_top(&area, 8), playtest_hud(playtest));
    pixel_text(app->ui, ui_cut_top(&area, 54), (PixelTextStyle){3, PIXEL_GOLD, UI_CENTRE},
               "Find your setting");
    ui_paragraph(app->ui, ui_cut_top(&area, text_height), style, text);
    ui_menu_footer(app->ui, items[PLAY].label);
    int chosen = ui_menu(app->ui, area, items, count, &dial->choices);
    bool back = ui_take_back(app->ui);
    ui_dialog_end(app->ui);
    if (back || chosen == PLAY) {
        dial->menu = false;
    } else if (chosen >= CHOICES) {
        playtest_move_dial(playtest, chosen - CHOICES,
                           playtest->dial_positions[chosen - CHOICES] + dial->choices.step);
    } else if (chosen == KEEP) {
        playtest_end_dial_round(playtest);
    } else if (chosen == CONTROLS) {
        app_open_screen(app, SCREEN_CONTROLS, (ScreenArgs){0});
    } else if (chosen == LEAVE && (!error || playtest_save(playtest))) {
        app_pop_screen(&dial->screen);
    }
}

// The notches that keys, pads and the wheel move the selected dial by on this frame.
static int take_steps(DialScreen *dial) {
    const App *app = dial->screen.app;
    double now = ui_now(app->ui);
    int steps =
        input_pressed(app->input, ACTION_DIAL_RIGHT) - input_pressed(app->input, ACTION_DIAL_LEFT);
    if (steps != 0) {
        dial->repeat_at = now + REPEAT_DELAY;
    } else if (now >= dial->repeat_at) {
        steps =
            input_held(app->input, ACTION_DIAL_RIGHT) - input_held(app->input, ACTION_DIAL_LEFT);
        dial->repeat_at = now + REPEAT_INTERVAL;
    }
    return steps + ui_wheel(app->ui);
}

// The track is the same on both sides of the knob, so that neither end looks like "more".
static void draw_track(Ui *ui, UiRect track, int position, bool selected) {
    pixel_box(ui, ui_centred(track, track.w + 28, 26), PIXEL_OUTLINE, PIXEL_BORDER);
    for (int notch = 0; notch <= DIAL_NOTCHES; notch++) {
        UiRect at = {track.x + track.w * notch / DIAL_NOTCHES, track.y, 0, track.h};
        ui_fill(ui, ui_centred(at, 4, 10), 0, selected ? PIXEL_DARK_TEAL : PIXEL_BORDER);
    }
    UiRect at = {track.x + track.w * position / DIAL_NOTCHES, track.y, 0, track.h};
    pixel_panel(ui, ui_centred(at, 24, 38), selected ? PIXEL_ACCENT : PIXEL_FAINT,
                selected ? PIXEL_GOLD : PIXEL_MUTED);
    ui_fill(ui, ui_centred(at, 4, 16), 0, PIXEL_TEXT);
}

static void draw_key(Ui *ui, UiRect area, Action action) {
    KeyLabel key = input_prompt(ui_input(ui), action);
    if (*key.text) {
        UiRect cap = ui_centred(area, ui_key_cap_width(ui, key.text), 0);
        ui_key_cap(ui, vec(cap.x, cap.y), key.text);
    }
}

static void run_dial(DialScreen *dial, int index, UiRect row) {
    Ui *ui = dial->screen.app->ui;
    UiRect name = ui_cut_left(&row, dial_count(dial) > 1 ? NAME_WIDTH : 0);
    UiRect left = ui_cut_left(&row, KEY_WIDTH), right = ui_cut_right(&row, KEY_WIDTH);
    UiRect track = ui_centred(row, TRACK_WIDTH, row.h);
    if (ui_interact_mouse(ui, study_dial_name(index), row).held) {
        dial->selected = index;
        playtest_move_dial(dial->playtest, index,
                           (int)lround((ui_mouse(ui).x - track.x) / track.w * DIAL_NOTCHES));
    }
    bool selected = index == dial->selected;
    if (dial_count(dial) > 1) {
        pixel_text(ui, name, (PixelTextStyle){2, selected ? PIXEL_GOLD : PIXEL_MUTED, UI_CENTRE},
                   study_dial_name(index));
    }
    if (selected) {
        draw_key(ui, left, ACTION_DIAL_LEFT);
        draw_key(ui, right, ACTION_DIAL_RIGHT);
    }
    draw_track(ui, track, dial->playtest->dial_positions[index], selected);
}

static void run_hud(DialScreen *dial) {
    Ui *ui = dial->screen.app->ui;
    int count = dial_count(dial);
    UiRect screen = ui_inset(ui_screen(ui), 10, 10);
    double height = DIAL_HEIGHT * count + 12;
    double width = TRACK_WIDTH + 2 * KEY_WIDTH + 48 + (count > 1 ? NAME_WIDTH : 0);
    // At the right, clear of the coins, the clock and the deaths.
    UiRect top = ui_cut_top(&screen, height), panel = ui_cut_right(&top, width);
    pixel_panel(ui, panel, PIXEL_SURFACE, PIXEL_BORDER);
    panel = ui_inset(panel, 8, 6);
    for (int i = 0; i < count; i++) {
        run_dial(dial, i, ui_cut_top(&panel, DIAL_HEIGHT));
    }
    playtest_draw_prompts(ui, screen, playtest_hud(dial->playtest), count > 1 ? "Other dial" : NULL,
                          missing_step(dial) ? NULL : "Feels best");
}

static bool run_play(DialScreen *dial) {
    Playtest *playtest = dial->playtest;
    const Input *input = playtest->app->input;
    // The menu's own key closed it on the frame before.
    bool playing = input_mode(input) == INPUT_PLAY, moving = true;
    if (input_pressed(input, ACTION_NEXT_FEEL)) {
        dial->selected = (dial->selected + 1) % dial_count(dial);
    }
    playtest_move_dial(playtest, dial->selected,
                       playtest->dial_positions[dial->selected] + take_steps(dial));
    bool answers = playing && input_pressed(input, ACTION_PANEL);
    if (input_pressed(input, ACTION_RESTART) ||
        playtest->session->seconds_since_goal > GOAL_DELAY) {
        playtest_start_attempt(playtest, SIDE_A);
    } else if (answers && missing_step(dial)) {
        ui_toast(playtest->app->ui, "%s", missing_step(dial));
    } else if (answers || (playing && input_pressed(input, ACTION_MENU))) {
        open_menu(dial, answers ? KEEP : PLAY);
    } else {
        moving = session_update(playtest->session);
    }
    session_draw(playtest->session);
    run_hud(dial);
    return moving;
}

static bool frame(Screen *screen) {
    DialScreen *dial = (DialScreen *)screen;
    Playtest *playtest = dial->playtest;
    if (result_is_complete(playtest->result)) {
        session_draw_backdrop(playtest->session);
        app_pop_screen(screen);
        playtest_thank_tester(playtest);
        return true;
    }
    if (dial->introduced != result_rounds_played(playtest->result) + 1) {
        dial->introduced = result_rounds_played(playtest->result) + 1;
        dial->selected = 0;
        open_menu(dial, PLAY);
    }
    audio_play_level_music(screen->app->audio, sim_level(playtest->session->sim));
    if (!dial->menu) {
        return run_play(dial) || dial->menu;
    }
    run_menu(dial);
    return !dial->menu || dial->introduced <= result_rounds_played(playtest->result);
}

static InputMode mode(const Screen *screen) {
    return ((const DialScreen *)screen)->menu ? INPUT_MENU : INPUT_PLAY;
}

static bool event(Screen *screen, const SDL_Event *sdl_event) {
    const DialScreen *dial = (DialScreen *)screen;
    return !dial->menu && session_event(dial->playtest->session, sdl_event);
}

static void backdrop(Screen *screen) {
    session_draw_backdrop(((DialScreen *)screen)->playtest->session);
}

void dial_screen_open(Playtest *playtest) {
    static const ScreenType kind = {
        .name = "dial", .frame = frame, .input_mode = mode, .event = event, .backdrop = backdrop};
    DialScreen *dial = g_new0(DialScreen, 1);
    dial->playtest = playtest;
    dial->menu = true;
    app_push_screen(playtest->app, &dial->screen, &kind);
}
