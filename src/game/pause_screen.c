// The pause menu, with the list of controls beside it and a submenu of feels.
#include "game/map_roles_screen.h"
#include "game/play_launch.h"
#include "game/session.h"
#include "level/load.h"
#include "ui/pixel.h"

typedef enum Choice {
    RESUME,
    RESTART,
    FEEL,
    OPTIONS,
    EDIT,
    MAP_ROLES,
    LEVELS,
    QUIT,
    CHOICES
} Choice;

typedef struct PauseScreen {
    Screen screen;
    Session *session;
    UiMenu menu, feel_menu;
    GPtrArray *feel_paths, *feel_names; // while the list of feels is open
} PauseScreen;

static void close_feels(Screen *screen) {
    PauseScreen *pause = (PauseScreen *)screen;
    g_clear_pointer(&pause->feel_paths, g_ptr_array_unref);
    g_clear_pointer(&pause->feel_names, g_ptr_array_unref);
}

static void open_feels(PauseScreen *pause) {
    App *app = pause->screen.app;
    pause->feel_paths = asset_path_list(app->folders, &feel_asset_kind);
    pause->feel_names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < pause->feel_paths->len; i++) {
        g_ptr_array_add(pause->feel_names, asset_path_stem(pause->feel_paths->pdata[i]));
        if (g_str_equal(pause->feel_names->pdata[i],
                        workbench_feel_name(pause->session->workbench))) {
            pause->feel_menu.focused = (int)i;
        }
    }
    if (pause->feel_paths->len == 0) {
        close_feels(&pause->screen);
    }
}

static void run_feels(PauseScreen *pause, UiRect area) {
    App *app = pause->screen.app;
    int count = (int)pause->feel_paths->len;
    UiMenuItem *items = g_new0(UiMenuItem, pause->feel_paths->len);
    for (int i = 0; i < count; i++) {
        items[i].label = pause->feel_names->pdata[i];
    }
    int chosen = ui_menu(app->ui, area, items, count, &pause->feel_menu);
    g_free(items);
    if (chosen >= 0) {
        workbench_choose_feel(pause->session->workbench, pause->feel_paths->pdata[chosen]);
        app_pop_screen(&pause->screen);
    } else if (ui_take_back(app->ui)) {
        close_feels(&pause->screen);
    }
}

// Only a map has MAP_ROLES.
static int count_choices(const PauseScreen *pause) {
    return CHOICES - !level_is_map(sim_level(pause->session->sim));
}

static void run_choices(PauseScreen *pause, UiRect area) {
    App *app = pause->screen.app;
    Session *session = pause->session;
    UiMenuItem items[CHOICES] = {
        [RESUME] = {.label = "Resume"},
        [RESTART] = {.label = "Restart"},
        [FEEL] = {.label = "Feel", .value = workbench_feel_name(session->workbench)},
        [OPTIONS] = {.label = "Options"},
        [EDIT] = {.label = "Edit level"},
        [MAP_ROLES] = {.label = "Map roles"},
        [LEVELS] = {.label = "Levels"},
        [QUIT] = {.label = "Quit"},
    };
    int count = count_choices(pause);
    for (int i = MAP_ROLES; count < CHOICES && i < count; i++) {
        items[i] = items[i + 1];
    }
    int chosen = ui_menu(app->ui, area, items, count, &pause->menu);
    chosen += count < CHOICES && chosen >= MAP_ROLES;
    switch (ui_take_back(app->ui) ? RESUME : chosen) {
    case RESTART:
        session_restart(session);
        app_pop_screen(&pause->screen);
        break;
    case RESUME:
        app_pop_screen(&pause->screen);
        break;
    case FEEL:
        open_feels(pause);
        break;
    case OPTIONS:
        app_open_screen(app, SCREEN_OPTIONS, (ScreenArgs){.session = session});
        break;
    case EDIT:
        app_pop_screen(&pause->screen);
        app_open_screen(app, SCREEN_EDITOR, (ScreenArgs){.session = session});
        break;
    case MAP_ROLES:
        app_pop_screen(&pause->screen);
        map_roles_screen_open(session);
        break;
    case LEVELS:
        app_change_screen(app, SCREEN_LEVEL_SELECT, sim_level(session->sim)->path);
        break;
    case QUIT:
        app_quit(app);
        break;
    default:
        break;
    }
}

static void draw_keys(const PauseScreen *pause, UiRect area) {
    enum { ROWS = (ACTION_COUNT - ACTION_JUMP + 1) / 2 };
    const App *app = pause->screen.app;
    int shown = 0;
    for (Action action = ACTION_JUMP; action < ACTION_COUNT; action++) {
        KeyLabel key = input_prompt(app->input, action);
        if (*key.text) {
            UiRect row = ui_column(area, shown / ROWS, 2, 28);
            row.h /= ROWS;
            row.y += row.h * (shown++ % ROWS);
            UiRect cap = ui_cut_right(&row, ui_key_cap_width(app->ui, key.text));
            ui_key_cap(app->ui, vec(cap.x, cap.y + cap.h / 2), key.text);
            ui_label(app->ui, row, (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_LEFT},
                     actions[action].label);
        }
    }
}

static bool frame(Screen *screen) {
    PauseScreen *pause = (PauseScreen *)screen;
    App *app = screen->app;
    app_draw_backdrop(screen);
    UiRect area = ui_window(app->ui, pause->feel_paths ? "Feel" : "Paused", 900,
                            count_choices(pause) * UI_MENU_ITEM_HEIGHT + 1);
    ui_menu_footer(app->ui, pause->feel_paths ? "Back" : "Resume");
    UiRect keys = ui_cut_right(&area, 490);
    pixel_panel(app->ui, keys, PIXEL_OUTLINE, PIXEL_BORDER);
    keys = ui_inset(keys, 24, 16);
    const char *error = session_error(pause->session);
    if (error) {
        ui_paragraph(app->ui, keys, (UiTextStyle){UI_BODY, UI_DANGER, UI_LEFT}, error);
    } else {
        draw_keys(pause, keys);
    }
    ui_cut_right(&area, 20);
    (pause->feel_paths ? run_feels : run_choices)(pause, area);
    return false;
}

static bool open_screen(Screen *screen, ScreenArgs args) {
    ((PauseScreen *)screen)->session = args.session;
    return true;
}

const ScreenType pause_screen_type = {
    .name = "pause",
    .size = sizeof(PauseScreen),
    .open = open_screen,
    .frame = frame,
    .event = play_handle_file_drop,
    .close = close_feels,
};
