// After the last round: says where the tester's file is.
#include <stdio.h>

#include "app/platform.h"
#include "playtest/playtest.h"
#include "ui/pixel.h"

typedef struct ThanksScreen {
    Screen screen;
    Playtest *playtest;
    bool downloaded; // a browser has been given the result as it stands
} ThanksScreen;

static bool frame(Screen *screen) {
    ThanksScreen *thanks = (ThanksScreen *)screen;
    Playtest *playtest = thanks->playtest;
    Ui *ui = screen->app->ui;
    bool downloads = platform_downloads_files();
    const GError *error = playtest->save_error;
    const UiTextStyle style = {UI_BODY, error ? UI_DANGER : PIXEL_GOLD, UI_LEFT};
    g_autofree char *full_path = g_canonicalize_filename(playtest->result->path, NULL);
    g_autofree char *path =
        downloads ? g_filename_display_basename(full_path) : g_filename_display_name(full_path);
    if (downloads && !error && !thanks->downloaded) {
        thanks->downloaded = true;
        platform_show_file(full_path);
    }
    const char *text = error ? error->message : path;
    double height = ui_paragraph_height(ui, 940, style, text) + 36;
    session_draw_backdrop(playtest->session);
    g_autofree char *title = g_strdup_printf("Thank you, %s", playtest->result->name);
    UiRect area = ui_dialog_begin(ui, title, 980, height + 106);
    ui_label(ui, ui_cut_top(&area, 28), (UiTextStyle){UI_LARGE, PIXEL_MUTED, UI_LEFT},
             error ? "Your answers could not be saved. Fix this problem, then try again:"
             : downloads
                 ? "That was the last round. Send this download to whoever asked you to play:"
                 : "That was the last round. Send this file to whoever asked you to play:");
    ui_cut_top(&area, 8);
    UiRect box = ui_cut_top(&area, height), row = ui_cut_bottom(&area, 46);
    pixel_panel(ui, box, PIXEL_OUTLINE, PIXEL_BORDER);
    ui_paragraph(ui, ui_inset(box, 20, 18), style, text);
    // After dial rounds, the last answer is a setting, which cannot be reopened.
    bool may_change = !error && playtest->result->dial.played == 0;
    UiRect change = ui_cut_right(&row, error || may_change ? 290 : 0);
    ui_cut_right(&row, change.w > 0 ? 10 : 0);
    if (error) {
        if (ui_button(ui, change, "Try again", UI_PRIMARY)) {
            playtest_save(playtest);
        }
    } else if (ui_button(ui, ui_column(row, 0, 3, 10), "Next tester", UI_PRIMARY)) {
        app_pop_screen(screen);
    }
    if (!error && ui_button(ui, ui_column(row, 1, 3, 10),
                            downloads ? "Download again" : "Copy the path", UI_PLAIN)) {
        if (downloads) {
            thanks->downloaded = false;
        } else {
            SDL_SetClipboardText(path);
            ui_toast(ui, "Copied");
        }
    }
    if (!error && ui_button(ui, ui_column(row, 2, 3, 10), "Quit", UI_PLAIN)) {
        app_quit(screen->app);
    }
    if (may_change && ui_button(ui, change, "Change last answer", UI_PLAIN)) {
        thanks->downloaded = false;
        playtest_last_verdict_open(playtest);
    }
    ui_dialog_end(ui);
    return false;
}

static void backdrop(Screen *screen) {
    session_draw_backdrop(((ThanksScreen *)screen)->playtest->session);
}

void thanks_screen_open(Playtest *playtest) {
    static const ScreenType kind = {.name = "thanks", .frame = frame, .backdrop = backdrop};
    ThanksScreen *thanks = g_new0(ThanksScreen, 1);
    g_autofree char *path = g_canonicalize_filename(playtest->result->path, NULL);
    thanks->playtest = playtest;
    if (!playtest->save_error) {
        printf("The result is in %s\n", path);
    }
    app_push_screen(playtest->app, &thanks->screen, &kind);
}
