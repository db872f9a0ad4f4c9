// Upper limits on what a feel can do between one foothold and the next. They are generous, since
// they are used to prove that a level has no route.
#ifndef FEELKIT_ANALYSIS_SOLVE_FLIGHT_LIMITS_H
#define FEELKIT_ANALYSIS_SOLVE_FLIGHT_LIMITS_H

#include "control/control.h"

typedef struct FlightLimits {
    double speed;   // sideways, or infinity if hops can build it up
    double gravity; // the least that slows a rise which is not a jump
    double rise;
    // After `d` tiles sideways, the feet are at most `glide_height - glide_slope * d` higher.
    double glide_height, glide_slope;
} FlightLimits;

// `level_adds_speed` says whether the level has ground that can add to the speed.
FlightLimits flight_limits(const Feel *feel, bool level_adds_speed);

#endif
