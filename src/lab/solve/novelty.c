#include "lab/solve/novelty.h"

#include <math.h>

struct NoveltySlot {
    uint64_t key; // 0 if it is free
    float most, soonest;
};

// Steps to a tile, to the feel's top speed, to a tile a second of vertical speed, and to a second.
typedef struct Grid {
    double place, pace, fall, phase;
} Grid;

static const Grid grids[RANK_SEEN] = {
    [RANK_NEW] = {1, 1.5, 0.07, 2.5},
    [RANK_MEDIUM] = {2, 3, 0.2, 5},
    [RANK_FINE] = {5, 8, 0.5, 12},
    [RANK_FINEST] = {20, 30, 2, 30},
};

static uint64_t mix(uint64_t key, int64_t value) {
    key = (key ^ (uint64_t)value) * 0x9E3779B97F4A7C15U;
    return key ^ (key >> 29);
}

// Rounds down, for any value that a state can hold.
static int64_t step_of(double value) {
    return (int64_t)(value + 1e7);
}

static NoveltySlot *probe(const Novelty *novelty, uint64_t key) {
    size_t at = (key >> 20) & (novelty->room - 1);
    while (novelty->slots[at].key != 0 && novelty->slots[at].key != key) {
        at = (at + 1) & (novelty->room - 1);
    }
    return &novelty->slots[at];
}

static void grow(Novelty *novelty) {
    g_autofree NoveltySlot *old = novelty->slots;
    size_t old_room = novelty->room;
    novelty->room = MAX(2 * old_room, 1024);
    novelty->slots = g_new0(NoveltySlot, novelty->room);
    for (size_t i = 0; i < old_room; i++) {
        if (old[i].key != 0) {
            *probe(novelty, old[i].key) = old[i];
        }
    }
}

static NoveltySlot *claim(Novelty *novelty, uint64_t key, bool *is_new) {
    if (4 * novelty->count >= 3 * novelty->room) {
        grow(novelty);
    }
    NoveltySlot *slot = probe(novelty, key | 1);
    *is_new = slot->key == 0;
    novelty->count += *is_new;
    slot->key = key | 1;
    return slot;
}

void novelty_clear(Novelty *novelty) {
    g_free(novelty->slots);
}

size_t novelty_bytes(const Novelty *novelty) {
    return novelty->room * sizeof(NoveltySlot);
}

const Mover *novelty_near_mover(const Level *level, Vec feet) {
    const Mover *nearest = NULL;
    double least = 6;
    for (guint i = 0; i < level->movers->len; i++) {
        const Mover *mover = &g_array_index(level->movers, Mover, i);
        Box reach = mover->reach;
        double across = MAX(reach.min.x - feet.x, feet.x - reach.max.x);
        double distance = MAX(across, MAX(reach.min.y - feet.y, feet.y - reach.max.y));
        // The one underfoot is told by the player's own place, so the next one matters more.
        distance = distance <= 0.1 && mover->kind != MOVER_SAW ? 4 : distance;
        if (distance < least && mover->period > 0) {
            least = distance;
            nearest = mover;
        }
    }
    return nearest;
}

bool novelty_is_at_top(const SimState *state) {
    return !state->grounded && state->velocity.y <= 0 && state->velocity.y > -1.5;
}

static double phase_of(const Level *level, const SimState *state) {
    const Mover *mover = novelty_near_mover(level, state->position);
    return mover ? fmod(state->time, mover->period) : -1;
}

