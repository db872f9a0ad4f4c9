// The speedrun screen: the splits of the run so far beside the best run's, and a menu to start or
// continue it.
#include "game/hud/speedrun_hud.h"
#include "game/menus/award_panels.h"
#include "game/menus/menu_background.h"
#include "game/play_launch.h"

enum { WIDTH = 1160, MIN_ROWS = 10, ROW_HEIGHT = 32 };

typedef enum Choice { CONTINUE, NEW_RUN, CHOICES } Choice;

typedef struct SpeedrunScreen {
    Screen screen;
    MenuBackground background;
    LevelList level_list;
    Speedrun run;
    bool asking; // whether to give up the run so far
    UiMenu menu;
} SpeedrunScreen;

static const LevelListEntry *entry_at(const SpeedrunScreen *screen, int index) {
    return screen->level_list.entries->pdata[index];
}

static bool is_under_way(const Speedrun *run) {
    return run->seconds > 0 && !speedrun_is_finished(run);
}

// A level that has been passed shows this run's split, and any other the best run's.
static void draw_split(const SpeedrunScreen *screen, UiRect row, int index) {
    Ui *ui = screen->screen.app->ui;
    const Speedrun *run = &screen->run;
    const LevelListEntry *entry = entry_at(screen, index);
    bool passed = index < run->splits.count, next = index == run->splits.count && is_under_way(run);
    if (next || entry->world % 2 == 0) {
        ui_fill(ui, row, 0, next ? PIXEL_DARK_TEAL : PIXEL_RAISED);
    }
    row = ui_inset(row, 10, 0);
    g_autofree char *number = g_strdup_printf("%u-%d", entry->world + 1, entry->number);
    PixelTextStyle style = {2, passed || next ? PIXEL_TEXT : PIXEL_MUTED, UI_LEFT};
    pixel_text(ui, ui_cut_left(&row, 56),
               (PixelTextStyle){2, next ? PIXEL_TEXT : PIXEL_TEAL, UI_LEFT}, number);
    const Splits *shown = passed ? &run->splits : &run->best;
    pixel_text(ui, ui_cut_right(&row, 122),
               (PixelTextStyle){2, passed || next ? PIXEL_TEXT : PIXEL_MUTED, UI_RIGHT},
               shown->count ? ui_format_time(shown->seconds[index]).text : "-:--.--");
    UiRect difference = ui_cut_right(&row, 110);
    if (passed) {
        speedrun_hud_draw_difference(ui, difference, run, index, run->splits.seconds[index]);
    }
    pixel_text(ui, row, style, entry->title);
}

