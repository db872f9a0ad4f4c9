// The options screen, and its page of assists.
#include "game/play_launch.h"
#include "ui/pixel.h"

// These rows follow the rows for the OptionIds.
enum { FEEL = OPTION_COUNT, ASSISTS, FULL_SCREEN, CONTROLS, BACK, ROWS };

static const char *const off_or_on[] = {"Off", "On"};

static const struct {
    const char *label, *help;
    const char *const *values; // the name of each of an option's steps, or NULL
} rows[ROWS] = {
    [OPTION_MUSIC] = {"Music", "", NULL},
    [OPTION_EFFECTS] = {"Sounds", "", NULL},
    [OPTION_SPEED] = {"Game speed", "Each speed has its own best times.", NULL},
    [OPTION_REDUCE_MOTION] = {"Shake and flash", "How much the screen shakes and flashes.",
                              STRING_LIST("Full", "Less", "None")},
    [OPTION_GHOST] = {"Ghost", "Your best run plays beside you in pink, and the author's in gold.",
                      STRING_LIST("Off", "Your best", "The author's", "Both")},
    [OPTION_NO_DAMAGE] =
        {"No damage",
         "Nothing hurts, and a pit puts you back on safe ground. The run sets no time.", off_or_on},
    [OPTION_SKIPPING] =
        {"Skip ahead", "The pause menu can skip to the next checkpoint. The run then sets no time.",
         off_or_on},
    [OPTION_LARGE_TEXT] = {"Larger text", "In the menus, on signs and in the HUD.", off_or_on},
    [OPTION_HIGH_CONTRAST] =
        {"High contrast",
         "A plain, dark backdrop, with white edges on the ground and red ones on hazards.",
         off_or_on},
    [OPTION_NO_HUD] = {"No HUD", "Hides the counters, the clock and the keys. Signs stay.",
                       off_or_on},
    [FEEL] = {"Feel", "Each level is played with the feel that it was made for.", NULL},
    [ASSISTS] = {"Assists",
                 "Game speed, no damage, skipping ahead, larger text, high contrast and no HUD.",
                 NULL},
    [FULL_SCREEN] = {"Full screen", "", NULL},
    [CONTROLS] = {"Controls", "Choose a scheme, or change any key or button.", NULL},
    [BACK] = {"Back", "", NULL},
};

// The last row of each page is BACK.
typedef struct Page {
    const char *title;
    int rows[ROWS];
} Page;

static const Page main_page = {"Options",
                               {OPTION_MUSIC, OPTION_EFFECTS, OPTION_REDUCE_MOTION, OPTION_GHOST,
                                FEEL, ASSISTS, FULL_SCREEN, CONTROLS, BACK}};
static const Page assists_page = {"Assists",
                                  {OPTION_SPEED, OPTION_NO_DAMAGE, OPTION_SKIPPING,
                                   OPTION_LARGE_TEXT, OPTION_HIGH_CONTRAST, OPTION_NO_HUD, BACK}};

typedef struct OptionsScreen {
    Screen screen;
    Session *session; // or NULL
    GPtrArray *feels; // their names; the first is NULL and stands for each level's own feel
    guint feel, initial_feel;
    char *feel_description; // or NULL
    bool in_assists;
    UiMenu menu, assists_menu;
} OptionsScreen;

static void step_option(App *app, OptionId id, int step) {
    const OptionRange *range = &option_ranges[id];
    int value = options_number(&app->options, id) + step * range->step;
    if (rows[id].values && (value < range->min || value > range->max)) {
        value = step > 0 ? range->min : range->max;
    }
    app_set_option(app, range->key, json_integer(CLAMP(value, range->min, range->max)));
}

static void describe_feel(OptionsScreen *options) {
    const char *name = options->feels->pdata[options->feel];
    g_autoptr(FeelFile) file =
        name ? launch_config_open_feel(options->screen.app->folders, name, NULL) : NULL;
    g_free(options->feel_description);
    options->feel_description =
        name ? g_strdup(file && file->description ? file->description : "") : NULL;
}

static void step_feel(OptionsScreen *options, int step) {
    App *app = options->screen.app;
    guint count = options->feels->len;
    options->feel = (options->feel + count + (guint)step) % count;
    const char *name = options->feels->pdata[options->feel];
    app->config.feel = NULL;
    app_set_option(app, "feel", name ? json_string(name) : json_null());
    describe_feel(options);
}

