// What matters to a search about the world round the hero. A whole snapshot would make every state
// look new, since some body is always moving, so a state is told apart by this summary instead.
#ifndef FEELKIT_ANALYSIS_SOLVE_WORLD_SUMMARY_H
#define FEELKIT_ANALYSIS_SOLVE_WORLD_SUMMARY_H

#include "sim/sim.h"

enum { WORLD_NO_BODY = -1 };

typedef struct WorldSummary {
    // A hash of the lasting changes that the hero has made, or 0 for none. Each value is explored
    // afresh, and has a heuristic of its own.
    uint64_t changes;
    uint64_t entity_changes; // the same, without the pushed body
    bool is_pushed_near;     // the pushed body is close enough for its exact place to matter
    Vec pushed_at;
    bool is_timed; // something nearby moves by itself, so waiting may help
    double phase;  // how far through its motion that is, in about seconds
} WorldSummary;

static inline uint64_t world_hash_combine(uint64_t key, int64_t value) {
    key = (key ^ (uint64_t)value) * 0x9E3779B97F4A7C15U;
    return key ^ (key >> 29);
}

// Rounds down, for any value that a state can hold.
static inline int64_t world_quantize(double value) {
    return (int64_t)(value + 1e7);
}

// Call after each tick. Returns the loose body that the hero pushed or carried last, given the one
// before, or WORLD_NO_BODY once it is left far behind.
int world_track_pushed(const Sim *sim, int pushed);

// `scratch` is an array of guint.
WorldSummary world_summarize(const Sim *sim, int pushed, GArray *scratch);

// The part of the summary that follows from the hero's state and the clock alone.
WorldSummary world_summarize_clock(const Level *level, const SimState *state, GArray *scratch);

#endif
