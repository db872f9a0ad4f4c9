// The order in which one tester meets the feels.
#ifndef FEELKIT_LAB_STUDY_PLAN_H
#define FEELKIT_LAB_STUDY_PLAN_H

#include "lab/study/study.h"

typedef enum Side { SIDE_A, SIDE_B, SIDES, SIDE_NEITHER = SIDES } Side;

enum { PLAN_MOST_ROUNDS = STUDY_MOST_FEELS * (STUDY_MOST_FEELS - 1) / 2 * STUDY_MOST_REPEATS };

// Indexes in the study.
typedef struct Pairing {
    int course;
    int feel[SIDES];
} Pairing;

// An array of Pairing, shuffled, with every pair `repeats` times. To within one round, each feel is
// A as often as B, each pair comes both ways round equally often, and the courses share the rounds.
GArray *plan_create(const Study *study, GRand *random);

#endif
