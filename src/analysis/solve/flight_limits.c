#include "analysis/solve/flight_limits.h"

#include <math.h>

static double speed_limit(const Feel *feel, bool level_adds_speed) {
    if (level_adds_speed || feel->jump_run_boost > 0) {
        return INFINITY;
    }
    double running = control_top_speed(feel) * feel->sprint_speed * fmax(feel->air_speed, 1);
    double off_wall = feel->wall_jump_height > 0 ? feel->wall_jump_speed : 0;
    return fmax(fmax(fmax(running, feel->jump_charge_speed), feel->ladder_speed),
                fmax(fmax(feel->dash_speed, off_wall), 0.01));
}

FlightLimits flight_limits(const Feel *feel, bool level_adds_speed) {
    double dt = 1 / feel->time_tick_rate, height = feel->jump_height;
    double longest =
        feel->jump_time_to_apex + feel->jump_run_time + fmax(feel->sprint_jump_time, 0);
    FlightLimits limits = {.speed = speed_limit(feel, level_adds_speed),
                           .gravity = 2 * height / (longest * longest)};
    // A bounce or a crash can throw the hero further than any jump, and any ledge may be a
    // foothold.
    if (feel->bounce_floor > 0 || feel->bounce_wall > 0 || feel->bounce_ceiling > 0 ||
        feel->grab_ledge_reach > 0 || feel->knockback_recoil > 0 || control_can_tumble(feel)) {
        limits.rise = limits.glide_height = INFINITY;
        return limits;
    }

    // Add up the height and the time of every move, as if each began at the top of the last.
    double first =
        fmax(height + feel->jump_run_height + feel->sprint_jump_height, feel->wall_jump_height);
    double extra = feel->jump_air_jump_height > 0 ? feel->jump_air_jump_height : height;
    double first_time = fmax(longest, longest * sqrt(feel->wall_jump_height / height));
    double stretch = 1 / fmin(feel->jump_release_gravity, 1);
    int jumps = feel->jump_air_jumps, dashes = feel->dash_speed > 0 ? feel->dash_count : 0;
    double exit = feel->dash_speed * feel->dash_exit_speed;
    double dash_rise = feel->dash_speed * (feel->dash_time + dt) + exit * exit / limits.gravity / 2;
    double correction = fmax(feel->assist_ledge_correction, feel->assist_one_way_lift);
    limits.rise = (first + jumps * extra) * stretch + correction + 0.05 +
                  dashes * (feel->dash_correction + (feel->dash_level_only ? 0 : dash_rise));
    double jump_time = (first_time + jumps * longest * sqrt(extra / height)) * stretch;
    double time = jump_time * (feel->jump_min_height > 0 ? 2 : 1) + (jumps + 2) * dt +
                  feel->assist_coyote_time + feel->wall_coyote_time +
                  dashes * (feel->dash_time + exit / limits.gravity + 2 * dt);

    // In t seconds a fall drops at least speed * t - speed² / 2g, for any speed up to its cap.
    // There is one fall after each move.
    int falls = 1 + jumps + dashes;
    double gravity = limits.gravity * feel->jump_fall_gravity * feel->jump_apex_gravity *
                     fmin(feel->fast_fall_gravity, 1);
    double cap =
        feel->jump_max_fall_speed > 0 ? feel->jump_max_fall_speed : CONTROL_SAFETY_FALL_SPEED;
    double speed = fmin(cap, sqrt(2 * gravity * limits.rise / falls));
    limits.glide_slope = speed / limits.speed;
    limits.glide_height =
        limits.rise + speed * time + falls * speed * speed / (2 * gravity) +
        limits.glide_slope * falls * fmax(feel->assist_corner_correction, feel->dash_correction);
    return limits;
}
