// The hero's path and deaths during one attempt. They are stored as positions, so a report does not
// depend on replaying the input with the same build.
#ifndef FEELKIT_PLAYTEST_ATTEMPT_LOG_H
#define FEELKIT_PLAYTEST_ATTEMPT_LOG_H

#include <jansson.h>

#include "playtest/round_plan.h"
#include "sim/sim.h"

// A path is SVG path data with integer coordinates, this many units per tile, and y up.
enum { ATTEMPT_LOG_STEPS_PER_TILE = 10 };
#define ATTEMPT_LOG_PATH_CHARS "Ml0123456789- "

typedef struct AttemptLog {
    GString *path;
    GArray *deaths; // of Vec
    int x, y;       // where the path ends
    bool drawing;   // false until the first point after a spawn
    double drawn_at;
    double seconds; // until the goal, if that was reached
    bool finished;
    bool moved;            // the player has done something
    double active_seconds; // with a direction or a button held
} AttemptLog;

AttemptLog attempt_log_create(void);
void attempt_log_clear(AttemptLog *attempt_log);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AttemptLog, attempt_log_clear)

// Call after each sim_tick().
void attempt_log_tick(AttemptLog *attempt_log, const Sim *sim);

// Returns the attempt in the result file's format.
json_t *attempt_log_to_json(const AttemptLog *attempt_log, Side side, const char *recording);

#endif
