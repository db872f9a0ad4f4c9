#include "game/campaign/time_trial.h"

#include <math.h>

#include "game/campaign/level_list.h"
#include "game/launch_config.h"

static ProgressKey current_key(const App *app, const Sim *sim) {
    return progress_key(sim_level(sim), sim_feel(sim), options_number(&app->options, OPTION_SPEED));
}

void time_trial_clear(TimeTrial *time_trial) {
    progress_clear(&time_trial->before);
    progress_clear(&time_trial->own);
}

ProgressKey time_trial_medal_key(const AssetFolders *folders, const Level *level) {
    g_autoptr(FeelFile) own = launch_config_open_level_feel(folders, level, NULL);
    Feel feel = own ? own->feel : feel_default();
    return progress_key(level, &feel, 100);
}

void time_trial_begin(TimeTrial *time_trial, App *app, const Sim *sim) {
    ProgressKey medal_key = time_trial->medal_key.speed
                                ? time_trial->medal_key
                                : time_trial_medal_key(app->folders, sim_level(sim));
    time_trial_clear(time_trial);
    *time_trial = (TimeTrial){.key = current_key(app, sim),
                              .medal_key = medal_key,
                              .started = level_count_kind(sim_level(sim), ENTITY_GOAL) == 0,
                              .own.ghost = g_array_new(false, false, sizeof(Vec)),
                              .last_position = sim_state(sim)->position};
    g_autoptr(GError) error = NULL;
    if (!progress_load(&time_trial->before, app->folders, &time_trial->key, &error)) {
        ui_toast(app->ui, "%s", error->message);
    }
}

bool time_trial_waits(TimeTrial *time_trial, const Sim *sim, ControlIntent intent) {
    const SimState *state = sim_state(sim);
    // Sprint does not count, so that it can be held in readiness.
    time_trial->started |= intent.x != 0 || intent.up || intent.down || intent.jump ||
                           intent.dash || intent.grab || state->retrying ||
                           time_trial->untimed_reason;
    return !time_trial->started && state->grounded && state->phase == SIM_PLAYING;
}

// A change of size can nudge the hero, and a run from there is not the same as the others.
static bool is_at_start(const TimeTrial *time_trial, const SimState *state) {
    return !time_trial->started && !time_trial->untimed_reason && state->time == 0 &&
           vec_equal(state->position, time_trial->last_position);
}

void time_trial_check_rules(TimeTrial *time_trial, App *app, const Sim *sim) {
    if (sim_state(sim)->phase == SIM_FINISHED) {
        return;
    }
    ProgressKey current = current_key(app, sim), *key = &time_trial->key;
    if (!g_str_equal(current.level, key->level)) {
        time_trial->untimed_reason = "the level changed";
        progress_clear(&time_trial->before);
    } else if (!progress_key_equal(&current, key) && is_at_start(time_trial, sim_state(sim))) {
        time_trial_begin(time_trial, app, sim);
    } else if (!g_str_equal(current.movement, key->movement)) {
        time_trial->untimed_reason = "the feel changed";
    } else if (current.speed != key->speed) {
        time_trial->untimed_reason = "the game speed changed";
    }
    *key = current;
}

static void record_ghost_points(TimeTrial *time_trial, const Sim *sim) {
    const SimState *state = sim_state(sim);
    GArray *ghost = time_trial->own.ghost;
    double last_due = fmin(state->time * PROGRESS_GHOST_RATE + 1e-6, PROGRESS_MAX_GHOST_POINTS - 1);
    while (ghost->len <= last_due) {
        double ticks_ago =
            (last_due - ghost->len) / PROGRESS_GHOST_RATE * sim_feel(sim)->time_tick_rate;
        Vec position = vec_lerp(state->position, time_trial->last_position,
                                state->events & SIM_RESPAWN ? 0 : fmin(ticks_ago, 1));
        g_array_append_val(ghost, position);
    }
    time_trial->last_position = state->position;
}

// Clearing an earlier level again does not change where Continue starts.
static void advance_campaign(App *app, const Level *level) {
    g_auto(LevelList) level_list = level_list_load_worlds(app->folders, NULL);
    int index = level_list_find(&level_list, level->path);
    if (index >= (int)level_list_resume_index(&level_list, app)) {
        const LevelListEntry *entry = level_list.entries->pdata[index];
        app_set_option(app, "last_cleared", json_string(entry->name));
    }
}

void time_trial_tick(TimeTrial *time_trial, App *app, const Sim *sim) {
    const SimState *state = sim_state(sim);
    if (state->phase == SIM_FINISHED && !(state->events & SIM_GOAL)) {
        return;
    }
    record_ghost_points(time_trial, sim);
    if (!(state->events & SIM_GOAL)) {
        return;
    }
    // Rounded as it is stored, so that an equal run does not beat it.
    double time = time_trial->untimed_reason ? 0 : round(state->time * 1e4) / 1e4;
    time_trial->own = (Progress){.clears = 1,
                                 .coins = state->coins,
                                 .deaths = state->deaths,
                                 .time = time,
                                 .ghost = time_trial->own.ghost,
                                 .secret = state->secrets > 0};
    if (time_trial->replayed) {
        return;
    }
    advance_campaign(app, sim_level(sim));
    g_autoptr(GError) error = NULL;
    if (!progress_add(&time_trial->own, app->folders, &time_trial->key, sim_level(sim)->title,
                      &error)) {
        ui_toast(app->ui, "Progress was not saved. %s", error->message);
        app_log(app, "progress not saved: %s", error->message);
    }
}

bool time_trial_is_best(const TimeTrial *time_trial) {
    double time = time_trial->own.time, best = time_trial->before.time;
    return time > 0 && (best == 0 || time < best);
}

bool time_trial_is_ranked(const TimeTrial *time_trial) {
    bool timed =
        time_trial->own.clears > 0 ? time_trial->own.time > 0 : !time_trial->untimed_reason;
    return timed && progress_key_equal(&time_trial->key, &time_trial->medal_key);
}

bool time_trial_ghost(const TimeTrial *time_trial, double seconds, ViewGhost *ghost) {
    const GArray *points = time_trial->before.ghost;
    double index = fmax(seconds, 0) * PROGRESS_GHOST_RATE;
    if (!points || index + 1 >= points->len) {
        return false;
    }
    const Vec *from = &g_array_index(points, Vec, (guint)index);
    *ghost = view_ghost_from_positions(from[0], from[1], 1.0 / PROGRESS_GHOST_RATE,
                                       index - floor(index), (SDL_Color){255, 120, 220, 255});
    return true;
}
