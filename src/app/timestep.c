#include "app/timestep.h"

#include <math.h>

#define STALL_SECONDS 0.25
#define NOMINAL_FRAME_SECONDS (1.0 / 60)

double timestep_advance(Timestep *timestep, double seconds, double speed) {
    double passed = (seconds > STALL_SECONDS ? NOMINAL_FRAME_SECONDS : seconds) * speed;
    double hit_stop = fmin(timestep->hit_stop, passed);
    timestep->hit_stop -= hit_stop;
    timestep->accumulator += passed - hit_stop;
    return passed - hit_stop;
}

bool timestep_take_tick(Timestep *timestep, double tick_rate) {
    // Without the tolerance, rounding would sometimes delay a tick until the next frame.
    bool due = timestep->accumulator * tick_rate > 1 - 1e-6;
    timestep->accumulator -= due / tick_rate;
    return due;
}

double timestep_fraction(const Timestep *timestep, double tick_rate) {
    return fmin(fmax(timestep->accumulator * tick_rate, 0), 1);
}
