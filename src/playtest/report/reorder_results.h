// Recognises results of one study whose feels or courses were listed in another order.
#ifndef FEELKIT_PLAYTEST_REPORT_REORDER_RESULTS_H
#define FEELKIT_PLAYTEST_REPORT_REORDER_RESULTS_H

#include "playtest/result.h"

// Gives each Result the order and hash of the first one with the same feels and levels. Their JSON
// documents keep the old order, so they must not be saved or resumed afterwards.
void report_reorder_results(GPtrArray *results);

#endif
