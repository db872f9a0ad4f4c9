// Simulated testers with known preferences, for testing and timing reports. Their results are
// marked as simulated.
#ifndef FEELKIT_TESTS_SUPPORT_SIMULATED_TESTER_H
#define FEELKIT_TESTS_SUPPORT_SIMULATED_TESTER_H

#include "playtest/result.h"

typedef struct TesterPreferences {
    double preference[STUDY_MAX_FEELS]; // a difference is the log odds of a choice
    double spread;               // each tester's preferences differ from those by up to this much
    double neither;              // the chance of choosing neither
    int rounds;                  // how many are played; 0 is all
    bool plays;                  // a clumsy bot makes attempts in the real simulation
    double dial[DIAL_MAX_COUNT]; // their favourite settings
    double dial_noise;           // in each dial round, they stop up to this far from those
} TesterPreferences;

Result *simulated_tester_run(const Study *study, json_t *description, const char *name,
                             const TesterPreferences *preferences, GRand *random);

#endif
