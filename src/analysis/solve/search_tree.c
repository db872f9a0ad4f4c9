#include "analysis/solve/search_tree.h"

#include <math.h>

NoveltyState search_tree_describe(const Search *search, const Node *node, const SimState *state) {
    const SolveContext *context = search->context;
    return (NoveltyState){state, world_summarize(context->sim, node->pushed, context->scratch),
                          node->touched * 2U + node->at_edge};
}

static double estimate_seconds(const Search *search, const Node *node,
                               const NoveltyState *described) {
    const SearchQuery *query = search->query;
    const SimState *state = described->hero;
    if (query->estimate) {
        return query->estimate(query, state);
    }
    const Heuristic *to_goal = solve_context_heuristic(search->context, &described->world);
    if (query->via && !node->touched) {
        return heuristic_seconds(query->to_via, state->position) +
               (query->ends_at_via ? 0 : heuristic_seconds(to_goal, box_feet(query->via->box)) + 1);
    }
    return heuristic_seconds(to_goal, state->position);
}

void search_tree_enqueue(Search *search, guint index, Pass pass, NoveltyState described) {
    // For each rank: the seconds added to its cost, and its weight in QUEUE_EXPLORE.
    static const double delays[] = {0, 0.05, 0.1, 0.5, 1.2, 2.5},
                        weights[] = {1, 2, 4, 12, 48, 192};
    const Node *node = search_tree_node(search, index);
    unsigned rank = pass == PASS_IRREGULAR ? MIN(node->rank + 2U, RANK_FINEST) : node->rank;
    const SimState *state = described.hero;
    described.tag = (rank * 2 + node->touched) * 2 + pass;
    double visits = novelty_count_visit(&search->novelty, &described);
    // Each new best arc beats the earlier ones, so cap its penalty for earlier visits.
    bool favoured = node->rank <= RANK_BEST_ARC && !described.world.is_timed;
    double cost = node->cost + delays[rank] + 0.2 * sqrt(favoured ? MIN(visits, 10) : visits);
    // The longer that one feel has been tried at an obstacle, the further back the search goes for
    // another. The greedy queue is spared, or it could not finish a climb that takes many tries.
    double feel_cost = 0.1 * sqrt(novelty_count_feel_visit(&search->novelty, &described));
    guint item = index * PASS_COUNT + pass;
    heap_push(&search->queues[QUEUE_GREEDY], cost, item);
    heap_push(&search->queues[QUEUE_EXPLORE], (visits + 1) * weights[rank], item);
    if (state->grounded || state->control.coyote_ticks > 0) {
        heap_push(&search->queues[QUEUE_GROUNDED], cost + feel_cost + 2 * delays[rank], item);
    }
}

// Progress in the air often ends in a pit, so it counts in full only after landing. While an air
// jump or dash is left, losing ground is penalised less.
static double discount_flight(const Search *search, const SimState *state, double gain) {
    // The top of a rise is where the next move does most, so there the progress counts at once.
    bool at_apex = novelty_is_at_apex(state);
    double counted = gain * (at_apex ? 1 : 0.4);
    if (moves_has_air_move(sim_effective_feel(search->context->sim), state)) {
        return fmax(counted, 0.1 * gain) + 0.25;
    }
    return fmin(counted, gain) + (at_apex ? 0.25 : -0.1);
}

guint search_tree_add(Search *search, Node node, const NoveltyState *described) {
    const SearchQuery *query = search->query;
    const SimState *state = described->hero;
    double estimate = estimate_seconds(search, &node, described), left = estimate;
    if (route_support(state) != SUPPORT_NONE || search->nodes->len == 0) {
        node.supported_estimate = (float)estimate;
    } else {
        left = node.supported_estimate -
               discount_flight(search, state, node.supported_estimate - estimate);
    }
    double spent = state->time + node.input_penalty;
    node.cost = (float)(query->time_left ? query->time_left(query, left) + 0.8 * spent
                                         : left + 0.03 * spent);
    node.state = -1;
    g_array_append_val(search->nodes, node);
    guint index = search->nodes->len - 1;
    search->found |= state->grounded && estimate < search->target_estimate;
    if (search->found || estimate < search->best_estimate) {
        search->best_estimate = estimate;
        search->nearest = index;
    }
    solve_context_mark_visited(search->context, state);
    search_tree_enqueue(search, index, PASS_REGULAR, *described);
    return index;
}

