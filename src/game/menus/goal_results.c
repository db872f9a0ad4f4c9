#include "game/menus/goal_results.h"

#include <math.h>

#include "game/menus/award_panels.h"

enum { STATS_HEIGHT = 128, MEDALS_HEIGHT = 54, LINE_HEIGHT = 36, GAP = 10 };

// Compares the totals with what they would be if only the progress before this attempt counted.
static void find_new_rewards(GoalResults *results, const Session *session, CampaignTotals after) {
    const LevelListEntry *entry = results->entry;
    const TimeTrial *time_trial = &session->time_trial;
    Progress old = time_trial->before;
    progress_load_earlier(&old, session->app->folders, &time_trial->key,
                          (const char *const *)entry->info.earlier, NULL);
    CampaignTotals before = after;
    before.coins -= MAX(entry->progress.coins - old.coins, 0);
    before.secrets -= entry->progress.secret && !old.secret;
    for (const Reward *reward = rewards; reward < rewards + REWARD_COUNT; reward++) {
        if (reward_is_open(reward, &after) && !reward_is_open(reward, &before)) {
            results->reward = reward;
            results->reward_count++;
            app_log(session->app, "reward %s opens", reward->title);
        }
    }
}

GoalResults goal_results_collect(const Session *session, LevelList *level_list, int index) {
    if (index < 0 || index >= (int)level_list->campaign_count) {
        return (GoalResults){0};
    }
    const TimeTrial *time_trial = &session->time_trial;
    CampaignTotals totals = level_list_totals(level_list, session->app);
    GoalResults results = {.entry = level_list->entries->pdata[index]};
    if (!g_str_equal(results.entry->hash, time_trial->key.level)) {
        return (GoalResults){0}; // it has been edited
    }
    results.has_medals = results.entry->info.medal_times[MEDAL_GOLD] > 0;
    if (time_trial_is_ranked(time_trial)) {
        results.medal = level_info_medal(&results.entry->info, time_trial->own.time);
    }
    app_log(session->app, "medal: %s", results.medal ? award_medal_name(results.medal) : "none");
    find_new_rewards(&results, session, totals);
    return results;
}

double goal_results_height(const GoalResults *results) {
    return 44 + STATS_HEIGHT + GAP + LINE_HEIGHT +
           (results->has_medals ? GAP + MEDALS_HEIGHT + LINE_HEIGHT : 0) +
           (results->reward ? LINE_HEIGHT : 0);
}

static void draw_secret(Ui *ui, UiRect area, bool found, bool found_before) {
    pixel_panel(ui, area, PIXEL_OUTLINE, found ? PIXEL_GOLD : PIXEL_BORDER);
    area = ui_inset(area, 12, 12);
    ui_label(ui, ui_cut_bottom(&area, 22), (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_CENTRE},
             found          ? "Secret found"
             : found_before ? "Found before"
                            : "Secret");
    pixel_award_large(ui, found || found_before ? PIXEL_SHARD : PIXEL_NO_SHARD, ui_centre(area), 2);
}

static void draw_stats(const GoalResults *results, const Session *session, UiRect area) {
    Ui *ui = session->app->ui;
    const SimState *state = sim_state(session->sim);
    int coins = sim_level(session->sim)->coins;
    bool has_secret = state->secrets > 0 || (results->entry && results->entry->has_secret);
    int count = 1 + (coins > 0) + has_secret;
    pixel_stat(ui, ui_cut_left(&area, fmax(area.w / (count + 1), 190)), PIXEL_CLOCK, "Time",
               ui_format_time(session->goal_time).text, time_trial_is_best(&session->time_trial));
    ui_cut_left(&area, GAP);
    pixel_stat(ui, ui_column(area, 0, count, GAP), PIXEL_SKULL, "Deaths",
               text_from_fixed(state->deaths, 0).text, state->deaths == 0);
    if (coins > 0) {
        pixel_stat(ui, ui_column(area, 1, count, GAP), PIXEL_COIN, "Coins",
                   ui_format_ratio(state->coins, coins).text, state->coins == coins);
    }
    if (has_secret) {
        draw_secret(ui, ui_column(area, count - 1, count, GAP), state->secrets > 0,
                    results->entry && results->entry->progress.secret);
    }
}

