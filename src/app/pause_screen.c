// The pause menu, with a reminder of the keys beside it, and its list of feels.
#include "app/screens.h"

typedef enum Choice { RESUME, RESTART, FEEL, CONTROLS, FULL_SCREEN, QUIT, CHOICES } Choice;

typedef struct PauseScreen {
    Screen screen;
    Session *session;
    int focused;
    const char *refocus;                // the item to come back to
    GPtrArray *feel_paths, *feel_names; // while the list of feels is open
} PauseScreen;

static void close_feels(Screen *screen) {
    PauseScreen *pause = (PauseScreen *)screen;
    g_clear_pointer(&pause->feel_paths, g_ptr_array_unref);
    g_clear_pointer(&pause->feel_names, g_ptr_array_unref);
}

static void open_feels(PauseScreen *pause) {
    Shell *shell = pause->screen.shell;
    pause->feel_paths = folders_list(shell->folders, &feel_shelf);
    pause->feel_names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < pause->feel_paths->len; i++) {
        g_ptr_array_add(pause->feel_names, folders_name_of(pause->feel_paths->pdata[i]));
    }
    pause->refocus = g_intern_string(workbench_feel_name(pause->session->bench));
}

static void run_feels(PauseScreen *pause, UiRect area) {
    Shell *shell = pause->screen.shell;
    Workbench *bench = pause->session->bench;
    UiItem *items = g_new0(UiItem, pause->feel_paths->len);
    for (guint i = 0; i < pause->feel_paths->len; i++) {
        items[i].label = pause->feel_names->pdata[i];
        items[i].detail =
            g_str_equal(items[i].label, workbench_feel_name(bench)) ? "In play" : NULL;
    }
    int chosen = screen_menu(shell, area, items, (int)pause->feel_paths->len, &pause->focused);
    g_free(items);
    if (chosen >= 0) {
        workbench_choose_feel(bench, pause->feel_paths->pdata[chosen]);
        shell_pop(&pause->screen);
    } else if (screen_goes_back(shell)) {
        close_feels(&pause->screen);
        pause->refocus = "Feel";
    }
}

static void run_choices(PauseScreen *pause, UiRect area) {
    Shell *shell = pause->screen.shell;
    Workbench *bench = pause->session->bench;
    const UiItem items[CHOICES] = {
        [RESUME] = {"Resume", NULL, false},
        [RESTART] = {"Restart", NULL, false},
        [FEEL] = {"Feel", bench ? workbench_feel_name(bench) : NULL, !bench},
        [CONTROLS] = {"Controls", shell->scheme->name, false},
        [FULL_SCREEN] = {"Full screen", display_is_full_screen(&shell->display) ? "On" : "Off",
                         false},
        [QUIT] = {"Quit", NULL, false},
    };
    int chosen = screen_menu(shell, area, items, CHOICES, &pause->focused);
    switch (screen_goes_back(shell) ? RESUME : chosen) {
    case RESTART:
        session_restart(pause->session);
        shell_pop(&pause->screen);
        break;
    case RESUME:
        shell_pop(&pause->screen);
        break;
    case FEEL:
        open_feels(pause);
        break;
    case CONTROLS:
        rebind_screen_open(shell);
        pause->refocus = items[CONTROLS].label;
        break;
    case FULL_SCREEN:
        shell_toggle_full_screen(shell);
        break;
    case QUIT:
        shell_quit(shell);
        break;
    default:
        break;
    }
}

static void draw_keys(const PauseScreen *pause, UiRect area) {
    enum { ROWS = 8 };
    const Shell *shell = pause->screen.shell;
    ui_fill(shell->ui, area, 8, UI_WELL);
    area = ui_inset(area, 18, 12);
    Action end = pause->session->bench ? ACTION_EDITOR : ACTION_MENU;
    int shown = 0;
    for (Action action = ACTION_JUMP; action < end; action++) {
        InputPrompt key = input_prompt(shell->input, action);
        if (*key.text) {
            UiRect row = ui_column(area, shown / ROWS, 2, 28);
            row.h /= ROWS;
            row.y += row.h * (shown++ % ROWS);
            UiRect cap = ui_cut_right(&row, ui_key_cap_width(shell->ui, key.text));
            ui_key_cap(shell->ui, vec(cap.x, cap.y + cap.h / 2), key.text);
            ui_label(shell->ui, row, (UiStyle){UI_BODY, UI_MUTED, UI_LEFT}, actions[action].label);
        }
    }
}

static bool frame(Screen *screen) {
    PauseScreen *pause = (PauseScreen *)screen;
    Shell *shell = screen->shell;
    shell_draw_backdrop(screen);
    UiRect area = ui_dialog_begin(shell->ui, pause->feel_paths ? "Feel" : "Paused", 820, 320);
    if (pause->refocus) {
        ui_focus(shell->ui, g_steal_pointer(&pause->refocus));
    }
    UiRect foot = ui_cut_bottom(&area, 28);
    screen_menu_prompts(shell, ui_cut_left(&foot, 320), pause->feel_paths ? "Back" : "Resume");
    ui_cut_bottom(&area, 12);
    UiRect keys = ui_cut_right(&area, 470);
    const char *error = session_error(pause->session);
    if (error) {
        ui_paragraph(shell->ui, keys, (UiStyle){UI_BODY, UI_DANGER, UI_LEFT}, error);
    } else {
        draw_keys(pause, keys);
    }
    ui_cut_right(&area, 20);
    (pause->feel_paths ? run_feels : run_choices)(pause, area);
    ui_dialog_end(shell->ui);
    return false;
}

void pause_screen_open(Session *session) {
    static const ScreenKind kind = {.name = "pause", .frame = frame, .close = close_feels};
    PauseScreen *pause = g_new0(PauseScreen, 1);
    pause->session = session;
    shell_push(session->shell, &pause->screen, &kind);
}
