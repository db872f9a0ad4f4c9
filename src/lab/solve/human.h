// Routes that allow for human timing. docs/solve.md says exactly what that means.
#ifndef FEELKIT_LAB_SOLVE_HUMAN_H
#define FEELKIT_LAB_SOLVE_HUMAN_H

#include "lab/solve/search.h"

// Also sets the solution's tightest moment.
Finding human_find(Solver *solver);

#endif