// The medal drops into its panel, and then sparkles.
static void draw_medal(Ui *ui, UiRect area, Medal medal, double age) {
    SDL_Color colour = award_medal_colour(medal);
    pixel_panel(ui, area, ui_mix(PIXEL_OUTLINE, colour, medal ? 0.16 : 0),
                medal ? colour : PIXEL_BORDER);
    area = ui_inset(area, 9, 9);
    g_autofree char *name = g_strconcat(award_medal_name(medal), " medal", NULL);
    pixel_text(ui, ui_cut_bottom(&area, 36), (PixelTextStyle){2, colour, UI_CENTRE}, name);
    Vec centre = ui_centre(area);
    double drop = medal ? 170 * exp(-7 * age) * fabs(cos(9 * age)) : 0;
    ui_clip(ui, &area);
    pixel_award_large(ui, award_for_medal(medal), vec(centre.x, centre.y - drop), 4);
    for (int i = 0; i < 2 * (int)medal; i++) {
        double size = 4 * round(2.4 * sin(G_PI * fmod(age * 0.8 + i * 0.37, 1)));
        Vec at = vec(centre.x + (i % 2 ? 1 : -1) * (68 + i * 7 % 16), area.y + 22 + i * 53 % 110);
        ui_fill(ui, (UiRect){at.x - size, at.y - 2, 2 * size, 4}, 0, colour);
        ui_fill(ui, (UiRect){at.x - 2, at.y - size, 4, 2 * size}, 0, colour);
    }
    ui_clip(ui, NULL);
}

static char *record_message(const GoalResults *results, const TimeTrial *time_trial) {
    double time = time_trial->own.time, best = time_trial->before.time;
    double earlier = results->entry ? results->entry->progress.earlier_time : 0;
    if (time == 0 && time_trial->untimed_reason) {
        return g_strconcat("Not timed: ", time_trial->untimed_reason, NULL);
    }
    if (best == 0 && earlier > 0) {
        return g_strdup_printf("New best time! Earlier version: %s", ui_format_time(earlier).text);
    }
    if (best == 0) {
        return g_strdup("New best time!");
    }
    if (time < best) {
        return g_strdup_printf("New best time! It was %s", ui_format_time(best).text);
    }
    return g_strdup_printf("Best %s  (+%s)", ui_format_time(best).text,
                           text_from_fixed(time - best, 2).text);
}

static char *medal_message(const LevelInfo *info, Medal held, const TimeTrial *time_trial) {
    if (!time_trial_is_ranked(time_trial)) {
        return g_strdup("Other feels and assists win no medal");
    }
    if (held == MEDAL_GOLD) {
        return g_strdup("You hold the gold medal");
    }
    double next = info->medal_times[held + 1];
    return g_strdup_printf("%s seconds faster for %s",
                           text_from_fixed(time_trial->own.time - next, 2).text,
                           award_medal_name(held + 1));
}

// Takes the text.
static void draw_line(Ui *ui, UiRect *area, SDL_Color colour, char *text) {
    pixel_text(ui, ui_cut_top(area, LINE_HEIGHT), (PixelTextStyle){2, colour, UI_CENTRE}, text);
    g_free(text);
}

void goal_results_draw(const GoalResults *results, const Session *session, UiRect area,
                       double age) {
    Ui *ui = session->app->ui;
    const TimeTrial *time_trial = &session->time_trial;
    pixel_text(ui, ui_cut_top(&area, 28), (PixelTextStyle){3, PIXEL_TEXT, UI_CENTRE},
               sim_level(session->sim)->title);
    ui_cut_top(&area, 16);
    // The stored medal is the lesser one if this attempt could not be saved.
    Medal held = results->has_medals ? MAX(results->entry->medal, results->medal) : MEDAL_NONE;
    UiRect panels =
        ui_cut_top(&area, STATS_HEIGHT + (results->has_medals ? GAP + MEDALS_HEIGHT : 0));
    if (results->has_medals) {
        draw_medal(ui, ui_cut_left(&panels, 220), results->medal, age);
        ui_cut_left(&panels, GAP);
        award_draw_medal_times(ui, ui_cut_bottom(&panels, MEDALS_HEIGHT), &results->entry->info,
                               held);
    }
    draw_stats(results, session, ui_cut_top(&panels, STATS_HEIGHT));
    ui_cut_top(&area, GAP);
    draw_line(ui, &area, time_trial_is_best(time_trial) ? PIXEL_GOLD : PIXEL_MUTED,
              record_message(results, time_trial));
    if (results->has_medals) {
        draw_line(ui, &area, PIXEL_MUTED, medal_message(&results->entry->info, held, time_trial));
    }
    if (results->reward) {
        draw_line(ui, &area, PIXEL_TEAL,
                  g_strdup_printf("New under Rewards: %s%s", results->reward->title,
                                  results->reward_count > 1 ? " and more" : ""));
    }
}