static void leave(OptionsScreen *options) {
    App *app = options->screen.app;
    const Session *session = options->session;
    app_pop_screen(&options->screen);
    if (session && session->workbench && options->feel != options->initial_feel) {
        g_auto(LaunchConfig) config = {0};
        g_autoptr(GError) error = NULL;
        if (!play_load(&config, app, sim_level(session->sim)->path, &error)) {
            ui_toast(app->ui, "%s", error->message);
        } else if (launch_config_feel_path(&config)) {
            workbench_choose_feel(session->workbench, launch_config_feel_path(&config));
        }
    }
}

static int count_rows(const Page *page) {
    int count = 1;
    while (page->rows[count - 1] != BACK) {
        count++;
    }
    return count;
}

// Returns the row that was chosen, or -1.
static int run_menu(const OptionsScreen *options, UiRect area, const Page *page, UiMenu *menu) {
    App *app = options->screen.app;
    UiMenuItem items[ROWS], shown[ROWS];
    for (int row = 0; row < ROWS; row++) {
        items[row] =
            (UiMenuItem){.label = rows[row].label, .adjustable = row < CONTROLS && row != ASSISTS};
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        int steps = options_number(&app->options, id) / option_ranges[id].step;
        items[id].value = rows[id].values ? rows[id].values[steps] : NULL;
        items[id].meter = steps;
    }
    items[OPTION_MUSIC].meter_max = items[OPTION_EFFECTS].meter_max = 10;
    g_autofree char *speed = g_strdup_printf("%d%%", options_number(&app->options, OPTION_SPEED));
    const char *feel = options->feels->pdata[options->feel];
    items[OPTION_SPEED].value = speed;
    items[FEEL].value = feel ? feel : "Level's own";
    items[FULL_SCREEN].value = off_or_on[window_is_full_screen(&app->window)];
    items[CONTROLS].value = app->scheme->name;
    int count = count_rows(page);
    for (int i = 0; i < count; i++) {
        shown[i] = items[page->rows[i]];
    }
    int chosen = ui_menu(app->ui, area, shown, count, menu);
    return chosen < 0 ? -1 : page->rows[chosen];
}

static bool frame(Screen *screen) {
    OptionsScreen *options = (OptionsScreen *)screen;
    App *app = screen->app;
    const Page *page = options->in_assists ? &assists_page : &main_page;
    UiMenu *menu = options->in_assists ? &options->assists_menu : &options->menu;
    app_draw_backdrop(screen);
    UiRect area = ui_window(app->ui, page->title, 760, count_rows(page) * UI_MENU_ITEM_HEIGHT + 26);
    int chosen = run_menu(options, area, page, menu), focused = page->rows[menu->focused];
    ui_label(app->ui, ui_cut_bottom(&area, 10), (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_CENTRE},
             focused == FEEL && options->feel_description ? options->feel_description
                                                          : rows[focused].help);
    ui_menu_footer(app->ui, "Back");
    chosen = ui_take_back(app->ui) ? BACK : chosen;
    if (chosen == ASSISTS || (chosen == BACK && options->in_assists)) {
        options->in_assists = !options->in_assists;
    } else if (chosen == BACK) {
        leave(options);
    } else if (chosen == FEEL) {
        step_feel(options, menu->step);
    } else if (chosen == FULL_SCREEN) {
        app_toggle_full_screen(app);
    } else if (chosen == CONTROLS) {
        app_open_screen(app, SCREEN_CONTROLS, (ScreenArgs){0});
    } else if (chosen >= 0) {
        step_option(app, (OptionId)chosen, menu->step);
    }
    return !options->session;
}

static void list_feels(OptionsScreen *options, const App *app) {
    const char *chosen = play_chosen_feel(app);
    g_autoptr(GPtrArray) paths = asset_path_list(app->folders, &feel_asset_kind);
    options->feels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(options->feels, NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(options->feels, asset_path_stem(paths->pdata[i]));
        options->feel = g_strcmp0(chosen, options->feels->pdata[i + 1]) ? options->feel : i + 1;
    }
    if (chosen && options->feel == 0) {
        options->feel = options->feels->len;
        g_ptr_array_add(options->feels, g_strdup(chosen));
    }
    options->initial_feel = options->feel;
    describe_feel(options);
}

static void close_screen(Screen *screen) {
    g_ptr_array_unref(((OptionsScreen *)screen)->feels);
    g_free(((OptionsScreen *)screen)->feel_description);
}

// `args.session` switches to a newly chosen feel. It may be NULL.
static bool open_screen(Screen *screen, ScreenArgs args) {
    OptionsScreen *options = (OptionsScreen *)screen;
    options->session = args.session;
    list_feels(options, screen->app);
    return true;
}

const ScreenType options_screen_type = {
    .name = "options",
    .size = sizeof(OptionsScreen),
    .open = open_screen,
    .frame = frame,
    .event = play_handle_file_drop,
    .close = close_screen,
};
