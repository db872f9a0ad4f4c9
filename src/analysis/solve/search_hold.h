// Holds one move for as long as that is useful, and adds the new states on the way to the tree.
#ifndef FEELKIT_ANALYSIS_SOLVE_SEARCH_HOLD_H
#define FEELKIT_ANALYSIS_SOLVE_SEARCH_HOLD_H

#include "analysis/solve/search_tree.h"

// One for each Pass. The Sim must be in the state of the node's parent.
void search_hold_regular(Search *search, Node node, int min_ticks);
void search_hold_irregular(Search *search, Node node, int min_ticks);

#endif
