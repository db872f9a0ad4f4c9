// The statistics of paired choices. docs/playtests.md says what the report makes of them.
#ifndef FEELKIT_PLAYTEST_REPORT_STATISTICS_H
#define FEELKIT_PLAYTEST_REPORT_STATISTICS_H

#include "analysis/study.h"

// How often each feel was chosen over each other. A tie is half for both.
typedef struct WinMatrix {
    double over[STUDY_MAX_FEELS][STUDY_MAX_FEELS];
} WinMatrix;

// Fits the Bradley-Terry model, and gives each feel's chance of being chosen over another that is
// picked at random. Half a tie is added to every pair, so that there is a fit even where a feel
// never lost or never met the others.
void statistics_bradley_terry(const WinMatrix *wins, int feels, double *chances);

// The exact chance of a sum as high as that of `leads` if each were as likely to have the opposite
// sign. It assumes nothing about how a tester's rounds hang together.
double statistics_sign_flip_test(const int *leads, guint count);

typedef struct Interval {
    double low, high;
} Interval;

// A 95% interval for the mean of shares between 0 and 1, one a tester. It is Student's, with a
// tester added at each end, so that a few who agree do not look like a certainty.
Interval statistics_mean_interval(const double *samples, guint count);

// Of an array of doubles, which it sorts. NaN if that is empty.
double statistics_median(GArray *values);

#endif
