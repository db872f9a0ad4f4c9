// A small study, and results for it.
#ifndef FEELKIT_TESTS_SUPPORT_STUDY_FIXTURE_H
#define FEELKIT_TESTS_SUPPORT_STUDY_FIXTURE_H

#include "playtest/result.h"
#include "test.h"

// Loads a study of that many feels, named f0, f1..., on that many tiny courses. `more` is added to
// its file, under [study].
Study *study_fixture_load(int feels, int courses, const char *more);

// A tester who always picks the feel with the higher number in `preference`, or neither if they are
// equal, for that many rounds, or all if that is 0.
Result *study_fixture_consistent_tester(const Study *study, json_t *description, const char *name,
                                        const int *preference, guint rounds);

// Puts a stand-in for the desktop's xdg-open on the PATH. Returns where it copies a file that it is
// asked to open.
const char *study_fixture_install_opener(void);

#endif
