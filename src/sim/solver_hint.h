// What an entity with a state tells the solver. Hints order a search, and never rule a route out.
#ifndef FEELKIT_SIM_SOLVER_HINT_H
#define FEELKIT_SIM_SOLVER_HINT_H

#include "sim/sim.h"

// All is zero for an entity that has nothing to tell.
typedef struct SolverHint {
    // Has a lasting effect on where the hero can go, and is false at the start. Each combination
    // of these is searched afresh, so leave out what changes often.
    bool is_changed;
    int stage;    // with `is_changed`, tells apart several such changes
    bool is_wall; // its box blocks the way
    Box wall;     // if this has a size, it blocks the way instead
    // From 1 down to 0, as the hero gets it to do its part in opening the way.
    double work_left;
    bool has_target; // going to `target` does some of that work
    Box target;
    bool is_timed;          // it will soon change by itself, counting from EntityState.since
    double timer_range;     // how much further than the hero's reach that matters
    bool takes_up_and_down; // a press of either would work it now
} SolverHint;

SolverHint sim_solver_hint(const Sim *sim, guint entity);

// Of guint: the entities whose states may differ from those at the start.
const GArray *sim_changed_entities(const Sim *sim);

#endif
