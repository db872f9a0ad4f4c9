// Runs the solver on levels and feels given as text.
#ifndef FEELKIT_TESTS_SOLVING_H
#define FEELKIT_TESTS_SOLVING_H

#include "lab/solve.h"

// From the text of a feel file.
Feel solving_feel(const char *text);
// A playable feel with a random mix of jumps, dashes and momentum.
Feel solving_random_feel(guint32 seed);
Level *solving_level(const char *text);

// Options whose budget is this many ticks, and so the same on a loaded machine.
SolveOptions solving_options(int64_t most_ticks);

// The finished job. A route that it reports is checked by playing its script, with the script's own
// feel, to the goal with no death.
SolveJob solving_run(const Level *level, const Feel *feel, SolveOptions options);

#endif
