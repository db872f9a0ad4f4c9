// The statistics of paired choices. docs/playtests.md says what the report makes of them.
#ifndef FEELKIT_PLAYTEST_REPORT_STATISTICS_H
#define FEELKIT_PLAYTEST_REPORT_STATISTICS_H

#include "analysis/study.h"

// How often each feel was chosen over each other. A tie is half for both.
typedef struct WinMatrix {
    double over[STUDY_MAX_FEELS][STUDY_MAX_FEELS];
} WinMatrix;

// Fits the Bradley-Terry model, and gives each feel's chance of being chosen over a random other
// feel. Half a tie is added to every pair, so that a fit exists even if a feel never lost or was
// never compared.
void statistics_bradley_terry(const WinMatrix *wins, int feels, double *chances);

// Returns the exact probability of a sum at least as high as that of `leads` if each sign were
// random. It does not assume that one tester's rounds are independent.
double statistics_sign_flip_test(const int *leads, guint count);

typedef struct Interval {
    double low, high;
} Interval;

// Returns a 95% Student's t interval for the mean of samples between 0 and 1, one per tester. A
// sample is added at 0 and at 1, so that a few testers who agree do not give a zero-width interval.
Interval statistics_mean_interval(const double *samples, guint count);

// Sorts an array of doubles and returns its median, or NaN if it is empty.
double statistics_median(GArray *values);

#endif
