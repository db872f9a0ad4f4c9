// Which coins and checkpoints can be reached, and left again for the goal.
#ifndef FEELKIT_LAB_SOLVE_SURVEY_H
#define FEELKIT_LAB_SOLVE_SURVEY_H

#include "lab/solve/search.h"

// Fills in the solution's prizes. `first` is what the search for the goal came to.
void survey_run(Solver *solver, Finding first);

#endif