NoveltyRank search_tree_add_if_novel(Search *search, Node node, const SimState *state) {
    NoveltyState described = search_tree_describe(search, &node, state);
    node.rank = (uint8_t)novelty_rank(&search->novelty, &described);
    if (node.rank != RANK_SEEN) {
        search_tree_add(search, node, &described);
    }
    return node.rank;
}

bool search_tree_advance(Search *search, Node *node) {
    const SearchQuery *query = search->query;
    const SimState *now = search->now;
    unsigned events = solve_context_tick(search->context, move_keys(node->move, node->ticks++));
    if (events & SIM_DIE || (query->time_limit > 0 && now->time > query->time_limit)) {
        return false;
    }
    node->pushed = world_track_pushed(search->context->sim, node->pushed);
    if (route_support(now) == SUPPORT_BOUNCE) {
        NoveltyState described = search_tree_describe(search, node, now);
        node->supported_estimate = (float)estimate_seconds(search, node, &described);
    }
    node->touched = node->touched || (query->via && solve_context_touches(now, query->via));
    bool at_end = events & SIM_GOAL || query->ends_at_via ||
                  (query->is_target && query->is_target(query, now));
    if (at_end && (!query->via || node->touched)) {
        search->found = true;
        search->at_goal = events & SIM_GOAL;
        NoveltyState described = search_tree_describe(search, node, now);
        search_tree_add(search, *node, &described);
        return false;
    }
    // The level's sides are walls of endless height.
    bool lost_in_sky =
        events & CONTROL_WALL_JUMP && now->position.y > search->context->nav_grid.height;
    bool wasted = node->move.expected_events && node->ticks == 1 + move_lead_ticks(node->move) &&
                  !(events & node->move.expected_events);
    return !(events & SIM_GOAL) && !lost_in_sky && !wasted;
}

void search_tree_save_state(Search *search, guint index) {
    search_tree_node(search, index)->state = (int)search->states->len;
    SavedState saved = {*search->now, sim_snapshot(search->context->sim)};
    const Node *parent = search_tree_node(search, search_tree_node(search, index)->parent);
    if (index == 0 || saved.snapshot != search_tree_saved_state(search, parent)->snapshot) {
        search->snapshot_bytes += sim_snapshot_bytes(saved.snapshot);
    }
    g_array_append_val(search->states, saved);
}

void search_tree_restore(Search *search, guint index) {
    const Node *node = search_tree_node(search, index);
    const Node *kept = node->state >= 0 ? node : search_tree_node(search, node->parent);
    const SavedState *saved = search_tree_saved_state(search, kept);
    sim_restore(search->context->sim, &saved->hero, saved->snapshot);
    if (kept != node) {
        for (int tick = 0; tick < node->ticks; tick++) {
            solve_context_tick(search->context, move_keys(node->move, tick));
        }
        search_tree_save_state(search, index);
    }
}

GByteArray *search_tree_route_to(const Search *search, guint index) {
    guint length = 0;
    for (guint at = index; at != 0; at = search_tree_node(search, at)->parent) {
        length += search_tree_node(search, at)->ticks;
    }
    GByteArray *route = g_byte_array_set_size(g_byte_array_new(), length);
    for (guint at = index; at != 0; at = search_tree_node(search, at)->parent) {
        const Node *node = search_tree_node(search, at);
        for (int tick = node->ticks - 1; tick >= 0; tick--) {
            route->data[--length] = move_keys(node->move, tick);
        }
    }
    return route;
}
