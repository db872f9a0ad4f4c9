// The pause menu, with the hero's keys beside it. The feels and the workbench have a page each.
#include <math.h>

#include "game/hud/hero_keys.h"
#include "game/map_roles/map_roles_screen.h"
#include "game/menus/award_panels.h"
#include "game/play_launch.h"
#include "game/session.h"
#include "ui/pixel.h"
#include "workbench/feel_list.h"

typedef enum Page { PAGE_MAIN, PAGE_WORKBENCH, PAGE_FEELS } Page;

// In the order of the menus. The workbench's page has those from TUNE on.
typedef enum Choice {
    RESUME,
    SKIP,
    RETRY,
    RESTART,
    FEEL,
    OWN_FEEL,
    OPTIONS,
    WORKBENCH,
    LEVELS,
    QUIT,
    TUNE,
    EDIT,
    MAP_ROLES,
    BACK,
    CHOICES
} Choice;

enum { KEY_ROW_HEIGHT = 38, MAX_KEYS = HERO_KEYS_MAX + ACTION_COUNT, MAX_LIST_HEIGHT = 496 };

typedef struct PauseScreen {
    Screen screen;
    Session *session;
    Page page;
    UiMenu menus[PAGE_FEELS]; // by Page
    FeelList feel_list;
    double feel_scroll;
} PauseScreen;

static void close_screen(Screen *screen) {
    feel_list_clear(&((PauseScreen *)screen)->feel_list);
}

static void run_feels(PauseScreen *pause) {
    Ui *ui = pause->screen.app->ui;
    Workbench *workbench = pause->session->workbench;
    const Tuning *tuning = workbench_tuning(workbench);
    double height = fmin(feel_list_grid_height(tuning), MAX_LIST_HEIGHT);
    UiRect area = ui_window(ui, "Feel", 1080, height + 22);
    int chosen =
        feel_list_grid(&pause->feel_list, ui_cut_top(&area, height), tuning, &pause->feel_scroll);
    ui_label(ui, ui_cut_bottom(&area, 6), (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_CENTRE},
             tuning->level_lends ? "Every feel keeps the moves that this level needs."
                                 : "Speeds are in tiles a second, and jumps in tiles.");
    ui_menu_footer(ui, "Back");
    if (chosen >= 0) {
        if (chosen != tuning_index(tuning)) {
            workbench_choose_feel(workbench, tuning->paths->pdata[chosen]);
        }
        app_pop_screen(&pause->screen);
    } else if (ui_take_back(ui)) {
        feel_list_clear(&pause->feel_list);
        pause->page = PAGE_MAIN;
    }
}

static bool is_swapped(const PauseScreen *pause) {
    const Tuning *tuning = workbench_tuning(pause->session->workbench);
    return tuning->level_feel && !tuning->is_level_feel;
}

static bool is_offered(const PauseScreen *pause, Choice choice) {
    if ((choice >= TUNE) != (pause->page == PAGE_WORKBENCH)) {
        return false;
    }
    switch (choice) {
    case SKIP:
        return options_number(&pause->screen.app->options, OPTION_SKIPPING);
    case RETRY:
        return sim_state(pause->session->sim)->checkpoint >= 0;
    case OWN_FEEL:
        return is_swapped(pause);
    case MAP_ROLES:
        return map_roles_screen_is_offered(pause->session);
    default:
        return true;
    }
}

// The choices up to RESTART, and those that change the feel or open a tool, also close the menu.
static void activate(PauseScreen *pause, Choice choice) {
    App *app = pause->screen.app;
    Session *session = pause->session;
    if (choice <= RESTART || choice == OWN_FEEL || (choice >= TUNE && choice < BACK)) {
        app_pop_screen(&pause->screen);
    }
    switch (choice) {
    case SKIP:
        session_skip(session);
        break;
    case RETRY:
        session_retry(session);
        break;
    case RESTART:
        session_restart(session);
        break;
    case FEEL:
        workbench_rescan_feels(session->workbench);
        pause->page = PAGE_FEELS;
        break;
    case OWN_FEEL:
        workbench_choose_level_feel(session->workbench);
        break;
    case OPTIONS:
        app_open_screen(app, SCREEN_OPTIONS, (ScreenArgs){.session = session});
        break;
    case WORKBENCH:
    case BACK:
        pause->page = choice == BACK ? PAGE_MAIN : PAGE_WORKBENCH;
        break;
    case LEVELS:
        app_change_screen(app, SCREEN_LEVEL_SELECT, sim_level(session->sim)->path);
        break;
    case QUIT:
        app_quit(app);
        break;
    case TUNE:
        workbench_open_panel(session->workbench);
        break;
    case EDIT:
        app_open_screen(app, SCREEN_EDITOR, (ScreenArgs){.session = session});
        break;
    case MAP_ROLES:
        map_roles_screen_open(session);
        break;
    default:
        break;
    }
}

// The main page lists the keys for playing, and the workbench's page lists the rest.
static int list_keys(const PauseScreen *pause, UiPrompt prompts[MAX_KEYS]) {
    const Input *input = pause->screen.app->input;
    bool tools = pause->page == PAGE_WORKBENCH;
    int count = tools ? 0 : hero_keys_list(input, pause->session->sim, true, prompts);
    for (Action action = ACTION_GRAB + 1; action < ACTION_COUNT; action++) {
        bool is_tool = action >= ACTION_NEXT_CONTROLS && action != ACTION_FULL_SCREEN;
        KeyLabel key = input_prompt(input, action);
        bool does_nothing = (action == ACTION_OWN_FEEL && !is_swapped(pause)) ||
                            (action == ACTION_MAP_ROLES && !is_offered(pause, MAP_ROLES));
        if (is_tool == tools && action != ACTION_MENU && *key.text && !does_nothing) {
            prompts[count++] = (UiPrompt){key, actions[action].label};
        }
    }
    return count;
}

