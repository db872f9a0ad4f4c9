#include "analysis/solve/novelty.h"

#include <math.h>

struct NoveltySlot {
    uint64_t key; // 0 if it is free
    float best_distance, earliest;
};

// The number of grid steps per tile, per top speed, per tile/s of vertical speed and per second.
typedef struct Resolution {
    double per_tile, speed_x, speed_y, phase;
} Resolution;

static const Resolution resolutions[RANK_SEEN] = {
    [RANK_NEW] = {1, 1.5, 0.07, 2.5},
    [RANK_MEDIUM] = {2, 3, 0.2, 5},
    [RANK_FINE] = {5, 8, 0.5, 12},
    [RANK_FINEST] = {20, 30, 2, 30},
};

static uint64_t hash_combine(uint64_t key, int64_t value) {
    key = (key ^ (uint64_t)value) * 0x9E3779B97F4A7C15U;
    return key ^ (key >> 29);
}

// Rounds down, for any value that a state can hold.
static int64_t quantize(double value) {
    return (int64_t)(value + 1e7);
}

static NoveltySlot *probe(const Novelty *novelty, uint64_t key) {
    size_t at = (key >> 20) & (novelty->capacity - 1);
    while (novelty->slots[at].key != 0 && novelty->slots[at].key != key) {
        at = (at + 1) & (novelty->capacity - 1);
    }
    return &novelty->slots[at];
}

static void grow(Novelty *novelty) {
    g_autofree NoveltySlot *old = novelty->slots;
    size_t old_capacity = novelty->capacity;
    novelty->capacity = MAX(2 * old_capacity, 1024);
    novelty->slots = g_new0(NoveltySlot, novelty->capacity);
    for (size_t i = 0; i < old_capacity; i++) {
        if (old[i].key != 0) {
            *probe(novelty, old[i].key) = old[i];
        }
    }
}

