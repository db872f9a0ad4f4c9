// Finds routes through a level by searching the real simulation. See docs/solve.md.
//
// The search counts ticks and reads the clock only to stop, so the same job gives the same route.
#ifndef FEELKIT_ANALYSIS_SOLVE_SOLVE_H
#define FEELKIT_ANALYSIS_SOLVE_SOLVE_H

#include "sim/sim.h"

// For human timing, in seconds: the minimum time between input changes, the time before a timing
// error is corrected, and the maximum delay that the error may cause.
#define SOLVE_HUMAN_HOLD 0.1
#define SOLVE_HUMAN_REACTION 0.2
#define SOLVE_HUMAN_DELAY 1.0

typedef struct SolveOptions {
    double seconds; // the budgets of one job
    int memory_mib;
    int64_t max_ticks;       // if above 0, a time budget that is the same on any machine
    bool human;              // find a route that allows for human timing
    double slack;            // by how many seconds each of its changes may be early or late
    const GByteArray *draft; // with `human`: a route to check and mend, as in route.h; or NULL
    bool reachability;       // also try for every coin and checkpoint
} SolveOptions;

SolveOptions solve_defaults(void);

typedef enum SolveStatus {
    SOLVE_FOUND,
    SOLVE_NO_GOAL,
    SOLVE_BLOCKED,   // it is certain that there is no route: see Solution.obstacle
    SOLVE_STALLED,   // a budget ran out, long after the search last got anywhere new
    SOLVE_EXHAUSTED, // every state that the search tells apart was tried
    SOLVE_OUT_OF_TIME,
    SOLVE_OUT_OF_MEMORY,
    SOLVE_STOPPED,
} SolveStatus;

// Why there can be no route. Of those that would each stop the player, the last is named.
typedef enum SolveObstacle {
    OBSTACLE_NONE, // none is certain
    OBSTACLE_LADDER,
    OBSTACLE_GAP,
    OBSTACLE_HEIGHT,
    OBSTACLE_PASSAGE, // too low or narrow for the body
    OBSTACLE_WALLS,
    OBSTACLE_START, // the body does not fit there
} SolveObstacle;

// A change of input, and how many ticks early or late it can be.
typedef struct SolveInputChange {
    int tick; // ticks before the change; 0 if there is none
    int slack_ticks;
    Vec at;
    ControlIntent from, to;
} SolveInputChange;

typedef enum SolveReachability {
    SOLVE_NOT_REACHED,
    SOLVE_REACHED,  // but no way on to the goal was found
    SOLVE_ON_ROUTE, // some route touches it and goes on to the goal
} SolveReachability;

typedef struct SolveTarget {
    guint entity; // an index in Level.entities
    SolveReachability access;
} SolveTarget;

typedef struct Solution {
    SolveStatus end;
    SolveObstacle obstacle;
    // If found. The script is a recording that has been played to the goal on a fresh Sim.
    char *script;
    int ticks;
    GArray *path; // of Vec: the feet after each tick; if none was found, of the nearest try
    // With human timing: the route's tightest input change or, if none was found, the one that
    // failed.
    SolveInputChange tightest;
    GArray *targets; // of SolveTarget, if SolveOptions.reachability is set
    bool incomplete; // the reachability check ran out of budget or was stopped
    uint8_t *visits; // for each cell, as in Level.cells: whether the player got there
    int64_t searched_ticks;
} Solution;

// Set the first three fields and zero the rest. The level must outlive the job.
typedef struct SolveJob {
    const Level *level;
    Feel feel;
    SolveOptions options;
    Solution solution;
    // Other threads may use these, through g_atomic_int_get() and g_atomic_int_set().
    int stop;
    int percent; // of the way to the goal
    int done;
} SolveJob;

void solve_run(SolveJob *job);
void solve_clear(SolveJob *job);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SolveJob, solve_clear)

// Why no route was found, such as "a gap is too wide for this feel".
const char *solve_failure_reason(const Solution *solution);

// Called on the caller's thread about ten times a second. False stops every job.
typedef bool SolveProgressCallback(const SolveJob *jobs, guint count);

// Runs the jobs on all cores. `on_progress` may be NULL.
void solve_run_all(SolveJob *jobs, guint count, SolveProgressCallback *on_progress);

#endif
