// Where players overshot, turned back or died. It is worked out from the stored paths.
#ifndef FEELKIT_PLAYTEST_REPORT_MISHAPS_H
#define FEELKIT_PLAYTEST_REPORT_MISHAPS_H

#include "playtest/result.h"

typedef enum MishapKind {
    MISHAP_OVERSHOOT,
    MISHAP_TURN_BACK,
    MISHAP_DEATH,
    MISHAP_KINDS
} MishapKind;

// In tiles. A move against the direction of a life's travel is an overshoot if it is at most this
// long, and a turn back if it is longer.
#define MISHAP_OVERSHOOT_TILES 3

// For each kind, an array of Vec: the places, in tiles.
typedef struct Mishaps {
    GArray *places[MISHAP_KINDS];
} Mishaps;

Mishaps mishaps_create(void);
void mishaps_clear(Mishaps *mishaps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mishaps, mishaps_clear)

void mishaps_add_attempt(Mishaps *mishaps, const Attempt *attempt);

// The stretch of a course, four tiles wide, with the most of these places.
typedef struct HotSpot {
    int count;
    double x; // their mean
} HotSpot;

HotSpot mishaps_hot_spot(const GArray *places);

#endif
