// Searches again, racing the route that was found.
#ifndef FEELKIT_LAB_SOLVE_QUICKEN_H
#define FEELKIT_LAB_SOLVE_QUICKEN_H

#include "lab/solve/search.h"

// A route to the goal, made as quick as a fixed further effort allows.
Finding quicken_find(Solver *solver);

#endif
