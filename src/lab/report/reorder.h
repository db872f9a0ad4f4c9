// Recognises results of one study whose feels or courses were listed in another order.
#ifndef FEELKIT_LAB_REPORT_REORDER_H
#define FEELKIT_LAB_REPORT_REORDER_H

#include "lab/study/result.h"

// Gives each Result the order and the hash of the first one with the same feels and levels. Their
// documents keep the old order, so they must not be saved or played on afterwards.
void report_reorder_results(GPtrArray *results);

#endif
