// A study's dial rounds, in which a tester chooses a blend of two feels while playing it.
#ifndef FEELKIT_ANALYSIS_STUDY_DIAL_H
#define FEELKIT_ANALYSIS_STUDY_DIAL_H

#include "control/tunables.h"

enum { DIAL_RUNNING, DIAL_JUMPING, DIAL_MAX_COUNT };
enum { DIAL_MIN_ROUNDS = 2, DIAL_MAX_ROUNDS = 8 };

typedef struct StudyDial {
    int rounds;    // 0 if there is no dial
    int from, to;  // the feels at its ends, as indexes in the study
    bool separate; // there is one dial for running and one for jumping
} StudyDial;

static inline int study_dial_count(StudyDial dial) {
    return dial.separate ? DIAL_MAX_COUNT : 1;
}

// "Running" or "Jumping".
const char *study_dial_name(int index);

// The blend at these settings, which run from 0 at `from` to 1 at `to`. A single dial has the same
// value in both. Values that belong to neither running nor jumping follow their mean.
Feel study_dial_feel(const Feel *from, const Feel *to, const double settings[DIAL_MAX_COUNT]);

#endif
