// The ending, after the last level: its scene, and then the totals beside that scene's last
// picture.
#include <math.h>

#include "game/campaign/level_list.h"
#include "game/play_launch.h"
#include "game/scene/scene.h"
#include "ui/pixel.h"

#define FIRST_SHOT "rescue"
// Presses are ignored for this long, since they are probably meant to skip the scene.
#define INPUT_DELAY_SECONDS 0.6

enum { COLUMN_WIDTH = 420, ROW_HEIGHT = 44 };

typedef struct EndingScreen {
    Screen screen;
    Scene *scene; // or NULL, if it did not load
    LevelList level_list;
    GArray *stars; // of LevelStar
    CampaignTotals totals;
    int levels, cleared, deaths;
    const char *first_uncleared; // its path, or NULL
    double age;                  // since the scene ended
    UiMenu menu;
} EndingScreen;

static void sum_progress(EndingScreen *ending, App *app) {
    ending->totals = level_list_totals(&ending->level_list, app);
    ending->levels = (int)ending->level_list.campaign_count;
    for (int i = 0; i < ending->levels; i++) {
        const LevelListEntry *entry = ending->level_list.entries->pdata[i];
        bool cleared = entry->progress.clears > 0;
        LevelStar star = !cleared                 ? STAR_UNLIT
                         : entry->progress.secret ? STAR_SECRET_FOUND
                                                  : STAR_CLEARED;
        g_array_append_val(ending->stars, star);
        ending->cleared += cleared;
        ending->deaths += entry->progress.deaths;
        if (!cleared && !ending->first_uncleared) {
            ending->first_uncleared = entry->path;
        }
    }
    app_log(app, "totals: %d of %d levels, %d of %d coins, %d of %d secrets", ending->cleared,
            ending->levels, ending->totals.coins, ending->totals.max_coins, ending->totals.secrets,
            ending->totals.max_secrets);
}

// What is left to do.
static char *describe_rest(const EndingScreen *ending) {
    int dark = ending->levels - ending->cleared,
        hidden = ending->totals.max_secrets - ending->totals.secrets;
    if (dark > 0) {
        return g_strdup_printf("The star is home, but the sky is not whole. Each level lights a "
                               "star, and %d %s still dark.",
                               dark, dark == 1 ? "is" : "are");
    }
    if (hidden > 0) {
        return g_strdup_printf(
            "The star is home. Each shard turns a star to gold, and %d %s still hidden.", hidden,
            hidden == 1 ? "is" : "are");
    }
    return g_strdup("The star is home, and every shard with it. Thank you for playing.");
}

static void draw_totals(const EndingScreen *ending, UiRect area) {
    Ui *ui = ending->screen.app->ui;
    const CampaignTotals *totals = &ending->totals;
    const struct {
        const char *label;
        int count, most; // `most` is negative for a count that has no limit
        int icon, award; // a PixelIcon, or else -1 and a PixelAward
    } rows[] = {
        {"Levels", ending->cleared, ending->levels, PIXEL_FLAG, 0},
        {"Shards", totals->secrets, totals->max_secrets, -1, PIXEL_SHARD},
        {"Gold medals", totals->medals[MEDAL_GOLD], ending->levels, -1, PIXEL_GOLD_MEDAL},
        {"Coins", totals->coins, totals->max_coins, PIXEL_COIN, 0},
        {"Deaths", ending->deaths, -1, PIXEL_SKULL, 0},
    };
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    area = ui_inset(area, 20, 12);
    // The numbers count up from zero.
    double fraction = fmin(ending->age / 1.2, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        UiRect row = ui_cut_top(&area, ROW_HEIGHT), icon = ui_cut_left(&row, 44);
        Vec centre = {icon.x + 16, icon.y + icon.h / 2};
        if (rows[i].icon >= 0) {
            pixel_icon(ui, (PixelIcon)rows[i].icon, centre, 2);
        } else {
            pixel_award(ui, (PixelAward)rows[i].award, centre, 2);
        }
        int count = (int)(rows[i].count * fraction);
        TextNumber value =
            rows[i].most < 0 ? text_from_fixed(count, 0) : ui_format_ratio(count, rows[i].most);
        pixel_text(ui, ui_cut_right(&row, 150),
                   (PixelTextStyle){3, count == rows[i].most ? PIXEL_GOLD : PIXEL_TEXT, UI_RIGHT},
                   value.text);
        pixel_text_unenlarged(ui, row, (PixelTextStyle){2, PIXEL_MUTED, UI_LEFT}, rows[i].label);
    }
}

static void run_menu(EndingScreen *ending, UiRect area) {
    App *app = ending->screen.app;
    const UiMenuItem items[] = {{.label = ending->first_uncleared ? "Light the rest" : "Levels"},
                                {.label = "Back to the title"}};
    int chosen = ui_menu(app->ui, area, items, G_N_ELEMENTS(items), &ending->menu);
    if (ending->age < INPUT_DELAY_SECONDS) {
        return;
    }
    if (chosen == 0) {
        app_change_screen(app, SCREEN_LEVEL_SELECT, ending->first_uncleared);
    } else if (chosen == 1 || ui_take_back(app->ui)) {
        app_change_screen(app, SCREEN_TITLE, NULL);
    }
}

static bool frame(Screen *screen) {
    EndingScreen *ending = (EndingScreen *)screen;
    App *app = screen->app;
    if (!ending->scene) {
        ui_fill(app->ui, ui_screen(app->ui), 0, PIXEL_OUTLINE);
    } else {
        scene_run_frame(ending->scene);
        if (!scene_is_over(ending->scene)) {
            return true;
        }
    }
    ending->age += app->elapsed;
    audio_play_music(app->audio, "ending");
    UiRect area = ui_inset(ui_centred(ui_screen(app->ui), UI_WIDTH, UI_HEIGHT), 48, 40);
    area.w = COLUMN_WIDTH;
    area.x -= (COLUMN_WIDTH + 48) * pow(1 - fmin(ending->age / 0.5, 1), 3); // it slides in
    pixel_text(app->ui, ui_cut_top(&area, 96), (PixelTextStyle){7, PIXEL_GOLD, UI_CENTRE},
               ending->first_uncleared ? "The end?" : "The end");
    g_autofree char *rest = describe_rest(ending);
    ui_paragraph(app->ui, ui_cut_top(&area, 110), (UiTextStyle){UI_LARGE, PIXEL_TEXT, UI_CENTRE},
                 rest);
    draw_totals(ending, ui_cut_top(&area, 5 * ROW_HEIGHT + 24));
    ui_cut_top(&area, 16);
    run_menu(ending, area);
    return true;
}

static void close_screen(Screen *screen) {
    EndingScreen *ending = (EndingScreen *)screen;
    scene_destroy(ending->scene);
    g_array_unref(ending->stars);
    level_list_clear(&ending->level_list);
}

static bool open_screen(Screen *screen, G_GNUC_UNUSED ScreenArgs args) {
    EndingScreen *ending = (EndingScreen *)screen;
    App *app = screen->app;
    ending->level_list = level_list_create(app);
    ending->stars = g_array_new(false, false, sizeof(LevelStar));
    sum_progress(ending, app);
    ending->menu.focused = ending->first_uncleared == NULL;
    g_autoptr(GError) error = NULL;
    ending->scene = scene_create(app, FIRST_SHOT, ending->stars, &error);
    if (!ending->scene) {
        ui_toast(app->ui, "%s", error->message);
    } else if (!scene_is_wanted(app)) {
        scene_skip(ending->scene);
    }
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
