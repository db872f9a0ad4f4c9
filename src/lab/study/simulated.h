// Made-up testers with a known taste, for checking and timing reports. Their results say so.
#ifndef FEELKIT_LAB_STUDY_SIMULATED_H
#define FEELKIT_LAB_STUDY_SIMULATED_H

#include "lab/study/result.h"

typedef struct Taste {
    double liking[STUDY_MOST_FEELS]; // a difference is the log odds of a choice
    double spread;                   // a tester's own likings are off by up to this much
    double neither;                  // the chance of choosing neither
    int rounds;                      // how many are played; 0 is all
    bool plays;                      // a clumsy bot makes attempts in the real simulation
} Taste;

Result *simulated_tester(const Study *study, json_t *description, const char *name,
                         const Taste *taste, GRand *random);

#endif
