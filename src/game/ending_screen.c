// After the last level: the fox on the summit, and the totals of the whole game.
#include <math.h>

#include "game/level_list.h"
#include "game/menu_background.h"
#include "game/screen_helpers.h"

typedef struct EndingScreen {
    Screen screen;
    MenuBackground background;
    double age;
    Progress total; // its clears count each level once
    int levels, timed, coins;
} EndingScreen;

static void sum_progress(EndingScreen *ending, App *app) {
    g_auto(LevelList) level_list = level_list_create(app);
    ending->levels = (int)level_list.campaign_count;
    for (guint i = 0; i < level_list.campaign_count; i++) {
        level_destroy(level_list_load_entry(&level_list, app, i));
        const LevelListEntry *entry = level_list.entries->pdata[i];
        ending->coins += entry->coins;
        ending->timed += entry->progress.time > 0;
        ending->total.clears += entry->progress.clears > 0;
        ending->total.coins += entry->progress.coins;
        ending->total.deaths += entry->progress.deaths;
        ending->total.time += entry->progress.time;
    }
    app_log(app, "totals: %d of %d levels, %d of %d coins", ending->total.clears, ending->levels,
            ending->total.coins, ending->coins);
}

static void draw_totals(const EndingScreen *ending, UiRect area) {
    const Progress *total = &ending->total;
    // The figures count up.
    double fraction = fmin(fmax(ending->age - 0.5, 0) / 1.5, 1);
    g_autofree char *timed = g_strdup_printf("Best times, %d of %d", ending->timed, ending->levels);
    const struct {
        const char *label;
        SkinString value;
        SkinIcon icon;
        bool gold;
    } figures[] = {
        {"Levels", skin_format_ratio((int)(total->clears * fraction), ending->levels), SKIN_FLAG,
         total->clears == ending->levels},
        {timed, skin_format_time(total->time * fraction), SKIN_CLOCK, false},
        {"Coins", skin_format_ratio((int)(total->coins * fraction), ending->coins), SKIN_COIN,
         total->coins == ending->coins},
        {"Deaths", skin_format_count((int)(total->deaths * fraction)), SKIN_SKULL,
         total->deaths == 0},
    };
    for (int i = 0; i < (int)G_N_ELEMENTS(figures); i++) {
        skin_stat(ending->screen.app->skin, ui_column(area, i, G_N_ELEMENTS(figures), 16),
                  figures[i].icon, figures[i].label, figures[i].value.text,
                  figures[i].gold && fraction == 1);
    }
}

static bool frame(Screen *screen) {
    EndingScreen *ending = (EndingScreen *)screen;
    App *app = screen->app;
    ending->age += app->elapsed;
    audio_play_music(app->audio, "ending");
    menu_background_draw(&ending->background, app, NULL);
    UiRect area = ui_inset(ui_centred(ui_screen(app->ui), 900, UI_HEIGHT), 0, 36);
    skin_text(app->skin, ui_cut_top(&area, 100), (SkinTextStyle){8, SKIN_GOLD, UI_CENTRE},
              "The end");
    skin_text(app->skin, ui_cut_top(&area, 36), (SkinTextStyle){3, SKIN_TEXT, UI_CENTRE},
              "Thank you for playing");
    ui_cut_top(&area, 24);
    draw_totals(ending, ui_cut_top(&area, 128));
    UiRect note = ui_centred(ui_cut_top(&area, 70), 740, 44);
    skin_panel(app->ui, note, SKIN_SURFACE, SKIN_BORDER);
    skin_text(app->skin, note, (SkinTextStyle){2, SKIN_MUTED, UI_CENTRE},
              "Now race your ghost, or try another feel");
    const SkinMenuItem item = {.label = "Back to the title"};
    UiRect foot = ui_screen(app->ui);
    foot = ui_centred(ui_cut_bottom(&foot, 80), 400, SKIN_ITEM_HEIGHT);
    if (screen_skin_menu(app, foot, &item, 1, &(int){0}).item == 0 || screen_back_pressed(app)) {
        app_change_screen(app, SCREEN_TITLE, NULL);
    }
    return true;
}

static void close_screen(Screen *screen) {
    menu_background_clear(&((EndingScreen *)screen)->background);
}

static bool open_screen(Screen *screen, G_GNUC_UNUSED ScreenArgs args) {
    EndingScreen *ending = (EndingScreen *)screen;
    ending->background = (MenuBackground){.name = "ending", .target_x = 4};
    sum_progress(ending, screen->app);
    return true;
}

const ScreenType ending_screen_type = {
    .name = "ending",
    .size = sizeof(EndingScreen),
    .open = open_screen,
    .frame = frame,
    .event = screen_handle_file_drop,
    .close = close_screen,
};
