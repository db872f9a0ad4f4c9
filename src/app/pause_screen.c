// The pause menu, with a reminder of the keys beside it, and its list of feels.
#include "app/screens.h"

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
    Shell *shell = pause->screen.shell;
    pause->feel_paths = folders_list(shell->folders, &feel_shelf);
    pause->feel_names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < pause->feel_paths->len; i++) {
        g_ptr_array_add(pause->feel_names, folders_name_of(pause->feel_paths->pdata[i]));
        if (g_str_equal(pause->feel_names->pdata[i], workbench_feel_name(pause->session->bench))) {
            pause->focused_feel = (int)i;
        }
    }
    if (pause->feel_paths->len == 0) {
        close_feels(&pause->screen);
    }
}

static void run_feels(PauseScreen *pause, UiRect area) {
    Shell *shell = pause->screen.shell;
    int count = (int)pause->feel_paths->len;
    SkinItem *items = g_new0(SkinItem, pause->feel_paths->len);
    for (int i = 0; i < count; i++) {
        items[i].label = pause->feel_names->pdata[i];
    }
    int chosen = screen_choose(shell, area, items, count, &pause->focused_feel).item;
    g_free(items);
    if (chosen >= 0) {
        workbench_choose_feel(pause->session->bench, pause->feel_paths->pdata[chosen]);
        shell_pop(&pause->screen);
    } else if (screen_goes_back(shell)) {
        close_feels(&pause->screen);
    }
}

static void run_choices(PauseScreen *pause, UiRect area) {
    Shell *shell = pause->screen.shell;
    Session *session = pause->session;
    const SkinItem items[CHOICES] = {
        [RESUME] = {.label = "Resume"},
        [RESTART] = {.label = "Restart"},
        [FEEL] = {.label = "Feel", .value = workbench_feel_name(session->bench)},
        [OPTIONS] = {.label = "Options"},
        [EDIT] = {.label = "Edit level"},
        [LEVELS] = {.label = "Levels"},
        [QUIT] = {.label = "Quit"},
    };
    int chosen = screen_choose(shell, area, items, CHOICES, &pause->focused).item;
    switch (screen_goes_back(shell) ? RESUME : chosen) {
    case RESTART:
        session_restart(session);
        shell_pop(&pause->screen);
        break;
    case RESUME:
        shell_pop(&pause->screen);
        break;
    case FEEL:
        open_feels(pause);
        break;
    case OPTIONS:
        options_screen_open(shell, session);
        break;
    case EDIT:
        shell_pop(&pause->screen);
        play_edit(session);
        break;
    case LEVELS:
        levels_screen_go(shell, sim_level(session->sim));
        break;
    case QUIT:
        shell_quit(shell);
        break;
    default:
        break;
    }
}

static void draw_keys(const PauseScreen *pause, UiRect area) {
    enum { ROWS = 9 };
    const Shell *shell = pause->screen.shell;
    int shown = 0;
    for (Action action = ACTION_JUMP; action < ACTION_COUNT; action++) {
        InputPrompt key = input_prompt(shell->input, action);
        if (*key.text) {
            UiRect row = ui_column(area, shown / ROWS, 2, 28);
            row.h /= ROWS;
            row.y += row.h * (shown++ % ROWS);
            UiRect cap = ui_cut_right(&row, ui_key_cap_width(shell->ui, key.text));
            ui_key_cap(shell->ui, vec(cap.x, cap.y + cap.h / 2), key.text);
            ui_label(shell->ui, row, (UiStyle){UI_BODY, SKIN_MIST, UI_LEFT}, actions[action].label);
        }
    }
}

static bool frame(Screen *screen) {
    PauseScreen *pause = (PauseScreen *)screen;
    Shell *shell = screen->shell;
    shell_draw_backdrop(screen);
    UiRect area = skin_window(shell->skin, pause->feel_paths ? "Feel" : "Paused", 900,
                              CHOICES * SKIN_ITEM_HEIGHT + 1);
    screen_prompts(shell, pause->feel_paths ? "Back" : "Resume");
    UiRect keys = ui_cut_right(&area, 490);
    skin_plate(shell->ui, keys, SKIN_NIGHT, SKIN_STONE);
    keys = ui_inset(keys, 24, 16);
    const char *error = session_error(pause->session);
    if (error) {
        ui_paragraph(shell->ui, keys, (UiStyle){UI_BODY, UI_DANGER, UI_LEFT}, error);
    } else {
        draw_keys(pause, keys);
    }
    ui_cut_right(&area, 20);
    (pause->feel_paths ? run_feels : run_choices)(pause, area);
    return false;
}

void pause_screen_open(Session *session) {
    static const ScreenKind kind = {
        .name = "pause", .frame = frame, .event = screen_take_drop, .close = close_feels};
    PauseScreen *pause = g_new0(PauseScreen, 1);
    pause->session = session;
    shell_push(session->shell, &pause->screen, &kind);
}
