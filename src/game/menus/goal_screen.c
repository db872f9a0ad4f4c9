// The results screen at the goal: what the attempt won, and a menu.
#include <math.h>

#include "game/hud/speedrun_hud.h"
#include "game/menus/goal_results.h"
#include "game/play_launch.h"
#include "game/scene/scene_screen.h"

// The level keeps running behind the results for this long after the goal is reached.
#define CELEBRATION_SECONDS 3.0
// Presses are ignored for this long after the goal, since they are probably meant as jumps.
#define INPUT_DELAY_SECONDS 1.2

typedef enum Choice { NEXT, AGAIN, LEAVE, CHOICES } Choice;

typedef struct GoalScreen {
    Screen screen;
    Session *session;
    LevelList level_list;
    guint next; // the next level's index, or 0 if this level is not in the campaign
    GoalResults results;
    double opened_at; // in seconds since the goal
    UiMenu menu;
} GoalScreen;

static void open_speedrun_screen(App *app, void *run) {
    app_open_screen(app, SCREEN_SPEEDRUN, (ScreenArgs){.speedrun = run});
}

static void show_splits(App *app, const Speedrun *run) {
    app_start_transition(
        app, (ScreenTransition){open_speedrun_screen, g_memdup2(run, sizeof *run), g_free});
}

static const char *level_path(const GoalScreen *goal, guint index) {
    return ((const LevelListEntry *)goal->level_list.entries->pdata[index])->path;
}

static void continue_speedrun(const GoalScreen *goal, Speedrun *run) {
    App *app = goal->screen.app;
    if (!run->at_goal) {
        speedrun_split_unranked(run);
        session_save_speedrun(goal->session);
    }
    if (speedrun_is_finished(run) || run->splits.count >= (int)goal->level_list.campaign_count) {
        show_splits(app, run);
    } else {
        play_launch_speedrun(app, level_path(goal, (guint)run->splits.count), run);
    }
}

static void activate(const GoalScreen *goal, Choice chosen) {
    App *app = goal->screen.app;
    Speedrun *run = goal->session->speedrun;
    if (chosen == NEXT && run) {
        continue_speedrun(goal, run);
    } else if (chosen == NEXT && goal->next < goal->level_list.campaign_count) {
        scene_screen_launch_level(app, &goal->level_list, goal->next);
    } else if (chosen == NEXT) {
        app_change_screen(app, SCREEN_ENDING, NULL);
    } else if (chosen == AGAIN) {
        session_restart(goal->session);
    } else if (chosen == LEAVE && run) {
        show_splits(app, run);
    } else if (chosen == LEAVE) {
        app_change_screen(app, SCREEN_LEVEL_SELECT, sim_level(goal->session->sim)->path);
    }
}

typedef struct Choices {
    Choice choices[CHOICES];
    UiMenuItem items[CHOICES];
    int count;
} Choices;

static void add_choice(Choices *list, Choice choice, const char *label) {
    list->choices[list->count] = choice;
    list->items[list->count++].label = label;
}

// The last is always LEAVE.
static Choices list_choices(const GoalScreen *goal) {
    const Speedrun *run = goal->session->speedrun;
    Choices list = {0};
    if (run && !run->at_goal) {
        add_choice(&list, AGAIN, "Play again");
        add_choice(&list, NEXT, "Go on unranked");
    } else if (run || goal->next > 0) {
        add_choice(&list, NEXT,
                   goal->next < goal->level_list.campaign_count ? "Next level" : "Finish");
    }
    if (!run) {
        add_choice(&list, AGAIN, "Play again");
    }
    add_choice(&list, LEAVE, run ? "Splits" : "Levels");
    return list;
}

static Choice run_menu(GoalScreen *goal, UiRect area, const Choices *list) {
    App *app = goal->screen.app;
    const Speedrun *run = goal->session->speedrun;
    ui_menu_footer(app->ui, list->items[list->count - 1].label);
    if (goal->session->seconds_since_goal < INPUT_DELAY_SECONDS) {
        ui_take_nav(app->ui, NAV_ACCEPT);
        ui_take_nav(app->ui, NAV_BACK);
    }
    int chosen = ui_menu(app->ui, area, list->items, list->count, &goal->menu);
    if (chosen >= 0) {
        return list->choices[chosen];
    }
    if (input_pressed(app->input, ACTION_RESTART) && !(run && run->at_goal)) {
        return AGAIN;
    }
    return ui_take_nav(app->ui, NAV_BACK) ? LEAVE : CHOICES;
}

static bool frame(Screen *screen) {
    GoalScreen *goal = (GoalScreen *)screen;
    App *app = screen->app;
    Session *session = goal->session;
    bool running = session->seconds_since_goal < CELEBRATION_SECONDS || !app->window.paced;
    if (running) {
        session_run_ticks(session);
    }
    app_draw_backdrop(screen);
    Choices list = list_choices(goal);
    double menu_height = list.count * UI_MENU_ITEM_HEIGHT + 1;
    UiRect area = ui_window(app->ui, "Cleared!", goal->results.has_medals ? 880 : 640,
                            goal_results_height(&goal->results) + 8 + menu_height);
    goal_results_draw(&goal->results, session, area, session->seconds_since_goal - goal->opened_at);
    UiRect menu = ui_cut_bottom(&area, menu_height);
    if (session->speedrun) {
        UiRect clock = ui_cut_left(&menu, menu.w / 2);
        speedrun_hud_draw(app->ui, ui_centred(clock, speedrun_hud_width(session->speedrun), 60),
                          session->speedrun);
    }
    activate(goal, run_menu(goal, ui_centred(menu, fmin(menu.w, 360), menu.h), &list));
    // Reloading an edited level can also put the hero back in play.
    if (sim_state(session->sim)->phase != SIM_FINISHED) {
        app_pop_screen(screen);
    }
    return running;
}

static void close_screen(Screen *screen) {
    level_list_clear(&((GoalScreen *)screen)->level_list);
}

static bool open_screen(Screen *screen, ScreenArgs args) {
    GoalScreen *goal = (GoalScreen *)screen;
    App *app = screen->app;
    Session *session = args.session;
    goal->session = session;
    goal->level_list = level_list_create(app);
    int index = level_list_find(&goal->level_list, sim_level(session->sim)->path);
    goal->next = index < (int)goal->level_list.campaign_count ? (guint)(index + 1) : 0;
    goal->results = goal_results_collect(session, &goal->level_list, index);
    goal->opened_at = session->seconds_since_goal;
    return true;
}

const ScreenType goal_screen_type = {
    .name = "goal",
    .size = sizeof(GoalScreen),
    .open = open_screen,
    .frame = frame,
    .event = play_handle_file_drop,
    .close = close_screen,
};
