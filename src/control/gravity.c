// Gravity, integrated exactly over the tick. The body is given the tick's mean speed, so it lands
// on the true arc at every tick rate; plain Euler steps would fall 4% short at 60 Hz.
#include "ability.h"

enum { OWED_DROP, SLOTS };
CONTROL_USES_MEMORY(gravity, SLOTS);

// If the ticks on both sides of the apex miss it by more than this share, one stops on it.
static const double apex_tolerance = 0.0025;

typedef struct Flight {
    double time_left, speed, rise, highest;
} Flight;

// Slows under `gravity` until the speed is down to `until` or the time runs out.
static void fly(Flight *flight, double gravity, double until) {
    if (flight->speed <= until || flight->time_left <= 0) {
        return;
    }
    double time = (flight->speed - until) / gravity;
    if (time > flight->time_left) {
        time = flight->time_left;
        until = flight->speed - gravity * time;
    }
    flight->rise += (flight->speed + until) / 2 * time;
    flight->highest = fmax(flight->highest, flight->rise);
    flight->speed = until;
    flight->time_left -= time;
}

static void coast(Flight *flight, double time) {
    flight->rise += flight->speed * time;
    flight->time_left -= time;
}

static void bump_head(ControlTick *tick) {
    ControlArc *arc = &tick->state->arc;
    if (arc->hold_time > 0 &&
        arc->ticks <= control_ticks(tick->feel, tick->feel->assist_bump_time)) {
        tick->velocity.y = tick->state->velocity.y;
    } else {
        arc->hold_time = 0;
    }
}

// Whether the jump counts as held. Once a tap is over, it also finds the speed that would end the
// jump at its shortest height.
static bool is_held(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlArc *arc = &tick->state->arc;
    int tap_ticks = control_ticks(feel, feel->jump_min_time);
    if (arc->shortest > 0) {
        tap_ticks += tap_ticks == 0;
        if (arc->ticks >= tap_ticks && isinf(arc->cut_speed)) {
            double gravity = arc->gravity * feel->jump_release_gravity;
            arc->cut_speed = sqrt(2 * gravity * fmax(arc->shortest - arc->risen, 0));
        }
    }
    return tick->intent.jump || arc->ticks < tap_ticks;
}

static void rise_released(const ControlTick *tick, Flight *flight) {
    ControlArc *arc = &tick->state->arc;
    arc->hold_time = 0;
    flight->speed = fmin(flight->speed, arc->cut_speed);
    double gravity = arc->gravity * tick->feel->jump_release_gravity;
    // A jump that has all but stopped would hang there for ever.
    const double min_speed = 0.1;
    if (arc->shortest > arc->risen && flight->speed > min_speed) {
        gravity = fmin(gravity, flight->speed * flight->speed / (2 * (arc->shortest - arc->risen)));
    }
    fly(flight, gravity, 0);
}

static void rise_held(ControlTick *tick, Flight *flight) {
    const Feel *feel = tick->feel;
    ControlArc *arc = &tick->state->arc;
    double band = arc->launch_speed * feel->jump_apex_band;
    double hold = fmin(arc->hold_time, flight->time_left);
    arc->hold_time -= hold;
    coast(flight, hold);
    fly(flight, arc->gravity, band);
    fly(flight, arc->gravity * feel->jump_apex_gravity, 0);
    fly(flight, arc->gravity * feel->jump_apex_gravity * tick->fall_gravity,
        -fmin(band, tick->fall_cap));
}

static void rise(ControlTick *tick, Flight *flight) {
    const Feel *feel = tick->feel;
    ControlArc *arc = &tick->state->arc;
    if (!arc->from_jump) {
        arc->gravity = control_arc(feel, feel->jump_height, feel->jump_time_to_apex).gravity;
        fly(flight, arc->gravity * (arc->from_bounce ? feel->jump_fall_gravity : 1), 0);
        return;
    }
    if (flight->speed > 0 && flight->speed < arc->launch_speed * feel->jump_apex_band) {
        tick->velocity.x *= 1 - feel->jump_apex_drag * tick->dt;
    }
    if (is_held(tick)) {
        rise_held(tick, flight);
    } else {
        rise_released(tick, flight);
    }
}

void control_gravity(ControlTick *tick) {
    ControlArc *arc = &tick->state->arc;
    // The drop is owed only by an arc that has gone on undisturbed.
    double owed = tick->velocity.y == tick->state->velocity.y ? tick->memory[OWED_DROP] : 0;
    tick->memory[OWED_DROP] = 0;
    if (tick->grounded || tick->sets_vy) {
        tick->mean_vy = tick->velocity.y;
        return;
    }
    if (tick->hit_ceiling && arc->from_jump) {
        bump_head(tick);
    }
    Flight flight = {.time_left = tick->dt, .speed = fmax(tick->velocity.y, -tick->fall_cap)};
    rise(tick, &flight);
    fly(&flight, arc->gravity * tick->fall_gravity, -tick->fall_cap);
    coast(&flight, flight.time_left);

    double drop = flight.highest - flight.rise;
    if (fmin(flight.highest, drop) > apex_tolerance * fmax(arc->risen + flight.highest, 0)) {
        tick->memory[OWED_DROP] = drop;
        flight.rise = flight.highest;
    }
    arc->risen += flight.rise;
    arc->ticks++;
    tick->velocity.y = flight.speed;
    tick->mean_vy = fmax((flight.rise - owed) / tick->dt, -tick->fall_cap);
}
