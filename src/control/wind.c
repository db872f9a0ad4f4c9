// Being blown by the wind. Sideways, it shifts the speed that running aims for, so that it acts
// alike on every feel. Up and down, it is a drag that works with or against gravity.
#include "ability.h"

// The fractions of the wind's speed at which the body drifts.
static const double air_drift = CONTROL_WIND_AIR_DRIFT, ground_drift = 0.3;
// The least rate at which it gets to that speed, in tiles a second squared.
static const double min_rate = 20;

static void blow_sideways(ControlTick *tick, double wind) {
    ControlRun *run = &tick->run;
    run->drift = wind * (tick->grounded ? ground_drift : air_drift);
    run->acceleration = fmax(run->acceleration, min_rate);
    run->deceleration = fmax(run->deceleration, min_rate);
    // A flight that cannot be steered is blown off course too.
    if (tick->sets_vx && (run->drift - tick->velocity.x) * wind > 0) {
        tick->velocity.x = control_move_towards(tick->velocity.x, run->drift, min_rate * tick->dt);
    }
}

static void blow_vertically(ControlTick *tick, double wind) {
    const Feel *feel = tick->feel;
    double acceleration = CONTROL_WIND_DRAG * (wind - tick->velocity.y);
    if (acceleration * wind <= 0 ||
        (tick->grounded && acceleration <= control_arc_to(feel, feel->jump_height).gravity *
                                               fmax(feel->jump_fall_gravity, 1))) {
        return;
    }
    control_take_off(tick);
    tick->velocity.y += acceleration * tick->dt;
    tick->state->arc.from_jump &= wind < 0;
}

void control_wind(ControlTick *tick) {
    ControlVec wind = tick->senses->wind;
    // A body that holds on to something, dashes or swims is not blown about.
    if (wind.x != 0 && !tick->sets_vy) {
        blow_sideways(tick, wind.x);
    }
    if (wind.y != 0 && !tick->sets_vy) {
        blow_vertically(tick, wind.y);
    }
}
