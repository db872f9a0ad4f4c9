// Asks for a tester's name.

#include "playtest/playtest.h"
#include "ui/pixel.h"

enum { MAX_SHOWN = 3 };

typedef struct WelcomeScreen {
    Screen screen;
    Playtest *playtest;
    GPtrArray *unfinished; // of Result; NULL until the screen comes to the top
    char name[96];
    int same_name;            // the unfinished result that is being asked about, or -1
    bool asks_about_finished; // someone of this name has played every round

} WelcomeScreen;

#define BODY ((UiTextStyle){UI_BODY, PIXEL_MUTED, UI_LEFT})

static void clear_unfinished(Screen *screen) {
    g_clear_pointer(&((WelcomeScreen *)screen)->unfinished, g_ptr_array_unref);
}

// `index` is an unfinished result's, or -1 for a new tester.
static void begin(WelcomeScreen *welcome, int index) {
    Result *result = index < 0 ? NULL : g_ptr_array_steal_index(welcome->unfinished, (guint)index);
    if (playtest_begin_tester(welcome->playtest, result, welcome->name)) {
        round_screen_open(welcome->playtest);
    }
    clear_unfinished(&welcome->screen);
}

static int find_name(const GPtrArray *results, const char *name) {
    for (guint i = 0; i < results->len; i++) {
        if (g_ascii_strcasecmp(((const Result *)results->pdata[i])->name, name) == 0) {
            return (int)i;
        }
    }
    return -1;
}

// The folder is read again, since this tester may have begun in another window.
static void submit_name(WelcomeScreen *welcome) {
    g_autoptr(GPtrArray) finished = playtest_results(welcome->playtest, true);
    g_ptr_array_unref(welcome->unfinished);
    welcome->unfinished = playtest_results(welcome->playtest, false);
    welcome->same_name = find_name(welcome->unfinished, welcome->name);
    if (welcome->same_name < 0 && find_name(finished, welcome->name) >= 0) {
        welcome->asks_about_finished = true;
    } else if (welcome->same_name < 0) {
        begin(welcome, -1);
    }
}

static void ask_about_finished(WelcomeScreen *welcome) {
    enum { ANOTHER, BACK, ANSWERS };
    g_autofree char *text = g_strdup_printf(
        "%s has played every round here. Playing again would count as a second tester.",
        welcome->name);
    int answer = ui_message_box(welcome->screen.app->ui, "Already finished", text,
                                STRING_LIST("That is not me", "Back"), ANSWERS);
    welcome->asks_about_finished = answer < 0;
    if (answer == ANOTHER) {
        begin(welcome, -1);
    }
}

static void confirm_resume(WelcomeScreen *welcome) {
    enum { CARRY_ON, ANOTHER, BACK, ANSWERS };
    static const char *const answers[ANSWERS] = {"Carry on", "That is not me", "Back"};
    int index = welcome->same_name;
    const Result *result = welcome->unfinished->pdata[index];
    g_autofree char *text =
        g_strdup_printf("%s has played %u of %u rounds here.", result->name,
                        result_rounds_played(result), result_rounds_planned(result));
    int answer = ui_message_box(welcome->screen.app->ui, "Welcome back", text, answers, ANSWERS);
    welcome->same_name = answer < 0 ? index : -1;
    if (answer == CARRY_ON || answer == ANOTHER) {
        begin(welcome, answer == CARRY_ON ? index : -1);
    }
}

static void draw_steps(Ui *ui, UiRect area, const Study *study) {
    int rounds = playtest_count_rounds(study);
    g_autofree char *last =
        g_strdup_printf("There %s %d round%s. Each is saved, so you can stop and come back.",
                        rounds == 1 ? "is" : "are", rounds, rounds == 1 ? "" : "s");
    const char *steps[][2] = {
        {"Play A and B", "Two ways of moving on one short course. Switch as often as you like."},
        {"Say which you prefer", "Go by how it feels, not by your time. No answer is wrong."},
        {study->dial.rounds > 0 ? "Then turn a dial" : "Play the next round", last}};
    for (int i = 0; i < (int)G_N_ELEMENTS(steps); i++) {
        UiRect card = ui_column(area, i, G_N_ELEMENTS(steps), 12);
        pixel_panel(ui, card, PIXEL_OUTLINE, PIXEL_BORDER);
        card = ui_inset(card, 18, 12);
        pixel_text(ui, ui_cut_top(&card, 34), (PixelTextStyle){2, PIXEL_GOLD, UI_LEFT},
                   steps[i][0]);
        ui_paragraph(ui, card, BODY, steps[i][1]);
    }
}

