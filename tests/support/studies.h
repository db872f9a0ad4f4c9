// A small study, and results for it.
#ifndef FEELKIT_TESTS_STUDIES_H
#define FEELKIT_TESTS_STUDIES_H

#include "check.h"
#include "lab/study/result.h"

// Loads a study of that many feels, named f0, f1..., on that many tiny courses. `more` is added to
// its file, under [study].
Study *studies_load(int feels, int courses, const char *more);

// A tester who always picks the feel with the higher number in `liking`, or neither if they are
// equal, for that many rounds, or all if that is 0.
Result *studies_firm_tester(const Study *study, json_t *description, const char *name,
                            const int *liking, guint rounds);

#endif
