#include "workbench/ghosts.h"

static const double TIME_EPSILON = 1e-9;

// Creates a new simulation, because the hero's level may have changed.
static void reset_to_hero(Ghost *ghost, Feel feel, const Sim *hero) {
    const SimState *state = sim_state(hero);
    g_clear_pointer(&ghost->sim, sim_destroy);
    *ghost = (Ghost){.name = ghost->name,
                     .file = ghost->file,
                     .sim = sim_create(sim_level(hero), &feel),
                     .latch = {.fed = state->control.held, .taken = state->control.held}};
    g_autoptr(SimSnapshot) bodies = sim_snapshot(hero);
    sim_restore(ghost->sim, state, bodies);
    ghost->before = *sim_state(ghost->sim);
}

void ghosts_set(Ghosts *ghosts, int slot, const char *name, const Feel *feel, const Sim *hero) {
    ghosts_remove(ghosts, slot);
    ghosts->slots[slot].name = g_strdup(name);
    reset_to_hero(&ghosts->slots[slot], *feel, hero);
}

void ghosts_remove(Ghosts *ghosts, int slot) {
    g_clear_pointer(&ghosts->slots[slot].name, g_free);
    g_clear_pointer(&ghosts->slots[slot].file, feel_file_destroy);
    g_clear_pointer(&ghosts->slots[slot].sim, sim_destroy);
}

void ghosts_clear(Ghosts *ghosts) {
    for (int slot = 0; slot < GHOSTS_MAX; slot++) {
        ghosts_remove(ghosts, slot);
    }
}

void ghosts_move_to_hero(Ghosts *ghosts, const Sim *hero) {
    for (Ghost *ghost = ghosts->slots; ghost < ghosts->slots + GHOSTS_MAX; ghost++) {
        if (ghost->name) {
            reset_to_hero(ghost, *sim_feel(ghost->sim), hero);
        }
    }
}

// Ticks the ghost until it is level with the hero or ahead, so that drawing can interpolate between
// two states.
static void catch_up(Ghost *ghost, ControlIntent intent, double seconds) {
    control_latch_feed(&ghost->latch, intent);
    ghost->time -= seconds;
    ghost->before_time -= seconds;
    if (ghost->time < -TIME_EPSILON) {
        ghost->before = *sim_state(ghost->sim);
        ghost->before_time = ghost->time;
    }
    while (ghost->time < -TIME_EPSILON) {
        if (sim_tick(ghost->sim, control_latch_take(&ghost->latch)) & SIM_RESPAWN) {
            ghost->before = *sim_state(ghost->sim);
        }
        ghost->time += 1 / sim_feel(ghost->sim)->time_tick_rate;
    }
}

void ghosts_tick(Ghosts *ghosts, const Sim *hero, ControlIntent intent) {
    ghosts->hero_tick = 1 / sim_feel(hero)->time_tick_rate;
    if (sim_state(hero)->events & SIM_RESPAWN) {
        ghosts_move_to_hero(ghosts, hero);
        return;
    }
    for (Ghost *ghost = ghosts->slots; ghost < ghosts->slots + GHOSTS_MAX; ghost++) {
        if (ghost->name) {
            catch_up(ghost, intent, ghosts->hero_tick);
        }
    }
}

double ghosts_fraction(const Ghosts *ghosts, int slot, double fraction) {
    const Ghost *ghost = &ghosts->slots[slot];
    double span = ghost->time - ghost->before_time;
    double passed = (fraction - 1) * ghosts->hero_tick - ghost->before_time;
    return span > 0 ? CLAMP(passed / span, 0, 1) : 1;
}
