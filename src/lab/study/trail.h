// Where the hero went and died during one attempt, kept as positions so that it outlives a build.
#ifndef FEELKIT_LAB_STUDY_TRAIL_H
#define FEELKIT_LAB_STUDY_TRAIL_H

#include <jansson.h>

#include "lab/study/plan.h"
#include "sim/sim.h"

// A path is SVG path data in whole numbers of this many steps a tile, with y up.
enum { TRAIL_STEPS = 10 };
#define TRAIL_LETTERS "Ml0123456789- "

typedef struct Trail {
    GString *path;
    GArray *deaths; // of Vec
    int x, y;       // where the path ends
    bool drawing;   // false before a life's first point
    double drawn_at;
    double seconds; // until the goal, if that was reached
    bool finished;
    bool moved;            // the player has done something
    double active_seconds; // with a direction or a button held
} Trail;

Trail trail_create(void);
void trail_clear(Trail *trail);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trail, trail_clear)

// Call after each sim_tick().
void trail_tick(Trail *trail, const Sim *sim);

// The attempt as a result file holds it.
json_t *trail_to_json(const Trail *trail, Side side, const char *recording);

#endif