static void draw_splits(const SpeedrunScreen *screen, UiRect area) {
    int count = screen->run.level_count, rows = MAX((count + 1) / 2, MIN_ROWS);
    pixel_panel(screen->screen.app->ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    area = ui_inset(area, 14, 14);
    for (int i = 0; i < count; i++) {
        UiRect row = ui_column(area, i / rows, 2, 20);
        row.h /= rows;
        row.y += row.h * (i % rows);
        draw_split(screen, row, i);
    }
}

static void draw_totals(const SpeedrunScreen *screen, UiRect area) {
    Ui *ui = screen->screen.app->ui;
    const Speedrun *run = &screen->run;
    bool record = speedrun_beats(run, &run->best);
    bool earlier = run->best.count == 0 && run->earlier_best > 0;
    double best = earlier ? run->earlier_best : splits_total(&run->best);
    const char *label = record                      ? "New best run!"
                        : run->unranked             ? "This run, unranked"
                        : speedrun_is_finished(run) ? "Last run"
                                                    : "This run";
    pixel_stat(ui, ui_column(area, 0, 2, 12), PIXEL_CLOCK, label, ui_format_time(run->seconds).text,
               record);
    pixel_stat(ui, ui_column(area, 1, 2, 12), PIXEL_STAR,
               earlier  ? "Best on earlier levels"
               : record ? "Best before"
                        : "Best run",
               best > 0 ? ui_format_time(best).text : "-:--.--", false);
}

static void draw_rules(Ui *ui, UiRect area) {
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    ui_paragraph(ui, ui_inset(area, 20, 18), (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_LEFT},
                 "Play every level in order, with its own feel. The clock counts deaths and "
                 "restarts, and stops in menus. You can leave or quit at any time: the run "
                 "continues from the start of its level.");
}

static void play(SpeedrunScreen *screen, bool from_start) {
    if (from_start) {
        speedrun_reset(&screen->run);
    }
    play_launch_speedrun(screen->screen.app, entry_at(screen, screen->run.splits.count)->path,
                         &screen->run);
}

static void run_menu(SpeedrunScreen *screen, UiRect area) {
    const UiMenuItem items[CHOICES] = {{.label = "Continue"}, {.label = "New run"}};
    int first = is_under_way(&screen->run) ? CONTINUE : NEW_RUN, count = CHOICES - first;
    area = ui_centred(area, area.w, count * UI_MENU_ITEM_HEIGHT + 1);
    int chosen = ui_menu(screen->screen.app->ui, area, items + first, count, &screen->menu);
    if (chosen > 0) {
        screen->asking = true;
    } else if (chosen == 0) {
        play(screen, first == NEW_RUN);
    }
}

static void ask_to_give_up(SpeedrunScreen *screen) {
    int answer = ui_message_box(screen->screen.app->ui, "Start a new run?",
                                "The run so far is given up. Your best run is kept.",
                                STRING_LIST("New run", "Cancel"), 2);
    screen->asking = answer < 0;
    if (answer == 0) {
        play(screen, true);
    }
}

static bool frame(Screen *base) {
    SpeedrunScreen *screen = (SpeedrunScreen *)base;
    App *app = base->app;
    bool asking = screen->asking;
    audio_play_music(app->audio, "title");
    menu_background_draw(&screen->background, app, NULL);
    UiRect area = ui_centred(ui_screen(app->ui), WIDTH, UI_HEIGHT - 32);
    bool back = award_run_header(app->ui, ui_cut_top(&area, 52), "Speedrun", NULL);
    ui_cut_top(&area, 14);
    draw_splits(screen, ui_cut_top(&area, MIN_ROWS * ROW_HEIGHT + 28));
    ui_cut_top(&area, 12);
    UiRect bottom = ui_cut_top(&area, 128);
    draw_totals(screen, ui_cut_left(&bottom, 460));
    run_menu(screen, ui_cut_right(&bottom, 260));
    draw_rules(app->ui, ui_inset(bottom, 12, 0));
    ui_menu_footer(app->ui, "Title");
    if (asking) {
        ask_to_give_up(screen);
    } else if (back || ui_take_back(app->ui)) {
        app_change_screen(app, SCREEN_TITLE, NULL);
    }
    return true;
}

static void close_screen(Screen *base) {
    menu_background_clear(&((SpeedrunScreen *)base)->background);
    level_list_clear(&((SpeedrunScreen *)base)->level_list);
}

static void load_run(SpeedrunScreen *screen, App *app) {
    g_autofree const char **hashes = g_new0(const char *, screen->level_list.campaign_count + 1);
    for (guint i = 0; i < screen->level_list.campaign_count; i++) {
        hashes[i] = entry_at(screen, (int)i)->hash;
    }
    g_autoptr(GError) error = NULL;
    if (!speedrun_load(&screen->run, app->folders, hashes, &error)) {
        ui_toast(app->ui, "%s", error->message);
    }
}

// Shows `args.speedrun`, or without one the stored run. There must be a level in the game's worlds.
static bool open_screen(Screen *base, ScreenArgs args) {
    SpeedrunScreen *screen = (SpeedrunScreen *)base;
    App *app = base->app;
    screen->background =
        (MenuBackground){.name = "levels", .stays_grounded = true, .target_x = 9.5};
    screen->level_list = level_list_create(app);
    level_list_totals(&screen->level_list, app);
    if (args.speedrun) {
        screen->run = *args.speedrun;
    } else {
        load_run(screen, app);
    }
    app_log(app, "speedrun at %d of %d levels, %s, best %s", screen->run.splits.count,
            screen->run.level_count, ui_format_time(screen->run.seconds).text,
            ui_format_time(splits_total(&screen->run.best)).text);
    return true;
}

const ScreenType speedrun_screen_type = {
    .name = "speedrun",
    .size = sizeof(SpeedrunScreen),
    .open = open_screen,
    .frame = frame,
    .event = play_handle_file_drop,
    .close = close_screen,
};
