#include "analysis/flight.h"

#include <math.h>

// How much of the body is still on the floor at take-off.
static const double edge_overlap = 0.004;

// The position is measured from where the feet leave the floor.
typedef struct FlightState {
    ControlState control;
    Vec position, velocity;
    bool grounded;
    unsigned events;
} FlightState;

typedef struct Flight {
    const FlightSetup *setup;
    const FlightPlan *plan;
    const Feel *feel;
    double dt;
    double min_landing_y; // the lowest height that ledge correction lifts onto the floor
    FlightState now;
    int tick, next_move;
    int move_ticks, falling_ticks; // since the last move began
    FlightMove last;               // the last move that was made
} Flight;

int flight_dash_ticks(const Feel *feel) {
    return control_ticks(feel, feel->dash_freeze) + MAX(control_ticks(feel, feel->dash_time), 1);
}

// The state after one more tick with this input.
static void predict(const Flight *flight, ControlIntent intent, FlightState *next) {
    const FlightState *now = &flight->now;
    ControlSenses senses = {.velocity = now->velocity, .grounded = now->grounded};
    next->control = now->control;
    ControlResult result = control_tick(flight->feel, &next->control, intent, &senses);
    next->events = result.events;
    next->velocity = result.velocity;
    next->position = vec_add(now->position, vec_scale(result.velocity, flight->dt));
    bool on_floor = flight->setup->is_hop || flight->tick < flight->plan->ground_ticks ||
                    (now->grounded && next->position.x <= 0);
    next->grounded = on_floor && next->position.y <= 0;
    if (next->grounded) {
        next->position.y = next->velocity.y = 0;
    }
}

// Predicts the tick with the horizontal input that keeps the most speed. Above top speed, that may
// not be forward.
static void steer(const Flight *flight, ControlIntent intent, FlightState *best) {
    intent.x = 1;
    intent.run = flight->setup->world->sprint;
    predict(flight, intent, best);
    if (best->velocity.x >= flight->now.velocity.x - 1e-9) {
        return;
    }
    intent.run = false;
    for (int x = flight->setup->world->sprint ? 1 : 0; x >= -1; x--) {
        FlightState other;
        intent.x = x;
        predict(flight, intent, &other);
        if (other.velocity.x > best->velocity.x + 1e-9) {
            *best = other;
        }
    }
}

static void aim(const Flight *flight, FlightAim direction, bool press, FlightState *next) {
    ControlIntent intent = {.x = direction != AIM_UP,
                            .up = direction == AIM_RISING || direction == AIM_UP,
                            .down = direction == AIM_DIVING,
                            .dash = press,
                            .run = flight->setup->world->sprint};
    predict(flight, intent, next);
}

// A tick on which no move is made.
static void coast(const Flight *flight, bool may_hold, FlightState *next) {
    const Feel *feel = flight->feel;
    const ControlState *control = &flight->now.control;
    if (control->pose == CONTROL_DASHING) {
        aim(flight, flight->last.aim, false, next);
        return;
    }
    bool holds = may_hold && control->arc.from_jump && flight->last.hold != HOLD_TAP;
    bool at_cap =
        feel->jump_max_fall_speed > 0 && -control->velocity.y >= feel->jump_max_fall_speed;
    ControlIntent intent = {.jump = holds && control->held.jump,
                            .down =
                                feel->fast_fall_gravity < 1 && !flight->now.grounded && !at_cap};
    steer(flight, intent, next);
    if (holds && flight->last.hold == HOLD_BEST && feel->jump_release_gravity < 1) {
        FlightState other;
        intent.jump = !intent.jump;
        steer(flight, intent, &other);
        if (!other.events && other.control.velocity.y > next->control.velocity.y + 1e-9) {
            *next = other;
        }
    }
}

static bool is_used_up(const Flight *flight, const FlightMove *move) {
    const ControlState *control = &flight->now.control;
    if (flight->now.grounded) {
        return false;
    }
    return move->is_dash ? control->dashes_used >= flight->feel->dash_count
                         : control->coyote_ticks == 0 &&
                               control->air_jumps_used >= flight->feel->jump_air_jumps;
}

static bool is_due(const Flight *flight, const FlightMove *move) {
    const Feel *feel = flight->feel;
    const FlightState *now = &flight->now;
    if (flight->tick < flight->plan->ground_ticks) {
        return move->is_dash && flight->tick == 0;
    }
    bool last_chance =
        now->grounded ? control_ticks(feel, feel->assist_coyote_time) == 0 || flight->setup->is_hop
                      : now->control.coyote_ticks == 1;
    if (last_chance && !move->is_dash) {
        return true;
    }
    if (now->control.pose == CONTROL_DASHING && !now->grounded &&
        move->trigger != TRIGGER_DASH_END) {
        return false;
    }
    if (now->control.pose == CONTROL_DASHING && move->trigger == TRIGGER_DASH_END) {
        return flight->move_ticks >= flight_dash_ticks(feel) - 1;
    }
    double vy = now->control.velocity.y, change = now->control.arc.gravity * flight->dt;
    if (move->trigger == TRIGGER_FLOOR) {
        double drop = (change * feel->jump_fall_gravity / 2 - vy) * flight->dt;
        return vy <= 0 &&
               now->position.y - drop < (flight->setup->is_hop ? 0 : flight->min_landing_y);
    }
    return move->wait < 0 ? vy <= -move->wait * change
                          : vy <= 0 && flight->falling_ticks >= move->wait;
}