// Returns the one that is chosen, or -1.
static int run_unfinished(WelcomeScreen *welcome, UiRect area) {
    guint count = welcome->unfinished->len;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(UiMenuItem));
    for (guint i = 0; i < count; i++) {
        const Result *result = welcome->unfinished->pdata[i];

        char *label = g_strdup_printf("Carry on as %s", result->name);
        char *detail = g_strdup_printf("%u of %u rounds", result_rounds_played(result),
                                       result_rounds_planned(result));
        g_ptr_array_add(texts, label);
        g_ptr_array_add(texts, detail);
        g_array_append_val(items, ((UiMenuItem){.label = label, .value = detail}));
    }
    return ui_menu(welcome->screen.app->ui, area, (const UiMenuItem *)items->data, (int)count,
                   NULL);
}

static void run_form(WelcomeScreen *welcome) {
    Ui *ui = welcome->screen.app->ui;
    const GError *error = welcome->playtest->save_error;
    double list = UI_MENU_ITEM_HEIGHT * MIN(welcome->unfinished->len, MAX_SHOWN);
    UiRect area = ui_dialog_begin(ui, "A blind playtest", 1000,
                                  212 + (list > 0 ? list + 14 : 0) + (error ? 70 : 0));
    draw_steps(ui, ui_cut_top(&area, 120), welcome->playtest->study);
    ui_cut_top(&area, 14);
    pixel_text(ui, ui_cut_top(&area, 32), (PixelTextStyle){2, PIXEL_TEXT, UI_LEFT}, "Your name");
    UiRect row = ui_cut_top(&area, 46), quit = ui_cut_right(&row, 110);
    ui_cut_right(&row, 10);
    UiRect start = ui_cut_right(&row, 150);
    ui_cut_right(&row, 10);
    // A click elsewhere also ends the typing, and should not start the test.
    bool named = ui_text_field(ui, "name", row, welcome->name, sizeof welcome->name) &&
                 input_nav(ui_input(ui), NAV_ACCEPT);
    named |= ui_button(ui, start, "Start", UI_PRIMARY);
    if (ui_button(ui, quit, welcome->playtest->kind == PLAYTEST_ALONE ? "Quit" : "Back",
                  UI_PLAIN)) {
        playtest_leave(welcome->playtest);
    }
    ui_cut_top(&area, 14);
    if (error) {
        ui_paragraph(ui, ui_cut_bottom(&area, 70), (UiTextStyle){UI_BODY, UI_DANGER, UI_LEFT},
                     error->message);
    }
    int chosen = list > 0 ? run_unfinished(welcome, area) : -1;
    ui_dialog_end(ui);

    if (chosen >= 0) {
        begin(welcome, chosen);
    } else if (named && *g_strstrip(welcome->name)) {
        submit_name(welcome);
    } else if (named) {
        ui_toast(ui, "Type a name first");
        ui_start_editing(ui, "name", "");
    }
}

static bool welcome_frame(Screen *screen) {
    WelcomeScreen *welcome = (WelcomeScreen *)screen;
    Playtest *playtest = welcome->playtest;
    if (!welcome->unfinished) {
        if (playtest->kind == PLAYTEST_ALONE && playtest->result &&
            !result_is_complete(playtest->result)) {
            g_autofree char *path = g_filename_display_name(playtest->result->path);
            ui_toast(screen->app->ui, "The rounds so far are in %s", path);
        }
        if (playtest->result) {
            playtest_end_tester(playtest);
        }
        welcome->unfinished = playtest_results(playtest, false);
        welcome->name[0] = '\0';
        ui_focus(screen->app->ui, "name");
        ui_start_editing(screen->app->ui, "name", "");
    }
    audio_play_music(screen->app->audio, "title");
    session_draw_backdrop(playtest->session);
    if (welcome->asks_about_finished) {
        ask_about_finished(welcome);
    } else if (welcome->same_name >= 0) {
        confirm_resume(welcome);
    } else {
        run_form(welcome);
    }
    return false;
}

void welcome_screen_open(Playtest *playtest) {
    static const ScreenType kind = {
        .name = "welcome", .frame = welcome_frame, .close = clear_unfinished};
    WelcomeScreen *welcome = g_new0(WelcomeScreen, 1);
    welcome->playtest = playtest;
    welcome->same_name = -1;
    playtest->welcome = &welcome->screen;
    app_push_screen(playtest->app, &welcome->screen, &kind);
}
