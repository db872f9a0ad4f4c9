// The player's options.
#include "app/screens.h"

// The rows after those of the OptionNames.
enum { FEEL = OPTION_NAMES, FULL_SCREEN, CONTROLS, BACK, ROWS };

static const struct {
    const char *label, *help;
} rows[ROWS] = {
    [OPTION_MUSIC] = {"Music", ""},
    [OPTION_EFFECTS] = {"Sounds", ""},
    [OPTION_SPEED] = {"Game speed", "Each speed has its own best times."},
    [OPTION_CALM] = {"Shake and flash", "How much the screen shakes and flashes."},
    [OPTION_GHOST] = {"Ghost", "Your best run plays beside you."},
    [FEEL] = {"Feel", "Some levels need the moves of their own feel, such as a dash."},
    [FULL_SCREEN] = {"Full screen", ""},
    [CONTROLS] = {"Controls", "Choose a scheme, or change any key or button."},
    [BACK] = {"Back", ""},
};

typedef struct OptionsScreen {
    Screen screen;
    Session *session; // or NULL
    GPtrArray *feels; // names, after a NULL for each level's own
    guint feel, first_feel;
    int focused;
} OptionsScreen;

static void step_option(Shell *shell, OptionName name, int step) {
    const OptionRange *range = &option_ranges[name];
    int value = options_number(&shell->options, name) + step * range->step;
    bool few = range->most - range->least <= 2 * range->step;
    if (few && (value < range->least || value > range->most)) {
        value = step > 0 ? range->least : range->most;
    }
    shell_set_option(shell, range->key, json_integer(CLAMP(value, range->least, range->most)));
}

static void step_feel(OptionsScreen *options, int step) {
    Shell *shell = options->screen.shell;
    guint count = options->feels->len;
    options->feel = (options->feel + count + (guint)step) % count;
    const char *name = options->feels->pdata[options->feel];
    shell->setup.feel = NULL;
    shell_set_option(shell, "feel", name ? json_string(name) : json_null());
}

static void leave(OptionsScreen *options) {
    Shell *shell = options->screen.shell;
    const Session *session = options->session;
    shell_pop(&options->screen);
    if (session && session->bench && options->feel != options->first_feel) {
        g_auto(Setup) setup = {0};
        g_autoptr(GError) error = NULL;
        if (!play_load(&setup, shell, sim_level(session->sim)->path, &error)) {
            ui_toast(shell->ui, "%s", error->message);
        } else if (setup_feel_path(&setup)) {
            workbench_choose_feel(session->bench, setup_feel_path(&setup));
        }
    }
}

static SkinChoice run_menu(OptionsScreen *options, UiRect area) {
    Shell *shell = options->screen.shell;
    SkinItem items[ROWS];
    int values[OPTION_NAMES];
    for (int i = 0; i < ROWS; i++) {
        items[i] = (SkinItem){.label = rows[i].label, .steps = i < CONTROLS};
    }
    for (OptionName name = 0; name < OPTION_NAMES; name++) {
        values[name] = options_number(&shell->options, name);
    }
    for (OptionName name = OPTION_MUSIC; name <= OPTION_EFFECTS; name++) {
        items[name] = (SkinItem){rows[name].label, "", true, values[name] / 10, 10};
    }
    g_autofree char *speed = g_strdup_printf("%d%%", values[OPTION_SPEED]);
    const char *feel = options->feels->pdata[options->feel];
    items[OPTION_SPEED].value = speed;
    items[OPTION_CALM].value = (const char *[]){"Full", "Less", "None"}[values[OPTION_CALM] / 50];
    items[OPTION_GHOST].value = values[OPTION_GHOST] ? "On" : "Off";
    items[FEEL].value = feel ? feel : "Each level's own";
    items[FULL_SCREEN].value = display_is_full_screen(&shell->display) ? "On" : "Off";
    items[CONTROLS].value = shell->scheme->name;
    return screen_choose(shell, area, items, ROWS, &options->focused);
}

static bool frame(Screen *screen) {
    OptionsScreen *options = (OptionsScreen *)screen;
    Shell *shell = screen->shell;
    shell_draw_backdrop(screen);
    UiRect area = skin_window(shell->skin, "Options", 760, ROWS * SKIN_ITEM_HEIGHT + 26);
    SkinChoice choice = run_menu(options, area);
    ui_label(shell->ui, ui_cut_bottom(&area, 10), (UiStyle){UI_BODY, SKIN_MIST, UI_CENTRE},
             rows[options->focused].help);
    screen_prompts(shell, "Back");
    if (choice.item == BACK || screen_goes_back(shell)) {
        leave(options);
    } else if (choice.item == FEEL) {
        step_feel(options, choice.step);
    } else if (choice.item == FULL_SCREEN) {
        shell_toggle_full_screen(shell);
    } else if (choice.item == CONTROLS) {
        rebind_screen_open(shell);
    } else if (choice.item >= 0) {
        step_option(shell, (OptionName)choice.item, choice.step);
    }
    return !options->session;
}

static void list_feels(OptionsScreen *options, const Shell *shell) {
    const char *chosen = play_chosen_feel(shell);
    g_autoptr(GPtrArray) paths = folders_list(shell->folders, &feel_shelf);
    options->feels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(options->feels, NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(options->feels, folders_name_of(paths->pdata[i]));
        options->feel = g_strcmp0(chosen, options->feels->pdata[i + 1]) ? options->feel : i + 1;
    }
    if (chosen && options->feel == 0) {
        options->feel = options->feels->len;
        g_ptr_array_add(options->feels, g_strdup(chosen));
    }
    options->first_feel = options->feel;
}

static void close_screen(Screen *screen) {
    g_ptr_array_unref(((OptionsScreen *)screen)->feels);
}

void options_screen_open(Shell *shell, Session *session) {
    static const ScreenKind kind = {
        .name = "options", .frame = frame, .event = screen_take_drop, .close = close_screen};
    OptionsScreen *options = g_new0(OptionsScreen, 1);
    options->session = session;
    list_feels(options, shell);
    shell_push(shell, &options->screen, &kind);
}
