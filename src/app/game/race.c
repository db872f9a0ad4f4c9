#include "app/game/race.h"

#include <math.h>

static ProgressKey key_of(const Shell *shell, const Sim *sim) {
    return progress_key(sim_level(sim), sim_feel(sim),
                        options_number(&shell->options, OPTION_SPEED));
}

void race_clear(Race *race) {
    progress_clear(&race->before);
    progress_clear(&race->own);
}

void race_begin(Race *race, Shell *shell, const Sim *sim) {
    race_clear(race);
    *race = (Race){.key = key_of(shell, sim),
                   .own.ghost = g_array_new(false, false, sizeof(Vec)),
                   .last = sim_state(sim)->position};
    g_autoptr(GError) error = NULL;
    if (!progress_load(&race->before, shell->folders, &race->key, &error)) {
        ui_toast(shell->ui, "%s", error->message);
    }
}

void race_check(Race *race, const Shell *shell, const Sim *sim) {
    ProgressKey now = key_of(shell, sim), *key = &race->key;
    if (!g_str_equal(now.level, key->level)) {
        race->untimed = "the level changed";
        progress_clear(&race->before);
    } else if (!g_str_equal(now.movement, key->movement)) {
        race->untimed = "the feel changed";
    } else if (now.speed != key->speed) {
        race->untimed = "the game speed changed";
    }
    *key = now;
}

static void note_places(Race *race, const Sim *sim) {
    const SimState *state = sim_state(sim);
    GArray *ghost = race->own.ghost;
    double due = fmin(state->time * PROGRESS_GHOST_RATE + 1e-6, PROGRESS_MOST_PLACES - 1);
    while (ghost->len <= due) {
        double ticks_ago = (due - ghost->len) / PROGRESS_GHOST_RATE * sim_feel(sim)->time_tick_rate;
        Vec place = vec_lerp(state->position, race->last,
                             state->events & SIM_RESPAWN ? 0 : fmin(ticks_ago, 1));
        g_array_append_val(ghost, place);
    }
    race->last = state->position;
}

void race_tick(Race *race, Shell *shell, const Sim *sim) {
    const SimState *state = sim_state(sim);
    if (state->phase == SIM_FINISHED && !(state->events & SIM_GOAL)) {
        return;
    }
    note_places(race, sim);
    if (!(state->events & SIM_GOAL)) {
        return;
    }
    // Rounded as it is stored, so that an equal run does not beat it.
    double time = race->untimed ? 0 : round(state->time * 1e4) / 1e4;
    race->own = (Progress){1, state->coins, state->deaths, time, race->own.ghost};
    g_autoptr(GError) error = NULL;
    if (!race->replayed &&
        !progress_add(&race->own, shell->folders, &race->key, sim_level(sim)->title, &error)) {
        ui_toast(shell->ui, "Progress was not saved. %s", error->message);
        shell_log(shell, "progress not saved: %s", error->message);
    }
}

bool race_is_best(const Race *race) {
    double time = race->own.time, best = race->before.time;
    return time > 0 && (best == 0 || time < best);
}

bool race_ghost(const Race *race, double seconds, ViewGhost *ghost) {
    const GArray *places = race->before.ghost;
    double at = fmax(seconds, 0) * PROGRESS_GHOST_RATE;
    if (!places || at + 1 >= places->len) {
        return false;
    }
    const Vec *from = &g_array_index(places, Vec, (guint)at);
    *ghost = view_ghost_of_positions(from[0], from[1], 1.0 / PROGRESS_GHOST_RATE, at - floor(at),
                                     (SDL_Color){255, 244, 200, 180});
    return true;
}
