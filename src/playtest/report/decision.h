// What the team should do next, given the votes and the dials.
#ifndef FEELKIT_PLAYTEST_REPORT_DECISION_H
#define FEELKIT_PLAYTEST_REPORT_DECISION_H

#include "playtest/report/report.h"

typedef enum DecisionKind {
    DECISION_NONE,  // nothing favours any feel
    DECISION_WAIT,  // testers who have not finished could change the outcome
    DECISION_TAKE,  // the feel `from`
    DECISION_BLEND, // of `from` and `to`, at `settings`
} DecisionKind;

typedef struct Decision {
    DecisionKind kind;
    bool by_dial; // rather than by the votes
    int from, to; // indexes in the report's feels
    double settings[DIAL_MAX_COUNT];
} Decision;

Decision decision_make(const Report *report);

// The feel to take or try, with the values that testers played. False for the other decisions.
bool decision_feel(const Report *report, Decision decision, Feel *feel);

// These are whole sentences, which the caller frees.
char *decision_text(const Report *report, Decision decision);
char *decision_next_step_text(const Report *report, Decision decision);
// What one dial showed. It needs a tester who counts.
char *decision_dial_text(const Report *report, int dial);

#endif