static uint64_t key_of(const Novelty *novelty, const SimState *state, unsigned tag, double phase,
                       Rank rank) {
    const Grid *grid = &grids[rank];
    const ControlState *control = &state->control;
    bool rising = control->held.jump && control->velocity.y > 0;
    bool on_mover = state->grounded && state->ground.mover >= 0;
    uint64_t key = mix(mix(rank + 1, tag), control->air_jumps_used << 8 | control->dashes_used);
    key =
        mix(key, state->grounded | (control->coyote_ticks > 0) << 1 | rising << 2 |
                     (control->pose == CONTROL_DASHING) << 3 | on_mover << 4 |
                     (control->pose == CONTROL_CLIMB) << 5 | (state->bounce > 0) << 6 |
                     (control->crouched_height > 0) << 7 | control->held.dash << 8 |
                     (rank > RANK_NEW && control->held.jump) << 9 | novelty_is_at_top(state) << 10);
    key = mix(key, step_of(state->position.x * grid->place));
    key = mix(key, step_of((state->position.y + 0.02) * grid->place));
    key = mix(key, step_of(control->velocity.x / novelty->speed * grid->pace + 0.5));
    key = mix(key, (state->velocity.x > 0) - (state->velocity.x < 0));
    key = mix(key, step_of(state->velocity.y * grid->fall + 0.5));
    // Movers with other periods drift against the nearest, so the time itself counts a little.
    key = mix(key, phase >= 0 && rank >= RANK_FINE ? step_of(state->time / 4) : 0);
    return mix(key, step_of(phase * grid->phase));
}

// Roughly how far along the body would be on falling to a little below its tile. That is the same
// all along an arc, and the hardest jumps need the arcs for which it is greatest.
static float push_of(const Novelty *novelty, const SimState *state) {
    const Feel *feel = novelty->feel;
    double rising = 2 * feel->jump_height / (feel->jump_time_to_apex * feel->jump_time_to_apex);
    double falling = rising * feel->jump_fall_gravity;
    double vx = state->velocity.x, up = MAX(state->velocity.y, 0), down = up - state->velocity.y;
    double drop = state->position.y - floor(state->position.y + 0.02) + 1 + up * up / (2 * rising);
    double fall = (sqrt(down * down + 2 * falling * drop) - down) / falling;
    double cap = feel->jump_max_fall_speed;
    double time = up / rising + (cap > 0 ? MAX(fall, drop / cap) : fall);
    return (float)(((vx > 0) - (vx < 0)) * state->position.x +
                   MAX(fabs(vx), novelty->speed / 2) * time);
}

Rank novelty_rank(Novelty *novelty, const SimState *state, unsigned tag) {
    double phase = phase_of(novelty->level, state);
    float push = push_of(novelty, state), time = (float)state->time;
    bool is_new;
    NoveltySlot *slot = claim(novelty, key_of(novelty, state, tag, phase, RANK_NEW), &is_new);
    Rank best = is_new ? RANK_NEW : RANK_SEEN;
    if (is_new || push > slot->most + 0.01F) {
        slot->most = push;
        best = MIN(best, RANK_RECORD);
    }
    if (is_new || time < slot->soonest - 0.1F) {
        slot->soonest = time;
        best = MIN(best, RANK_SOONER);
    }
    for (Rank rank = RANK_MEDIUM; rank < RANK_SEEN; rank++) {
        claim(novelty, key_of(novelty, state, tag, phase, rank), &is_new);
        best = is_new ? MIN(best, rank) : best;
    }
    return best;
}

double novelty_crowd(Novelty *novelty, const SimState *state, unsigned tag) {
    bool at_top = novelty_is_at_top(state);
    uint64_t key = mix(mix(RANK_SEEN + 1, tag), state->grounded * 2 + at_top);
    double scale = state->grounded || at_top ? 1 : 1.0 / 3;
    key = mix(key, step_of(state->position.x * scale));
    key = mix(key, step_of((state->position.y + 0.02) * scale));
    bool is_new;
    return claim(novelty, key, &is_new)->most++;
}

bool novelty_holds_record(const Novelty *novelty, const SimState *state, unsigned tag) {
    uint64_t key = key_of(novelty, state, tag, phase_of(novelty->level, state), RANK_NEW);
    return push_of(novelty, state) >= probe(novelty, key | 1)->most;
}

uint64_t novelty_likeness(const Novelty *novelty, const SimState *state, unsigned tag) {
    return key_of(novelty, state, tag, phase_of(novelty->level, state), RANK_MEDIUM);
}
