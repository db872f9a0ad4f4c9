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

bool novelty_is_at_apex(const SimState *state) {
    return !state->grounded && state->velocity.y <= 0 && state->velocity.y > -1.5;
}

// Each feel that the level gives the hero is explored afresh. They share one heuristic, so that a
// gate which slows the hero does not look like a step back.
static uint64_t world_key(const NoveltyState *ranked) {
    const FeelChanges *changes = &ranked->hero->feel_changes;
    uint64_t key = ranked->world.changes;
    key = changes->gate ? world_hash_combine(key, changes->gate) : key;
    for (int i = 0; changes->sliders >> i; i++) {
        key = world_hash_combine(key, changes->values[i]);
    }
    return key;
}

static uint64_t state_key(const Novelty *novelty, const NoveltyState *ranked, NoveltyRank rank) {
    const SimState *state = ranked->hero;
    const WorldSummary *world = &ranked->world;
    const Resolution *resolution = &resolutions[rank];
    const ControlState *control = &state->control;
    bool rising = control->held.jump && control->velocity.y > 0;
    bool on_mover = state->grounded && state->ground.entity >= 0;
    uint64_t key = world_hash_combine(world_hash_combine(world_key(ranked) + rank + 1, ranked->tag),
                                      control->air_jumps_used << 8 | control->dashes_used);
    key = world_hash_combine(
        key, state->grounded | (control->coyote_ticks > 0) << 1 | rising << 2 |
                 (control->pose == CONTROL_DASHING) << 3 | on_mover << 4 |
                 (control->pose == CONTROL_CLIMB) << 5 | (state->bounce > 0) << 6 |
                 (control->crouched_height > 0) << 7 | control->held.dash << 8 |
                 (rank > RANK_NEW && control->held.jump) << 9 | novelty_is_at_apex(state) << 10 |
                 (control->rope != 0) << 11 | (control->pose == CONTROL_LEDGE) << 12 |
                 control->carrying << 13 | state->tumbling << 14 |
                 (control->pose == CONTROL_STUNNED) << 15 | (int)ceil(control->charge * 8) << 16);
    key = world_hash_combine(key, world_quantize(state->position.x * resolution->per_tile));
    key =
        world_hash_combine(key, world_quantize((state->position.y + 0.02) * resolution->per_tile));
    key = world_hash_combine(
        key, world_quantize(control->velocity.x / novelty->speed * resolution->speed_x + 0.5));
    key = world_hash_combine(key, (state->velocity.x > 0) - (state->velocity.x < 0));
    key = world_hash_combine(key, world_quantize(state->velocity.y * resolution->speed_y + 0.5));
    // A slider's next notch needs the button to come up first.
    if (state->feel_changes.sliders && state->grounded) {
        key = world_hash_combine(key, control->held.up | control->held.down << 1);
    }
    if (world->is_pushed_near) {
        key = world_hash_combine(key, world_quantize(world->pushed_at.x * resolution->per_tile));
    }
    if (!world->is_timed) {
        return key;
    }
    // Movers with other periods drift against the nearest, so the time itself counts a little.
    key = world_hash_combine(key, rank >= RANK_FINE ? world_quantize(state->time / 4) : 0);
    return world_hash_combine(key, world_quantize(world->phase * resolution->phase));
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

NoveltyRank novelty_rank(Novelty *novelty, const NoveltyState *state) {
    float projected = projected_distance(novelty, state->hero), time = (float)state->hero->time;
    bool is_new;
    NoveltySlot *slot = find_or_insert(novelty, state_key(novelty, state, RANK_NEW), &is_new);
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
        find_or_insert(novelty, state_key(novelty, state, rank), &is_new);
        best = is_new ? MIN(best, rank) : best;
    }
    return best;
}

double novelty_count_visit(Novelty *novelty, const NoveltyState *ranked) {
    const SimState *state = ranked->hero;
    bool at_apex = novelty_is_at_apex(state);
    uint64_t key =
        world_hash_combine(world_hash_combine(world_key(ranked) + RANK_SEEN + 1, ranked->tag),
                           state->grounded * 2 + at_apex);
    double scale = state->grounded || at_apex ? 1 : 1.0 / 3;
    key = world_hash_combine(key, world_quantize(state->position.x * scale));
    key = world_hash_combine(key, world_quantize((state->position.y + 0.02) * scale));
    bool is_new;
    return find_or_insert(novelty, key, &is_new)->best_distance++;
}

double novelty_count_feel_visit(Novelty *novelty, const NoveltyState *ranked) {
    const double region_size = 16;
    const SimState *state = ranked->hero;
    if (!state->feel_changes.sliders && !state->feel_changes.has_gates) {
        return 0;
    }
    NoveltyState feel_only = {.hero = state};
    uint64_t key = world_hash_combine(world_key(&feel_only), RANK_SEEN + 2);
    key = world_hash_combine(key, (int64_t)ranked->world.entity_changes);
    key = world_hash_combine(key, world_quantize(state->position.x / region_size));
    key = world_hash_combine(key, world_quantize(state->position.y / region_size));
    bool is_new;
    return find_or_insert(novelty, key, &is_new)->best_distance++;
}

bool novelty_is_best_arc(const Novelty *novelty, const NoveltyState *state) {
    uint64_t key = state_key(novelty, state, RANK_NEW);
    // A restored state may differ a little from the one that was ranked.
    const float tolerance = 0.005F;
    return projected_distance(novelty, state->hero) + tolerance >=
           probe(novelty, key | 1)->best_distance;
}

uint64_t novelty_state_key(const Novelty *novelty, const NoveltyState *state) {
    return state_key(novelty, state, RANK_MEDIUM);
}
