// The dial rounds of a result, which are played after its paired rounds.
#ifndef FEELKIT_PLAYTEST_RESULT_DIAL_H
#define FEELKIT_PLAYTEST_RESULT_DIAL_H

#include <jansson.h>

#include "analysis/study.h"

// A dial's position is a whole number from 0, at the left, to this.
enum { DIAL_NOTCHES = 20 };

typedef struct DialPlan {
    int course;
    bool reversed[DIAL_MAX_COUNT]; // the `from` feel is at the right
    int start[DIAL_MAX_COUNT];     // a position
} DialPlan;

typedef struct ResultDial {
    StudyDial study;
    DialPlan plan[DIAL_MAX_ROUNDS];
    int played;
    double settings[DIAL_MAX_ROUNDS][DIAL_MAX_COUNT]; // as study_dial_feel() takes them
} ResultDial;

// A result's "dial" object, with a random plan and no rounds played. NULL if the study has no dial.
json_t *result_dial_create(const Study *study, GRand *random);
// Reads and validates that object. `json` is NULL for a result without dial rounds.
bool result_dial_read(ResultDial *dial, json_t *json, int feel_count, int course_count);

// The settings that these positions stand for in the next round.
void result_dial_settings(const ResultDial *dial, const int positions[DIAL_MAX_COUNT],
                          double settings[DIAL_MAX_COUNT]);

#endif
