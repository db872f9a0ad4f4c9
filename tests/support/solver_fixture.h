// Runs the solver on levels and feels given as text.
#ifndef FEELKIT_TESTS_SUPPORT_SOLVER_FIXTURE_H
#define FEELKIT_TESTS_SUPPORT_SOLVER_FIXTURE_H

#include "analysis/solve/solve.h"

// From the text of a feel file.
Feel solver_fixture_feel(const char *text);
// A playable feel with a random mix of jumps, dashes and momentum.
Feel solver_fixture_random_feel(guint32 seed);
Level *solver_fixture_level(const char *text);

// Options whose budget is this many ticks, and so the same on a loaded machine.
SolveOptions solver_fixture_options(int64_t max_ticks);

// Runs the solver and returns the finished job. A route that it reports is checked by playing its
// script, with the script's own feel, to the goal with no death.
SolveJob solver_fixture_run(const Level *level, const Feel *feel, SolveOptions options);

#endif
