// After the last round of a playtest whose results stay on this machine, so that there is no file
// to send.
#include "playtest/playtest.h"
#include "ui/pixel.h"

typedef struct HostedThanksScreen {
    Screen screen;
    Playtest *playtest;
} HostedThanksScreen;

static void backdrop(Screen *screen) {
    session_draw_backdrop(((HostedThanksScreen *)screen)->playtest->session);
}

static bool frame(Screen *screen) {
    enum { NEXT, DONE, CHANGE };
    Playtest *playtest = ((HostedThanksScreen *)screen)->playtest;
    Ui *ui = screen->app->ui;
    backdrop(screen);
    g_autofree char *title = g_strdup_printf("Thank you, %s", playtest->result->name);
    if (playtest->save_error) {
        if (ui_message_box(ui, "Not saved", playtest->save_error->message, STRING_LIST("Try again"),
                           1) == 0) {
            playtest_save(playtest);
        }
        return false;
    }
    UiRect area = ui_dialog_begin(ui, title, 860, 100);
    ui_label(ui, ui_cut_top(&area, 36), (UiTextStyle){UI_LARGE, PIXEL_MUTED, UI_CENTRE},
             playtest->kind == PLAYTEST_TRIAL
                 ? "That was the last round. This was a trial, so it does not count."
                 : "That was the last round. Your answers are saved.");
    UiRect row = ui_cut_bottom(&area, 46);
    // After dial rounds, the last answer is a setting, which cannot be reopened.
    int count = playtest->result->dial.played == 0 ? CHANGE + 1 : CHANGE;
    if (ui_button(ui, ui_column(row, NEXT, count, 10), "Next tester", UI_PRIMARY)) {
        app_pop_screen(screen);
    }
    if (ui_button(ui, ui_column(row, DONE, count, 10), "End the testing", UI_PLAIN)) {
        playtest_leave(playtest);
    }
    if (count > CHANGE &&
        ui_button(ui, ui_column(row, CHANGE, count, 10), "Change last answer", UI_PLAIN)) {
        playtest_last_verdict_open(playtest);
    }
    ui_dialog_end(ui);
    return false;
}

void playtest_thank_tester(Playtest *playtest) {
    static const ScreenType type = {.name = "thanks", .frame = frame, .backdrop = backdrop};
    if (playtest->kind == PLAYTEST_ALONE) {
        thanks_screen_open(playtest);
        return;
    }
    HostedThanksScreen *thanks = g_new0(HostedThanksScreen, 1);
    thanks->playtest = playtest;
    app_push_screen(playtest->app, &thanks->screen, &type);
}
