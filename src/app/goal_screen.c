// The results, shown at the goal: the time against the best, coins, deaths, and where to go next.
#include "app/game/catalogue.h"
#include "app/screens.h"

// The world goes on behind it for this long after the goal.
#define CELEBRATION_SECONDS 3.0
// Until this long after it, a press is more likely one last jump than a choice.
#define DEAF_SECONDS 1.2

typedef enum Choice { NEXT, AGAIN, LEVELS, CHOICES } Choice;

typedef struct GoalScreen {
    Screen screen;
    Session *session;
    Catalogue catalogue;
    guint next; // in the game's worlds, or 0 for a level that is not of them
    int focused;
} GoalScreen;

static void draw_figures(Skin *skin, UiRect area, const Session *session) {
    const SimState *state = sim_state(session->sim);
    int coins = sim_level(session->sim)->coins, count = coins > 0 ? 3 : 2;
    skin_figure(skin, ui_column(area, 0, count, 12), SKIN_CLOCK, "Time",
                skin_time(session->goal_time).text, race_is_best(&session->race));
    skin_figure(skin, ui_column(area, 1, count, 12), SKIN_SKULL, "Deaths",
                skin_count(state->deaths).text, state->deaths == 0);
    if (coins > 0) {
        skin_figure(skin, ui_column(area, 2, count, 12), SKIN_COIN, "Coins",
                    skin_share(state->coins, coins).text, state->coins == coins);
    }
}

static void draw_verdict(Skin *skin, UiRect area, const Race *race) {
    double time = race->own.time, best = race->before.time;
    g_autofree char *text = NULL;
    if (time == 0 && race->untimed) {
        text = g_strconcat("Not timed: ", race->untimed, NULL);
    } else if (best == 0) {
        text = g_strdup("New best time!");
    } else if (time < best) {
        text = g_strdup_printf("New best time! It was %s", skin_time(best).text);
    } else {
        text = g_strdup_printf("Best %s  (+%s)", skin_time(best).text,
                               text_from_fixed(time - best, 2).text);
    }
    skin_text(skin, area, (SkinStyle){2, race_is_best(race) ? SKIN_GOLD : SKIN_MIST, UI_CENTRE},
              text);
}

static void act(const GoalScreen *goal, int chosen) {
    Shell *shell = goal->screen.shell;
    if (chosen == NEXT && goal->next < goal->catalogue.story) {
        play_go(shell, ((const Listing *)goal->catalogue.listings->pdata[goal->next])->path, false);
    } else if (chosen == NEXT) {
        ending_screen_go(shell);
    } else if (chosen == AGAIN || input_pressed(shell->input, ACTION_RESTART)) {
        session_restart(goal->session);
    } else if (chosen == LEVELS) {
        levels_screen_go(shell, sim_level(goal->session->sim));
    }
}

static bool frame(Screen *screen) {
    GoalScreen *goal = (GoalScreen *)screen;
    Shell *shell = screen->shell;
    Session *session = goal->session;
    bool moving = session->finished < CELEBRATION_SECONDS || !shell->display.paced;
    if (moving) {
        session_run(session);
    }
    shell_draw_backdrop(screen);
    const SkinItem items[CHOICES] = {
        {.label = goal->next < goal->catalogue.story ? "Next level" : "Finish"},
        {.label = "Play again"},
        {.label = "Levels"}};
    int first = goal->next > 0 ? NEXT : AGAIN, count = CHOICES - first;
    UiRect area = skin_window(shell->skin, "Cleared!", 600, 236 + count * SKIN_ITEM_HEIGHT);
    skin_text(shell->skin, ui_cut_top(&area, 28), (SkinStyle){3, SKIN_CREAM, UI_CENTRE},
              sim_level(session->sim)->title);
    ui_cut_top(&area, 18);
    draw_figures(shell->skin, ui_cut_top(&area, 128), session);
    draw_verdict(shell->skin, ui_cut_top(&area, 58), &session->race);
    screen_prompts(shell, "Levels");
    if (session->finished < DEAF_SECONDS) {
        ui_take_nav(shell->ui, NAV_ACCEPT);
        ui_take_nav(shell->ui, NAV_BACK);
    }
    int chosen =
        screen_choose(shell, ui_inset(area, 120, 0), items + first, count, &goal->focused).item;
    act(goal, chosen >= 0 ? first + chosen : ui_take_nav(shell->ui, NAV_BACK) ? LEVELS : -1);
    // An edit of the level can also put the hero back in play.
    if (sim_state(session->sim)->phase != SIM_FINISHED) {
        shell_pop(screen);
    }
    return moving;
}

static void close_screen(Screen *screen) {
    catalogue_clear(&((GoalScreen *)screen)->catalogue);
}

void goal_screen_open(Session *session) {
    static const ScreenKind kind = {
        .name = "goal", .frame = frame, .event = screen_take_drop, .close = close_screen};
    Shell *shell = session->shell;
    GoalScreen *goal = g_new0(GoalScreen, 1);
    goal->session = session;
    goal->catalogue = catalogue_create(shell);
    int index = catalogue_find(&goal->catalogue, sim_level(session->sim)->path);
    goal->next = index < (int)goal->catalogue.story ? (guint)(index + 1) : 0;
    // Going back to an earlier level does not set the game back.
    if (goal->next > catalogue_resume(&goal->catalogue, shell) && !session->race.replayed) {
        const Listing *listing = goal->catalogue.listings->pdata[index];
        shell_set_option(shell, "last_cleared", json_string(listing->name));
    }
    shell_push(shell, &goal->screen, &kind);
}
