// The order of one tester's rounds.
#ifndef FEELKIT_PLAYTEST_ROUND_PLAN_H
#define FEELKIT_PLAYTEST_ROUND_PLAN_H

#include "analysis/study.h"

typedef enum Side { SIDE_A, SIDE_B, SIDES, SIDE_NEITHER = SIDES } Side;

enum { ROUND_PLAN_MAX_ROUNDS = STUDY_MAX_FEELS * (STUDY_MAX_FEELS - 1) / 2 * STUDY_MAX_REPEATS };

// Indexes in the study.
typedef struct Pairing {
    int course;
    int feel[SIDES];
} Pairing;

// Returns a shuffled array of Pairing, with every pair `repeats` times. To within one round, each
// feel is A as often as B, each pair appears in both orders equally often, and each course is used
// equally often.
GArray *round_plan_create(const Study *study, GRand *random);

#endif