// Chooses the next tick's input, which is left in `next->control.held`.
static void choose_input(Flight *flight, FlightState *next) {
    const FlightPlan *plan = flight->plan;
    while (flight->next_move < plan->count && is_used_up(flight, &plan->moves[flight->next_move])) {
        flight->next_move++;
    }
    const FlightMove *move = &plan->moves[flight->next_move];
    if (flight->next_move == plan->count || !is_due(flight, move)) {
        coast(flight, true, next);
        return;
    }
    if (move->is_dash) {
        aim(flight, move->aim, true, next);
    } else {
        steer(flight, (ControlIntent){.jump = true}, next);
    }
    if (next->events) {
        flight->last = *move;
        flight->next_move++;
        flight->move_ticks = flight->falling_ticks = 0;
    } else {
        // The dash is on cooldown, or the jump button must be released first.
        coast(flight, move->is_dash, next);
    }
}

// Replaces the predicted state with that of the real tick.
static void run_real_tick(const Flight *flight, FlightState *next) {
    MeasureWorld *world = flight->setup->world;
    int edge_tick = flight->plan->ground_ticks;
    double edge = MEASURE_WORLD_CLIFF_X + flight->feel->body_width / 2 - edge_overlap;
    if (flight->tick == 0 || flight->tick == edge_tick) {
        measure_world_restore(world, flight->tick == 0 ? &flight->setup->start : world->state,
                              edge);
    }
    const SimState *state = world->state;
    double x;
    if (flight->setup->is_hop || flight->tick < edge_tick) {
        x = flight->now.position.x + measure_world_tick_on_floor(world, next->control.held);
    } else {
        sim_tick(world->sim, next->control.held);
        x = state->position.x - edge;
    }
    *next = (FlightState){state->control, vec(x, state->position.y - MEASURE_WORLD_FLOOR_Y),
                          state->velocity, state->grounded, state->events};
}

static void score_tick(const Flight *flight, const FlightState *next, FlightResult *result) {
    const Feel *feel = flight->feel;
    Vec before = flight->now.position, after = next->position;
    double min_landing_y = flight->min_landing_y, width = feel->body_width - edge_overlap;
    if (before.y >= min_landing_y - 1e-3 && after.y < min_landing_y - 1e-3) {
        // Ledge correction uses the height at the start of the tick that hits the ledge.
        double fraction = min_landing_y < 0 ? 1 : fmax(before.y, 0) / (before.y - after.y);
        result->gap = fmax(result->gap, vec_lerp(before, after, fraction).x + width);
    }
    result->ledge = fmax(result->ledge, after.y - min_landing_y);
    // A dash that is not rising has a correction of its own.
    if (next->control.pose == CONTROL_DASHING && next->velocity.x > 0 && next->velocity.y <= 0) {
        double height = before.y + feel->dash_correction;
        result->ledge = fmax(result->ledge, height);
        result->gap = fmax(result->gap, height >= 0 ? after.x + width : 0);
    }
}

static bool is_over(const Flight *flight) {
    const FlightState *now = &flight->now;
    if (now->grounded) {
        // A plan that is still on the ground by now will stay there.
        return flight->tick > flight->plan->ground_ticks + 2 * flight_dash_ticks(flight->feel) + 2;
    }
    return flight->next_move == flight->plan->count && now->velocity.y < 0 &&
           now->position.y < flight->min_landing_y - 1e-3;
}

// Runs the full simulation if `inputs` is set, and otherwise only the controller.
static FlightResult simulate_flight(const FlightSetup *setup, const FlightPlan *plan,
                                    GArray *inputs) {
    const Feel *feel = sim_feel(setup->world->sim);
    Flight flight = {.setup = setup,
                     .plan = plan,
                     .feel = feel,
                     .dt = 1 / feel->time_tick_rate,
                     .min_landing_y = -feel->assist_ledge_correction,
                     .now = {setup->start.control, {0, 0}, setup->start.velocity, true, 0}};
    FlightResult result = {0};
    for (int limit = measure_world_max_ticks(setup->world);
         flight.tick < limit && !is_over(&flight);) {
        FlightState next;
        if (flight.tick == plan->ground_ticks) {
            result.run_up = flight.now.position.x;
            flight.now.position.x = 0;
        }
        choose_input(&flight, &next);
        if (inputs) {
            g_array_append_val(inputs, next.control.held);
            run_real_tick(&flight, &next);
        }
        if (flight.tick++ >= plan->ground_ticks) {
            score_tick(&flight, &next, &result);
        }
        bool landed = next.grounded && !flight.now.grounded;
        flight.move_ticks++;
        bool falls = next.control.velocity.y <= 0 && next.control.pose != CONTROL_DASHING;
        flight.falling_ticks = falls ? flight.falling_ticks + 1 : 0;
        flight.now = next;
        if (landed) {
            // Landing mid-dash does not restore the dash, so it is no better than a ground dash.
            result.speed = next.control.pose == CONTROL_DASHING ? 0 : next.velocity.x;
            break;
        }
    }
    result.distance = result.run_up + flight.now.position.x;
    result.ticks = flight.tick;
    return result;
}

FlightResult flight_estimate(const FlightSetup *setup, const FlightPlan *plan) {
    return simulate_flight(setup, plan, NULL);
}

FlightResult flight_measure(const FlightSetup *setup, const FlightPlan *plan, GArray *inputs) {
    return simulate_flight(setup, plan, inputs);
}
