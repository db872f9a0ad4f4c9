// The pause menu, with a reminder of the keys beside it, and its list of feels.
#include "game/screen_helpers.h"
#include "game/session.h"

typedef enum Choice { RESUME, RESTART, FEEL, OPTIONS, EDIT, LEVELS, QUIT, CHOICES } Choice;

typedef struct PauseScreen {
    Screen screen;
    Session *session;
    int focused, focused_feel;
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
            pause->focused_feel = (int)i;
        }
    }
    if (pause->feel_paths->len == 0) {
        close_feels(&pause->screen);
    }
}

static void run_feels(PauseScreen *pause, UiRect area) {
    App *app = pause->screen.app;
    int count = (int)pause->feel_paths->len;
    SkinMenuItem *items = g_new0(SkinMenuItem, pause->feel_paths->len);
    for (int i = 0; i < count; i++) {
        items[i].label = pause->feel_names->pdata[i];
    }
    int chosen = screen_skin_menu(app, area, items, count, &pause->focused_feel).item;
    g_free(items);
    if (chosen >= 0) {
        workbench_choose_feel(pause->session->workbench, pause->feel_paths->pdata[chosen]);
        app_pop_screen(&pause->screen);
    } else if (screen_back_pressed(app)) {
        close_feels(&pause->screen);
    }
}

static void run_choices(PauseScreen *pause, UiRect area) {
    App *app = pause->screen.app;
    Session *session = pause->session;
    const SkinMenuItem items[CHOICES] = {
        [RESUME] = {.label = "Resume"},
        [RESTART] = {.label = "Restart"},
        [FEEL] = {.label = "Feel", .value = workbench_feel_name(session->workbench)},
        [OPTIONS] = {.label = "Options"},
        [EDIT] = {.label = "Edit level"},
        [LEVELS] = {.label = "Levels"},
        [QUIT] = {.label = "Quit"},
    };
    int chosen = screen_skin_menu(app, area, items, CHOICES, &pause->focused).item;
    switch (screen_back_pressed(app) ? RESUME : chosen) {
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
    enum { ROWS = 9 };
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
            ui_label(app->ui, row, (UiTextStyle){UI_BODY, SKIN_MUTED, UI_LEFT},
                     actions[action].label);
        }
    }
}

static bool frame(Screen *screen) {
    PauseScreen *pause = (PauseScreen *)screen;
    App *app = screen->app;
    app_draw_backdrop(screen);
    UiRect area = skin_window(app->skin, pause->feel_paths ? "Feel" : "Paused", 900,
                              CHOICES * SKIN_ITEM_HEIGHT + 1);
    screen_skin_prompts(app, pause->feel_paths ? "Back" : "Resume");
    UiRect keys = ui_cut_right(&area, 490);
    skin_panel(app->ui, keys, SKIN_OUTLINE, SKIN_BORDER);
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
    .event = screen_handle_file_drop,
    .close = close_feels,
};
