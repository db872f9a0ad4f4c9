// The ending screen, which shows the totals for the whole game after the last level.
#include <math.h>

#include "game/level_list.h"
#include "game/menu_background.h"
#include "game/play_launch.h"
#include "ui/pixel.h"

typedef struct EndingScreen {
    Screen screen;
    MenuBackground background;
    double age;
    Progress total; // `clears` counts each level at most once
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
    // The numbers count up from zero.
    double fraction = fmin(fmax(ending->age - 0.5, 0) / 1.5, 1);
    g_autofree char *timed = g_strdup_printf("Best times, %d of %d", ending->timed, ending->levels);
    const struct {
        const char *label;
        TextNumber value;
        PixelIcon icon;
        bool gold;
    } stats[] = {
        {"Levels", ui_format_ratio((int)(total->clears * fraction), ending->levels), PIXEL_FLAG,
         total->clears == ending->levels},
        {timed, ui_format_time(total->time * fraction), PIXEL_CLOCK, false},
        {"Coins", ui_format_ratio((int)(total->coins * fraction), ending->coins), PIXEL_COIN,
         total->coins == ending->coins},
        {"Deaths", text_from_fixed(floor(total->deaths * fraction), 0), PIXEL_SKULL,
         total->deaths == 0},
    };
    for (int i = 0; i < (int)G_N_ELEMENTS(stats); i++) {
        pixel_stat(ending->screen.app->ui, ui_column(area, i, G_N_ELEMENTS(stats), 16),
                   stats[i].icon, stats[i].label, stats[i].value.text,
                   stats[i].gold && fraction == 1);
    }
}

static bool frame(Screen *screen) {
    EndingScreen *ending = (EndingScreen *)screen;
    App *app = screen->app;
    ending->age += app->elapsed;
    audio_play_music(app->audio, "ending");
    menu_background_draw(&ending->background, app, NULL);
    UiRect area = ui_inset(ui_centred(ui_screen(app->ui), 900, UI_HEIGHT), 0, 36);
    pixel_text(app->ui, ui_cut_top(&area, 100), (PixelTextStyle){8, PIXEL_GOLD, UI_CENTRE},
               "The end");
    pixel_text(app->ui, ui_cut_top(&area, 36), (PixelTextStyle){3, PIXEL_TEXT, UI_CENTRE},
               "Thank you for playing");
    ui_cut_top(&area, 24);
    draw_totals(ending, ui_cut_top(&area, 128));
    UiRect note = ui_centred(ui_cut_top(&area, 70), 740, 44);
    pixel_panel(app->ui, note, PIXEL_SURFACE, PIXEL_BORDER);
    pixel_text(app->ui, note, (PixelTextStyle){2, PIXEL_MUTED, UI_CENTRE},
               "Now race your ghost, or try another feel");
    const UiMenuItem item = {.label = "Back to the title"};
    UiRect bottom = ui_screen(app->ui);
    bottom = ui_centred(ui_cut_bottom(&bottom, 80), 400, UI_MENU_ITEM_HEIGHT);
    if (ui_menu(app->ui, bottom, &item, 1, NULL) == 0 || ui_take_back(app->ui)) {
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
    .event = play_handle_file_drop,
    .close = close_screen,
};