static void draw_keys(const PauseScreen *pause, UiRect area) {
    Ui *ui = pause->screen.app->ui;
    UiPrompt prompts[MAX_KEYS];
    int count = list_keys(pause, prompts);
    int columns = count * KEY_ROW_HEIGHT > area.h ? 2 : 1, rows = (count + columns - 1) / columns;
    area = ui_centred(area, columns == 1 ? 300 : area.w, fmin(area.h, rows * KEY_ROW_HEIGHT));
    for (int i = 0; i < count; i++) {
        UiRect row = ui_column(area, i / rows, columns, 32);
        row.h /= rows;
        row.y += row.h * (i % rows);
        UiRect cap = ui_cut_right(&row, ui_key_cap_width(ui, prompts[i].key.text));
        ui_key_cap(ui, vec(cap.x, cap.y + cap.h / 2), prompts[i].key.text);
        ui_label(ui, row, (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_LEFT}, prompts[i].label);
    }
}

// The level's title and medal times, since the HUD has no room for them.
static void draw_level(const PauseScreen *pause, UiRect *area) {
    Ui *ui = pause->screen.app->ui;
    const Session *session = pause->session;
    const TimeTrial *time_trial = &session->time_trial;
    pixel_text(ui, ui_cut_top(area, 34), (PixelTextStyle){3, PIXEL_TEXT, UI_CENTRE},
               sim_level(session->sim)->title);
    ui_cut_top(area, 8);
    if (session->level_info.medal_times[MEDAL_GOLD] > 0) {
        double best = progress_key_equal(&time_trial->key, &time_trial->medal_key)
                          ? time_trial->before.time
                          : 0;
        award_draw_medal_times(ui, ui_cut_top(area, 44), &session->level_info,
                               level_info_medal(&session->level_info, best));
        ui_cut_top(area, 8);
    }
}

static void draw_side_panel(const PauseScreen *pause, UiRect area) {
    Ui *ui = pause->screen.app->ui;
    pixel_panel(ui, area, PIXEL_OUTLINE, PIXEL_BORDER);
    area = ui_inset(area, 24, 16);
    const char *error = session_error(pause->session);
    if (error) {
        ui_paragraph(ui, area, (UiTextStyle){UI_BODY, UI_DANGER, UI_LEFT}, error);
        return;
    }
    if (pause->page == PAGE_MAIN) {
        draw_level(pause, &area);
    }
    draw_keys(pause, area);
}

static const char *feel_label(const PauseScreen *pause) {
    const Tuning *tuning = workbench_tuning(pause->session->workbench);
    bool is_own = tuning->level_lends && tuning->is_level_feel && !tuning_is_unsaved(tuning);
    return is_own ? "Level's own" : tuning->name;
}

static void run_menu(PauseScreen *pause) {
    static const char *const labels[CHOICES] = {[RESUME] = "Resume",
                                                [SKIP] = "Skip ahead",
                                                [RETRY] = "Retry checkpoint",
                                                [RESTART] = "Restart",
                                                [FEEL] = "Feel",
                                                [OWN_FEEL] = "Level's own feel",
                                                [OPTIONS] = "Options",
                                                [WORKBENCH] = "Workbench",
                                                [LEVELS] = "Levels",
                                                [QUIT] = "Quit",
                                                [TUNE] = "Tune the feel",
                                                [EDIT] = "Edit level",
                                                [MAP_ROLES] = "Map roles",
                                                [BACK] = "Back"};
    Ui *ui = pause->screen.app->ui;
    UiMenuItem items[CHOICES];
    Choice choices[CHOICES];
    int count = 0;
    for (Choice choice = 0; choice < CHOICES; choice++) {
        if (is_offered(pause, choice)) {
            const char *value = choice == FEEL ? feel_label(pause) : NULL;
            items[count] = (UiMenuItem){.label = labels[choice], .value = value};
            choices[count++] = choice;
        }
    }
    bool is_main = pause->page == PAGE_MAIN;
    UiRect area = ui_window(ui, is_main ? "Paused" : "Workbench", 980,
                            MAX(count, 5) * UI_MENU_ITEM_HEIGHT + 1);
    ui_menu_footer(ui, is_main ? "Resume" : "Back");
    draw_side_panel(pause, ui_cut_right(&area, 540));
    ui_cut_right(&area, 20);
    int chosen = ui_menu(ui, area, items, count, &pause->menus[pause->page]);
    if (ui_take_back(ui)) {
        activate(pause, is_main ? RESUME : BACK);
    } else if (chosen >= 0) {
        activate(pause, choices[chosen]);
    }
}

static bool frame(Screen *screen) {
    PauseScreen *pause = (PauseScreen *)screen;
    app_draw_backdrop(screen);
    (pause->page == PAGE_FEELS ? run_feels : run_menu)(pause);
    return false;
}

static bool open_screen(Screen *screen, ScreenArgs args) {
    PauseScreen *pause = (PauseScreen *)screen;
    pause->session = args.session;
    pause->feel_list =
        (FeelList){.ui = screen->app->ui, .folders = screen->app->folders, .read_only = true};
    return true;
}

const ScreenType pause_screen_type = {
    .name = "pause",
    .size = sizeof(PauseScreen),
    .open = open_screen,
    .frame = frame,
    .event = play_handle_file_drop,
    .close = close_screen,
};
