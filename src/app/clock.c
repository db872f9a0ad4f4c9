#include "app/clock.h"

#include <math.h>

#define STALL_SECONDS 0.25
#define ORDINARY_FRAME (1.0 / 60)

double clock_advance(Clock *clock, double seconds, double speed) {
    double passed = (seconds > STALL_SECONDS ? ORDINARY_FRAME : seconds) * speed;
    double held = fmin(clock->held, passed);
    clock->held -= held;
    clock->owed += passed - held;
    return passed - held;
}

bool clock_take_tick(Clock *clock, double tick_rate) {
    // Without the allowance, rounding would sometimes put a tick off until the next frame.
    bool due = clock->owed * tick_rate > 1 - 1e-6;
    clock->owed -= due / tick_rate;
    return due;
}

double clock_share(const Clock *clock, double tick_rate) {
    return fmin(fmax(clock->owed * tick_rate, 0), 1);
}
