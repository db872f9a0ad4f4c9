// Corrections that move the body round what it only just clips: ceilings, ledges, and the tops of
// one-way platforms.
#include "ability.h"

static const double pixel = 1.0 / 16;
static const ControlVec here = {0, 0};

static ControlVec scaled(ControlVec direction, double length) {
    return (ControlVec){direction.x * length, direction.y * length};
}

// The least shift along `side`, up to `reach`, from which `move` is free; or infinity.
static double way_round(const ControlTick *tick, ControlVec move, ControlVec side, double reach) {
    double room = reach * control_cast(tick, here, scaled(side, reach));
    for (int step = 1; (step - 1) * pixel < room; step++) {
        double shift = fmin(step * pixel, room);
        ControlVec from = scaled(side, shift);
        if (control_cast(tick, from, move) == 1) {
            // An engine's cast may miss a corner that it overlaps by less than a pixel.
            ControlVec past = scaled(move, fmax(pixel / (fabs(move.x) + fabs(move.y)), 1));
            ControlVec beyond = {from.x + past.x, from.y + past.y};
            return shift * (1 - control_cast(tick, beyond, scaled(side, -shift)));
        }
    }
    return INFINITY;
}

// Takes the shorter of the ways round that are allowed, along `side` and against it.
static bool nudge_round(ControlTick *tick, ControlVec move, ControlVec side, double reach,
                        bool either_way) {
    if (reach == 0 || control_cast(tick, here, move) == 1) {
        return false;
    }
    double along = way_round(tick, move, side, reach);
    double against = either_way ? way_round(tick, move, scaled(side, -1), reach) : INFINITY;
    if (isinf(along) && isinf(against)) {
        return false;
    }
    tick->result.nudge = scaled(side, along <= against + 1e-6 ? along : -against);
    return true;
}

static bool round_ceiling(ControlTick *tick, ControlVec move, double reach) {
    // Never against the motion.
    bool moving = fabs(move.x) > 1e-6;
    bool left = moving ? move.x < 0 : tick->state->facing_left;
    return nudge_round(tick, (ControlVec){0, move.y}, (ControlVec){left ? -1 : 1, 0}, reach,
                       !moving);
}

static bool round_ledge(ControlTick *tick, ControlVec move, double reach, bool either_way) {
    if (!nudge_round(tick, (ControlVec){move.x, 0}, (ControlVec){0, 1}, reach, either_way)) {
        return false;
    }
    // Past a ledge's corner the way is clear. A slope goes on rising, and is not to be hopped up.
    if (control_cast(tick, tick->result.nudge, (ControlVec){move.x + copysign(pixel, move.x), 0}) <
        1) {
        tick->result.nudge = here;
        return false;
    }
    return true;
}

// Casts downwards from `above` the feet to `below` them, and moves onto any floor in between.
static bool settle(ControlTick *tick, double above, double below) {
    above *= above > 0 ? control_cast(tick, here, (ControlVec){0, above}) : 0;
    double range = above + below;
    double share =
        range > 0 ? control_cast(tick, (ControlVec){0, above}, (ControlVec){0, -range}) : 1;
    tick->result.nudge.y = share < 1 ? above - share * range : 0;
    return share < 1;
}

void control_corner(ControlTick *tick) {
    const Feel *feel = tick->feel;
    if (tick->state->tumbling || !tick->senses->cast) {
        return;
    }
    ControlVec move = {tick->velocity.x * tick->dt, tick->mean_vy * tick->dt};
    bool dashing = tick->posed && tick->state->pose == CONTROL_DASHING;
    double dash_reach = dashing ? feel->dash_correction : 0;
    double ceiling_reach = fmax(feel->assist_corner_correction, dash_reach);
    double ledge_reach = fmax(feel->assist_ledge_correction, dash_reach);
    bool rising = move.y > 0 && !tick->grounded;
    bool diving = move.y < 0 && move.x == 0 && dashing;
    bool level_dash = dashing && move.y == 0 && move.x != 0 && !tick->grounded;

    bool lifted = false;
    if ((rising ? ceiling_reach : ledge_reach) > 0 && control_cast(tick, here, move) < 1) {
        if (rising || diving) {
            round_ceiling(tick, move, rising ? ceiling_reach : dash_reach);
        } else {
            lifted = round_ledge(tick, move, ledge_reach, dashing);
        }
    } else if (level_dash) {
        lifted = settle(tick, feel->assist_one_way_lift, feel->dash_floor_snap);
    } else if (!tick->grounded && !tick->sets_vy && tick->velocity.y <= 0 &&
               tick->state->velocity.y > 0 && !tick->result.drop_through) {
        lifted = settle(tick, feel->assist_one_way_lift, 0);
    }
    if (lifted) {
        tick->velocity.y = tick->mean_vy = 0;
    }
}
