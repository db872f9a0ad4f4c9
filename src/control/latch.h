// Carries input from one clock to another without losing a press: from device events to ticks,
// or from ticks at one rate to ticks at another. Zero a ControlLatch to start.
#ifndef FEELKIT_CONTROL_LATCH_H
#define FEELKIT_CONTROL_LATCH_H

#include "control.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { CONTROL_LATCH_BUTTONS = 6 };

typedef struct ControlLatch {
    ControlIntent fed, taken;
    int presses[CONTROL_LATCH_BUTTONS]; // not yet given to a tick
    double tapped_x;                    // a direction that no tick has seen yet
} ControlLatch;

// Call on every change, with all that is held.
void control_latch_feed(ControlLatch *latch, ControlIntent held);

// Call once a tick. Each press shows for at least one tick, and two presses have a tick between.
ControlIntent control_latch_take(ControlLatch *latch);

#ifdef __cplusplus
}
#endif

#endif
