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

// A flight after some ticks. The steps of a FlightCache form a tree, in which flights that made the
// same choices share their steps.
typedef struct FlightStep {
    unsigned choice; // what led here from the step before
    struct FlightStep *first_child, *next_sibling;
    bool made_move;
    double gap, ledge; // the best so far
    FlightState state;
} FlightStep;

// The cache is emptied between flights once it has this many. A larger one is no quicker.
enum { CACHE_STEPS = 4096 };

struct FlightCache {
    const FlightSetup *setup;
    FlightStep *steps; // the first is the start
    int count;
};

typedef struct Flight {
    const FlightSetup *setup;
    const FlightPlan *plan;
    const Feel *feel;
    double dt;
    double min_landing_y; // the lowest height that ledge correction lifts onto the floor
    int dash_ticks;
    const FlightState *now;
    int tick, next_move;
    int move_ticks, falling_ticks; // since the last move began
    FlightMove last;               // the last move that was made
} Flight;

int flight_dash_ticks(const Feel *feel) {
    return control_ticks(feel, feel->dash_freeze) + MAX(control_ticks(feel, feel->dash_time), 1);
}

// Positions are measured afresh from the cliff's edge.
static Vec start_of_tick(const Flight *flight) {
    Vec position = flight->now->position;
    return vec(flight->tick == flight->plan->ground_ticks ? 0 : position.x, position.y);
}

