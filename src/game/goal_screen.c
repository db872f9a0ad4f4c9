// The results screen at the goal: the time, the best time, coins, deaths and a menu.
#include "game/level_list.h"
#include "game/play_launch.h"
#include "ui/pixel.h"

// The level keeps running behind the results for this long after the goal is reached.
#define CELEBRATION_SECONDS 3.0
// Presses are ignored for this long after the goal, since they are probably meant as jumps.
#define INPUT_DELAY_SECONDS 1.2

typedef enum Choice { NEXT, AGAIN, LEVELS, CHOICES } Choice;

typedef struct GoalScreen {
    Screen screen;
    Session *session;
    LevelList level_list;
    guint next; // the next level's index, or 0 if this level is not in the campaign
    UiMenu menu;
} GoalScreen;

static void draw_stats(Ui *ui, UiRect area, const Session *session) {
    const SimState *state = sim_state(session->sim);
    int coins = sim_level(session->sim)->coins, count = coins > 0 ? 3 : 2;
    pixel_stat(ui, ui_column(area, 0, count, 12), PIXEL_CLOCK, "Time",
               ui_format_time(session->goal_time).text, time_trial_is_best(&session->time_trial));
    pixel_stat(ui, ui_column(area, 1, count, 12), PIXEL_SKULL, "Deaths",
               text_from_fixed(state->deaths, 0).text, state->deaths == 0);
    if (coins > 0) {
        pixel_stat(ui, ui_column(area, 2, count, 12), PIXEL_COIN, "Coins",
                   ui_format_ratio(state->coins, coins).text, state->coins == coins);
    }
}

static void draw_record_message(Ui *ui, UiRect area, const TimeTrial *time_trial) {
    double time = time_trial->own.time, best = time_trial->before.time;
    g_autofree char *text = NULL;
    if (time == 0 && time_trial->untimed_reason) {
        text = g_strconcat("Not timed: ", time_trial->untimed_reason, NULL);
    } else if (best == 0) {
        text = g_strdup("New best time!");
    } else if (time < best) {
        text = g_strdup_printf("New best time! It was %s", ui_format_time(best).text);
    } else {
        text = g_strdup_printf("Best %s  (+%s)", ui_format_time(best).text,
                               text_from_fixed(time - best, 2).text);
    }
    pixel_text(
        ui, area,
        (PixelTextStyle){2, time_trial_is_best(time_trial) ? PIXEL_GOLD : PIXEL_MUTED, UI_CENTRE},
        text);
}

static void activate(const GoalScreen *goal, int chosen) {
    App *app = goal->screen.app;
    if (chosen == NEXT && goal->next < goal->level_list.campaign_count) {
        play_launch(app,
                    ((const LevelListEntry *)goal->level_list.entries->pdata[goal->next])->path,
                    false);
    } else if (chosen == NEXT) {
        app_change_screen(app, SCREEN_ENDING, NULL);
    } else if (chosen == AGAIN || input_pressed(app->input, ACTION_RESTART)) {
        session_restart(goal->session);
    } else if (chosen == LEVELS) {
        app_change_screen(app, SCREEN_LEVEL_SELECT, sim_level(goal->session->sim)->path);
    }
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
    const UiMenuItem items[CHOICES] = {
        {.label = goal->next < goal->level_list.campaign_count ? "Next level" : "Finish"},
        {.label = "Play again"},
        {.label = "Levels"}};
    int first = goal->next > 0 ? NEXT : AGAIN, count = CHOICES - first;
    UiRect area = ui_window(app->ui, "Cleared!", 600, 236 + count * UI_MENU_ITEM_HEIGHT);
    pixel_text(app->ui, ui_cut_top(&area, 28), (PixelTextStyle){3, PIXEL_TEXT, UI_CENTRE},
               sim_level(session->sim)->title);
    ui_cut_top(&area, 18);
    draw_stats(app->ui, ui_cut_top(&area, 128), session);
    draw_record_message(app->ui, ui_cut_top(&area, 58), &session->time_trial);
    ui_menu_footer(app->ui, "Levels");
    if (session->seconds_since_goal < INPUT_DELAY_SECONDS) {
        ui_take_nav(app->ui, NAV_ACCEPT);
        ui_take_nav(app->ui, NAV_BACK);
    }
    int chosen = ui_menu(app->ui, ui_inset(area, 120, 0), items + first, count, &goal->menu);
    activate(goal, chosen >= 0 ? first + chosen : ui_take_nav(app->ui, NAV_BACK) ? LEVELS : -1);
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
    // Clearing an earlier level again does not change where Continue starts.
    if (goal->next > level_list_resume_index(&goal->level_list, app) &&
        !session->time_trial.replayed) {
        const LevelListEntry *entry = goal->level_list.entries->pdata[index];
        app_set_option(app, "last_cleared", json_string(entry->name));
    }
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