static NoveltySlot *find_or_insert(Novelty *novelty, uint64_t key, bool *is_new) {
    if (4 * novelty->count >= 3 * novelty->capacity) {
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
    return novelty->capacity * sizeof(NoveltySlot);
}

const Mover *novelty_nearest_mover(const Level *level, Vec feet) {
    const Mover *nearest = NULL;
    double nearest_distance = 6;
    for (guint i = 0; i < level->entities->len; i++) {
        const Mover *mover = mover_of(level_entity(level, i));
        if (!mover) {
            continue;
        }
        Box reach = level_entity(level, i)->box;
        double across = MAX(reach.min.x - feet.x, feet.x - reach.max.x);
        double distance = MAX(across, MAX(reach.min.y - feet.y, feet.y - reach.max.y));
        // The player's position already implies the phase of a platform underfoot, so prefer the
        // next.
        distance = distance <= 0.1 && mover->kind != MOVER_SAW ? 4 : distance;
        if (distance < nearest_distance && mover->period > 0) {
            nearest_distance = distance;
            nearest = mover;
        }
    }
    return nearest;
}

bool novelty_is_at_apex(const SimState *state) {
    return !state->grounded && state->velocity.y <= 0 && state->velocity.y > -1.5;
}

static double mover_phase(const Level *level, const SimState *state) {
    const Mover *mover = novelty_nearest_mover(level, state->position);
    return mover ? fmod(state->time, mover->period) : -1;
}

static uint64_t state_key(const Novelty *novelty, const SimState *state, unsigned tag, double phase,
                          NoveltyRank rank) {
    const Resolution *resolution = &resolutions[rank];
    const ControlState *control = &state->control;
    bool rising = control->held.jump && control->velocity.y > 0;
    bool on_mover = state->grounded && state->ground.entity >= 0;
    uint64_t key = hash_combine(hash_combine(rank + 1, tag),
                                control->air_jumps_used << 8 | control->dashes_used);
    key = hash_combine(key, state->grounded | (control->coyote_ticks > 0) << 1 | rising << 2 |
                                (control->pose == CONTROL_DASHING) << 3 | on_mover << 4 |
                                (control->pose == CONTROL_CLIMB) << 5 | (state->bounce > 0) << 6 |
                                (control->crouched_height > 0) << 7 | control->held.dash << 8 |
                                (rank > RANK_NEW && control->held.jump) << 9 |
                                novelty_is_at_apex(state) << 10);
    key = hash_combine(key, quantize(state->position.x * resolution->per_tile));
    key = hash_combine(key, quantize((state->position.y + 0.02) * resolution->per_tile));
    key = hash_combine(key,
                       quantize(control->velocity.x / novelty->speed * resolution->speed_x + 0.5));
    key = hash_combine(key, (state->velocity.x > 0) - (state->velocity.x < 0));
    key = hash_combine(key, quantize(state->velocity.y * resolution->speed_y + 0.5));
    // Movers with other periods drift against the nearest, so the time itself counts a little.
    key = hash_combine(key, phase >= 0 && rank >= RANK_FINE ? quantize(state->time / 4) : 0);
    return hash_combine(key, quantize(phase * resolution->phase));
}

// Estimates how far the body will have travelled when it falls a tile below its current one. This
// is about constant along an arc, and the hardest jumps need the arcs that maximise it.
static float projected_distance(const Novelty *novelty, const SimState *state) {
    const Feel *feel = novelty->feel;
    double rising = 2 * feel->jump_height / (feel->jump_time_to_apex * feel->jump_time_to_apex);
    double falling = rising * feel->jump_fall_gravity;
    double vx = state->velocity.x, up = MAX(state->velocity.y, 0), down = up - state->velocity.y;
    double drop = state->position.y - floor(state->position.y + 0.02) + 1 + up * up / (2 * rising);
    double fall_time = (sqrt(down * down + 2 * falling * drop) - down) / falling;
    double cap = feel->jump_max_fall_speed;
    double time = up / rising + (cap > 0 ? MAX(fall_time, drop / cap) : fall_time);
    return (float)(((vx > 0) - (vx < 0)) * state->position.x +
                   MAX(fabs(vx), novelty->speed / 2) * time);
}

NoveltyRank novelty_rank(Novelty *novelty, const SimState *state, unsigned tag) {
    double phase = mover_phase(novelty->level, state);
    float projected = projected_distance(novelty, state), time = (float)state->time;
    bool is_new;
    NoveltySlot *slot =
        find_or_insert(novelty, state_key(novelty, state, tag, phase, RANK_NEW), &is_new);
    NoveltyRank best = is_new ? RANK_NEW : RANK_SEEN;
    if (is_new || projected > slot->best_distance + 0.01F) {
        slot->best_distance = projected;
        best = MIN(best, RANK_BEST_ARC);
    }
    if (is_new || time < slot->earliest - 0.1F) {
        slot->earliest = time;
        best = MIN(best, RANK_EARLIER);
    }
    for (NoveltyRank rank = RANK_MEDIUM; rank < RANK_SEEN; rank++) {
        find_or_insert(novelty, state_key(novelty, state, tag, phase, rank), &is_new);
        best = is_new ? MIN(best, rank) : best;
    }
    return best;
}

double novelty_count_visit(Novelty *novelty, const SimState *state, unsigned tag) {
    bool at_apex = novelty_is_at_apex(state);
    uint64_t key = hash_combine(hash_combine(RANK_SEEN + 1, tag), state->grounded * 2 + at_apex);
    double scale = state->grounded || at_apex ? 1 : 1.0 / 3;
    key = hash_combine(key, quantize(state->position.x * scale));
    key = hash_combine(key, quantize((state->position.y + 0.02) * scale));
    bool is_new;
    return find_or_insert(novelty, key, &is_new)->best_distance++;
}

bool novelty_is_best_arc(const Novelty *novelty, const SimState *state, unsigned tag) {
    uint64_t key = state_key(novelty, state, tag, mover_phase(novelty->level, state), RANK_NEW);
    return projected_distance(novelty, state) >= probe(novelty, key | 1)->best_distance;
}

uint64_t novelty_state_key(const Novelty *novelty, const SimState *state, unsigned tag) {
    return state_key(novelty, state, tag, mover_phase(novelty->level, state), RANK_MEDIUM);
}
