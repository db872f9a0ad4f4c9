// What is shown at the goal: the time, coins and deaths.
#include "app/screens.h"

// The world goes on behind it for this long after the goal.
#define CELEBRATION_SECONDS 3.0
// Until this long after it, a press is more likely one last jump than a choice.
#define DEAF_SECONDS 1.2

typedef enum Choice { AGAIN, QUIT, CHOICES } Choice;

typedef struct GoalScreen {
    Screen screen;
    Session *session;
    int focused;
} GoalScreen;

static void draw_figures(Ui *ui, UiRect area, const Session *session) {
    const SimState *state = sim_state(session->sim);
    int coins = sim_level(session->sim)->coins;
    int hundredths = (int)(session->goal_time * 100 + 0.5);
    struct {
        const char *label;
        bool best;
        char text[32];
    } figures[] = {{"Time", false, ""},
                   {"Deaths", state->deaths == 0, ""},
                   {"Coins", state->coins == coins, ""}};
    g_snprintf(figures[0].text, sizeof figures[0].text, "%d:%02d.%02d", hundredths / 6000,
               hundredths / 100 % 60, hundredths % 100);
    g_snprintf(figures[1].text, sizeof figures[1].text, "%d", state->deaths);
    g_snprintf(figures[2].text, sizeof figures[2].text, "%d / %d", state->coins, coins);
    int count = coins > 0 ? 3 : 2;
    for (int i = 0; i < count; i++) {
        UiRect card = ui_column(area, i, count, 10);
        ui_fill(ui, card, 8, UI_WELL);
        card = ui_inset(card, 6, 10);
        ui_label(ui, ui_cut_top(&card, 22), (UiStyle){UI_SMALL, UI_MUTED, UI_CENTRE},
                 figures[i].label);
        ui_label(ui, card, (UiStyle){UI_HEADING, figures[i].best ? UI_GOLD : UI_INK, UI_CENTRE},
                 figures[i].text);
    }
}

static bool frame(Screen *screen) {
    static const UiItem items[CHOICES] = {{"Play again", NULL, false}, {"Quit", NULL, false}};
    GoalScreen *goal = (GoalScreen *)screen;
    Shell *shell = screen->shell;
    Session *session = goal->session;
    bool moving = session->finished < CELEBRATION_SECONDS || !shell->display.paced;
    if (moving) {
        session_run(session);
    }
    shell_draw_backdrop(screen);
    g_autofree char *title = g_strdup_printf("%s: cleared", sim_level(session->sim)->title);
    UiRect area = ui_dialog_begin(shell->ui, title, 480, 228);
    draw_figures(shell->ui, ui_cut_top(&area, 84), session);
    ui_cut_top(&area, 14);
    screen_menu_prompts(shell, ui_cut_bottom(&area, 28), NULL);
    if (session->finished < DEAF_SECONDS) {
        ui_take_nav(shell->ui, NAV_ACCEPT);
    }
    int chosen = screen_menu(shell, area, items, CHOICES, &goal->focused);
    ui_dialog_end(shell->ui);
    if (chosen == QUIT) {
        shell_quit(shell);
    } else if (chosen == AGAIN || input_pressed(shell->input, ACTION_RESTART)) {
        session_restart(session);
    }
    // An edit of the level can also put the hero back in play.
    if (sim_state(session->sim)->phase != SIM_FINISHED) {
        shell_pop(screen);
    }
    return moving;
}

void goal_screen_open(Session *session) {
    static const ScreenKind kind = {.name = "goal", .frame = frame};
    GoalScreen *goal = g_new0(GoalScreen, 1);
    goal->session = session;
    shell_push(session->shell, &goal->screen, &kind);
}
