// Where the testers left the dials, and the setting that follows from it.
#ifndef FEELKIT_PLAYTEST_REPORT_DIAL_SUMMARY_H
#define FEELKIT_PLAYTEST_REPORT_DIAL_SUMMARY_H

#include "playtest/result.h"

// A tester with enough dial rounds to count.
typedef struct DialTester {
    const Result *result;
    double settings[DIAL_MAX_ROUNDS][DIAL_MAX_COUNT]; // of the rounds that they played
    double mean[DIAL_MAX_COUNT];
} DialTester;

typedef struct DialCamp {
    int testers;
    double mean;
} DialCamp;

typedef struct DialFinding {
    double proposal;  // the mean of the testers' means, to two decimals
    double low, high; // the lowest and highest of those means
    double wobble;    // the mean distance between two rounds of one tester
    bool has_camps;
    DialCamp camps[2]; // if so, the lower one first
} DialFinding;

typedef struct DialSummary {
    StudyDial dial;        // its `rounds` is 0 if no result has a dial
    GArray *testers;       // of DialTester
    GPtrArray *unfinished; // of Result: those with this dial, but too few rounds of it
    int other_dials;       // testers whose dial had other ends, or was not split in the same way
    DialFinding findings[DIAL_MAX_COUNT]; // both the same, for a single dial
} DialSummary;

// Summarises the dial that most of these results, which are of one study, have.
DialSummary dial_summary_create(const GPtrArray *results);
void dial_summary_clear(DialSummary *summary);

// Whether testers came back near enough to their own settings for the dial to mean something.
bool dial_summary_is_consistent(const DialFinding *finding);

#endif