// The state after one more tick with this input.
static void predict(const Flight *flight, ControlIntent intent, FlightState *next) {
    const FlightState *now = flight->now;
    ControlSenses senses = {.velocity = now->velocity, .grounded = now->grounded};
    next->control = now->control;
    ControlResult result = control_tick(flight->feel, &next->control, intent, &senses);
    next->events = result.events;
    next->velocity = result.velocity;
    next->position = vec_add(start_of_tick(flight), vec_scale(result.velocity, flight->dt));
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
    if (best->velocity.x >= flight->now->velocity.x - 1e-9) {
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

// What is done with the jump button, as far as that makes a difference.
static FlightHold current_hold(const Flight *flight) {
    if (!flight->now->control.arc.from_jump) {
        return HOLD_TAP;
    }
    bool release_may_help = flight->feel->jump_release_gravity < 1;
    return flight->last.hold == HOLD_BEST && !release_may_help ? HOLD_DOWN : flight->last.hold;
}

// A tick on which no move is made.
static void coast(const Flight *flight, bool may_hold, FlightState *next) {
    const Feel *feel = flight->feel;
    const ControlState *control = &flight->now->control;
    if (control->pose == CONTROL_DASHING) {
        aim(flight, flight->last.aim, false, next);
        return;
    }
    FlightHold hold = may_hold ? current_hold(flight) : HOLD_TAP;
    bool at_cap =
        feel->jump_max_fall_speed > 0 && -control->velocity.y >= feel->jump_max_fall_speed;
    ControlIntent intent = {.jump = hold != HOLD_TAP && control->held.jump,
                            .down =
                                feel->fast_fall_gravity < 1 && !flight->now->grounded && !at_cap};
    steer(flight, intent, next);
    if (hold == HOLD_BEST) {
        FlightState other;
        intent.jump = !intent.jump;
        steer(flight, intent, &other);
        if (!other.events && other.control.velocity.y > next->control.velocity.y + 1e-9) {
            *next = other;
        }
    }
}

static bool is_used_up(const Flight *flight, const FlightMove *move) {
    const ControlState *control = &flight->now->control;
    if (flight->now->grounded) {
        return false;
    }
    return move->is_dash ? control->dashes_used >= flight->feel->dash_count
                         : control->coyote_ticks == 0 &&
                               control->air_jumps_used >= flight->feel->jump_air_jumps;
}

static bool is_due(const Flight *flight, const FlightMove *move) {
    const Feel *feel = flight->feel;
    const FlightState *now = flight->now;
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
        return flight->move_ticks >= flight->dash_ticks - 1;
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

// The move to try on this tick, or NULL.
static const FlightMove *due_move(Flight *flight) {
    const FlightPlan *plan = flight->plan;
    while (flight->next_move < plan->count && is_used_up(flight, &plan->moves[flight->next_move])) {
        flight->next_move++;
    }
    const FlightMove *move = &plan->moves[flight->next_move];
    return flight->next_move < plan->count && is_due(flight, move) ? move : NULL;
}

// Chooses the next tick's input, which is left in `next->control.held`. Returns whether the move
// was made. What it reads from the plan must be in describe_choice().
static bool choose_input(const Flight *flight, const FlightMove *move, FlightState *next) {
    if (!move) {
        coast(flight, true, next);
        return false;
    }
    if (move->is_dash) {
        aim(flight, move->aim, true, next);
    } else {
        steer(flight, (ControlIntent){.jump = true}, next);
    }
    if (next->events) {
        return true;
    }
    // The dash is on cooldown, or the jump button must be released first.
    coast(flight, move->is_dash, next);
    return false;
}

// All that the next step depends on, apart from the step before it.
static unsigned describe_choice(const Flight *flight, const FlightMove *move) {
    const ControlState *control = &flight->now->control;
    int ground_ticks = flight->plan->ground_ticks;
    unsigned attempt = !move ? 0 : move->is_dash ? 2 + move->aim : 1;
    unsigned dash_aim = control->pose == CONTROL_DASHING ? flight->last.aim : 0;
    unsigned hold = current_hold(flight);
    unsigned place = flight->tick < ground_ticks ? 2 : flight->tick == ground_ticks;
    return attempt << 24 | dash_aim << 16 | hold << 8 | place;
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
        x = start_of_tick(flight).x + measure_world_tick_on_floor(world, next->control.held);
    } else {
        sim_tick(world->sim, next->control.held);
        x = state->position.x - edge;
    }
    *next = (FlightState){state->control, vec(x, state->position.y - MEASURE_WORLD_FLOOR_Y),
                          state->velocity, state->grounded, state->events};
}

static void score_tick(const Flight *flight, FlightStep *step) {
    const Feel *feel = flight->feel;
    const FlightState *next = &step->state;
    Vec before = start_of_tick(flight), after = next->position;
    double min_landing_y = flight->min_landing_y, width = feel->body_width - edge_overlap;
    if (before.y >= min_landing_y - 1e-3 && after.y < min_landing_y - 1e-3) {
        // Ledge correction uses the height at the start of the tick that hits the ledge.
        double fraction = min_landing_y < 0 ? 1 : fmax(before.y, 0) / (before.y - after.y);
        step->gap = fmax(step->gap, vec_lerp(before, after, fraction).x + width);
    }
    step->ledge = MAX(step->ledge, after.y - min_landing_y);
    // A dash that is not rising has a correction of its own.
    if (next->control.pose == CONTROL_DASHING && next->velocity.x > 0 && next->velocity.y <= 0) {
        double height = before.y + feel->dash_correction;
        step->ledge = MAX(step->ledge, height);
        step->gap = fmax(step->gap, height >= 0 ? after.x + width : 0);
    }
}

static bool is_over(const Flight *flight) {
    const FlightState *now = flight->now;
    if (now->grounded) {
        // A plan that is still on the ground by now will stay there.
        return flight->tick > flight->plan->ground_ticks + 2 * flight->dash_ticks + 2;
    }
    return flight->next_move == flight->plan->count && now->velocity.y < 0 &&
           now->position.y < flight->min_landing_y - 1e-3;
}

// Forgets every step but the start.
static void cache_empty(FlightCache *cache) {
    const SimState *start = &cache->setup->start;
    cache->steps[0] = (FlightStep){.state = {start->control, {0, 0}, start->velocity, true, 0}};
    cache->count = 1;
}

FlightCache *flight_cache_create(const FlightSetup *setup) {
    FlightCache *cache = g_new(FlightCache, 1);
    cache->setup = setup;
    cache->steps = g_new(FlightStep, (gsize)(CACHE_STEPS + measure_world_max_ticks(setup->world)));
    cache_empty(cache);
    return cache;
}

void flight_cache_destroy(FlightCache *cache) {
    g_free(cache->steps);
    g_free(cache);
}

// Finds or simulates the step after `from`. If `inputs` is set, that is by the real tick.
static FlightStep *take_step(Flight *flight, FlightCache *cache, FlightStep *from, GArray *inputs) {
    const FlightMove *move = due_move(flight);
    unsigned choice = describe_choice(flight, move);
    for (FlightStep *known = from->first_child; known; known = known->next_sibling) {
        if (known->choice == choice) {
            return known;
        }
    }
    FlightStep *step = &cache->steps[cache->count++];
    step->choice = choice;
    step->first_child = NULL;
    step->next_sibling = from->first_child;
    from->first_child = step;
    step->made_move = choose_input(flight, move, &step->state);
    if (inputs) {
        g_array_append_val(inputs, step->state.control.held);
        run_real_tick(flight, &step->state);
    }
    step->gap = from->gap;
    step->ledge = from->ledge;
    if (flight->tick >= flight->plan->ground_ticks) {
        score_tick(flight, step);
    }
    return step;
}

// Runs the full simulation if `inputs` is set, and otherwise only the controller.
static FlightResult simulate_flight(FlightCache *cache, const FlightPlan *plan, GArray *inputs) {
    const Feel *feel = sim_feel(cache->setup->world->sim);
    FlightStep *step = cache->steps;
    Flight flight = {.setup = cache->setup,
                     .plan = plan,
                     .feel = feel,
                     .dt = 1 / feel->time_tick_rate,
                     .min_landing_y = -feel->assist_ledge_correction,
                     .dash_ticks = flight_dash_ticks(feel),
                     .now = &step->state};
    FlightResult result = {0};
    for (int limit = measure_world_max_ticks(cache->setup->world);
         flight.tick < limit && !is_over(&flight);) {
        if (flight.tick == plan->ground_ticks) {
            result.run_up = flight.now->position.x;
        }
        step = take_step(&flight, cache, step, inputs);
        if (step->made_move) {
            flight.last = plan->moves[flight.next_move++];
            flight.move_ticks = flight.falling_ticks = 0;
        }
        const FlightState *next = &step->state;
        bool landed = next->grounded && !flight.now->grounded;
        flight.tick++;
        flight.move_ticks++;
        bool falls = next->control.velocity.y <= 0 && next->control.pose != CONTROL_DASHING;
        flight.falling_ticks = falls ? flight.falling_ticks + 1 : 0;
        flight.now = next;
        if (landed) {
            // Landing mid-dash does not restore the dash, so it is no better than a ground dash.
            result.speed = next->control.pose == CONTROL_DASHING ? 0 : next->velocity.x;
            break;
        }
    }
    result.gap = step->gap;
    result.ledge = step->ledge;
    result.distance = result.run_up + flight.now->position.x;
    result.ticks = flight.tick;
    return result;
}

FlightResult flight_estimate(FlightCache *cache, const FlightPlan *plan) {
    if (cache->count > CACHE_STEPS) {
        cache_empty(cache);
    }
    return simulate_flight(cache, plan, NULL);
}

FlightResult flight_measure(const FlightSetup *setup, const FlightPlan *plan, GArray *inputs) {
    FlightCache *empty = flight_cache_create(setup);
    FlightResult result = simulate_flight(empty, plan, inputs);
    flight_cache_destroy(empty);
    return result;
}
