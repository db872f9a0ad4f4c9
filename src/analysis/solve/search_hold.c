#include "analysis/solve/search_hold.h"

#include <math.h>

static bool can_jump(const SimState *state) {
    return state->grounded || state->control.coyote_ticks > 0;
}

// Jumps, run-ups, pushes and waits are simulated to their end in one go, because their middle
// states look like ones already seen and only their final states are new.
static bool is_worth_holding(const Search *search, const Node *node, double speed_before,
                             int last_new) {
    const SimState *now = search->now;
    double x = route_intent(node->move.keys).x;
    if (node->ticks >= search->max_hold || now->control.pose == CONTROL_CLIMB) {
        return false;
    }
    ControlPose pose = now->control.pose;
    // A ball that is steered is held as a run is.
    if (pose == CONTROL_TUMBLING && sim_effective_feel(search->context->sim)->tumble_always) {
        pose = CONTROL_RUN;
    }
    // Input does little or nothing until these are over.
    if (pose == CONTROL_SLIDE || pose == CONTROL_STUNNED || pose == CONTROL_TUMBLING) {
        return node->ticks < 20 * search->step;
    }
    // A rope is pumped for as long as it swings that way.
    if (pose == CONTROL_HANG) {
        return x * now->velocity.x > 0.1;
    }
    if (node->move.expected_events) {
        const double max_drop = 6;
        const SimState *from =
            &search_tree_saved_state(search, search_tree_node(search, node->parent))->hero;
        return now->control.pose == CONTROL_DASHING ||
               (!now->grounded && (x != 0 || now->velocity.y > 0) &&
                now->position.y > from->position.y - max_drop);
    }
    if (node->move.keys & ROUTE_DOWN && x == 0 && !now->grounded) {
        return true;
    }
    if (x == 0) {
        // The longer a wait has kept producing new states, the longer it may continue.
        return now->grounded && !(node->move.keys & ROUTE_DOWN) &&
               node->ticks < 3 * last_new + 5 * search->step &&
               search_tree_describe(search, node, now).world.is_timed;
    }
    if (now->control.pose == CONTROL_PUSH && node->pushed != WORLD_NO_BODY) {
        const double min_push_speed = 0.1;
        return x * sim_body(search->context->sim, (guint)node->pushed)->velocity.x > min_push_speed;
    }
    // A plain run has to get as far as a jump does, or routes would hop all the way.
    bool brief = node->ticks < 8 * search->step && x * now->velocity.x > 0;
    return now->grounded ? brief || x * (now->velocity.x - speed_before) > 0 : can_jump(now);
}

// Bouncing on the spot with jump held gains height only over several landings.
static bool is_pumping(const Search *search, const Node *node) {
    const int max_steps = 60;
    return sim_effective_feel(search->context->sim)->bounce_boost > 0 &&
           (node->move.keys & ~ROUTE_RUN) == ROUTE_JUMP && node->move.expected_events &&
           node->ticks < max_steps * search->step;
}

// Two platforms may line up only once in many trips, so the first search discounts long waits.
static double wait_discount(const Search *search, int ticks) {
    const double charged = 4;
    return search->query->time_left
               ? 0
               : fmax(ticks / search->context->job->feel.time_tick_rate - charged, 0);
}

void search_hold_regular(Search *search, Node node, int min_ticks) {
    const SimState *now = search->now;
    SimState before = *now;
    int last_new = 0;
    float input_penalty = node.input_penalty;
    for (bool holding = true; holding && !search->found;) {
        bool could_jump = can_jump(now), rose = now->velocity.y > 0;
        double speed = now->velocity.x;
        if (could_jump) {
            before = *now;
        }
        if (!search_tree_advance(search, &node)) {
            return;
        }
        if (could_jump && !can_jump(now) && now->velocity.y <= 0 && node.ticks > 1 &&
            !search->query->human) {
            Node edge = node;
            edge.ticks--;
            edge.hold_continued = false;
            edge.at_edge = true;
            search_tree_add_if_novel(search, edge, &before);
        }
        bool landed = now->events & SIM_LAND, on_step = node.ticks % search->step == 0;
        bool turned = (rose && now->velocity.y <= 0) || (speed != 0 && now->velocity.x == 0);
        if (node.ticks >= min_ticks && (landed || on_step || turned)) {
            holding = is_pumping(search, &node) ||
                      (!landed && (!on_step || is_worth_holding(search, &node, speed, last_new)));
            node.hold_continued = holding;
            node.input_penalty = input_penalty - (float)wait_discount(search, node.ticks);
            last_new =
                search_tree_add_if_novel(search, node, now) == RANK_NEW ? node.ticks : last_new;
        }
    }
}

void search_hold_irregular(Search *search, Node node, int min_ticks) {
    int stride = MAX(search->step / 3, 1);
    while (node.ticks < min_ticks + 2 * stride && !search->found &&
           search_tree_advance(search, &node)) {
        if (node.ticks >= min_ticks && (node.ticks - min_ticks) % stride == 0) {
            search_tree_add_if_novel(search, node, search->now);
        }
    }
}
