// The options screen.
#include "game/play_launch.h"
#include "ui/pixel.h"

// These rows follow the rows for the OptionIds.
enum { FEEL = OPTION_COUNT, FULL_SCREEN, CONTROLS, BACK, ROWS };

static const struct {
    const char *label, *help;
} rows[ROWS] = {
    [OPTION_MUSIC] = {"Music", ""},
    [OPTION_EFFECTS] = {"Sounds", ""},
    [OPTION_SPEED] = {"Game speed", "Each speed has its own best times."},
    [OPTION_REDUCE_MOTION] = {"Shake and flash", "How much the screen shakes and flashes."},
    [OPTION_GHOST] = {"Ghost", "Your best run plays beside you."},
    [FEEL] = {"Feel", "Some levels need the moves of their own feel, such as a dash."},
    [FULL_SCREEN] = {"Full screen", ""},
    [CONTROLS] = {"Controls", "Choose a scheme, or change any key or button."},
    [BACK] = {"Back", ""},
};

typedef struct OptionsScreen {
    Screen screen;
    Session *session; // or NULL
    GPtrArray *feels; // their names; the first is NULL and stands for each level's own feel
    guint feel, initial_feel;
    UiMenu menu;
} OptionsScreen;

static void step_option(App *app, OptionId id, int step) {
    const OptionRange *range = &option_ranges[id];
    int value = options_number(&app->options, id) + step * range->step;
    bool wraps = range->max - range->min <= 2 * range->step;
    if (wraps && (value < range->min || value > range->max)) {
        value = step > 0 ? range->min : range->max;
    }
    app_set_option(app, range->key, json_integer(CLAMP(value, range->min, range->max)));
}

static void step_feel(OptionsScreen *options, int step) {
    App *app = options->screen.app;
    guint count = options->feels->len;
    options->feel = (options->feel + count + (guint)step) % count;
    const char *name = options->feels->pdata[options->feel];
    app->config.feel = NULL;
    app_set_option(app, "feel", name ? json_string(name) : json_null());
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

static int run_menu(OptionsScreen *options, UiRect area) {
    App *app = options->screen.app;
    UiMenuItem items[ROWS];
    int values[OPTION_COUNT];
    for (int i = 0; i < ROWS; i++) {
        items[i] = (UiMenuItem){.label = rows[i].label, .adjustable = i < CONTROLS};
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        values[id] = options_number(&app->options, id);
    }
    for (OptionId id = OPTION_MUSIC; id <= OPTION_EFFECTS; id++) {
        items[id].meter = values[id] / 10;
        items[id].meter_max = 10;
    }
    g_autofree char *speed = g_strdup_printf("%d%%", values[OPTION_SPEED]);
    const char *feel = options->feels->pdata[options->feel];
    items[OPTION_SPEED].value = speed;
    items[OPTION_REDUCE_MOTION].value =
        (const char *[]){"Full", "Less", "None"}[values[OPTION_REDUCE_MOTION] / 50];
    items[OPTION_GHOST].value = values[OPTION_GHOST] ? "On" : "Off";
    items[FEEL].value = feel ? feel : "Each level's own";
    items[FULL_SCREEN].value = window_is_full_screen(&app->window) ? "On" : "Off";
    items[CONTROLS].value = app->scheme->name;
    return ui_menu(app->ui, area, items, ROWS, &options->menu);
}

static bool frame(Screen *screen) {
    OptionsScreen *options = (OptionsScreen *)screen;
    App *app = screen->app;
    app_draw_backdrop(screen);
    UiRect area = ui_window(app->ui, "Options", 760, ROWS * UI_MENU_ITEM_HEIGHT + 26);
    int chosen = run_menu(options, area);
    ui_label(app->ui, ui_cut_bottom(&area, 10), (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_CENTRE},
             rows[options->menu.focused].help);
    ui_menu_footer(app->ui, "Back");
    if (chosen == BACK || ui_take_back(app->ui)) {
        leave(options);
    } else if (chosen == FEEL) {
        step_feel(options, options->menu.step);
    } else if (chosen == FULL_SCREEN) {
        app_toggle_full_screen(app);
    } else if (chosen == CONTROLS) {
        app_open_screen(app, SCREEN_CONTROLS, (ScreenArgs){0});
    } else if (chosen >= 0) {
        step_option(app, (OptionId)chosen, options->menu.step);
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
}

static void close_screen(Screen *screen) {
    g_ptr_array_unref(((OptionsScreen *)screen)->feels);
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
