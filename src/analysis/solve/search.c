#include "analysis/solve/search.h"

#include <math.h>

#include "analysis/solve/leaps.h"
#include "analysis/solve/search_hold.h"

// Input is reconsidered this often, and at landings, edges and the tops of jumps.
static const double step_seconds = 0.1;
static const double max_hold_seconds = 40;

void *search_change_key(SolveContext *context, const SimState *state, unsigned keys) {
    Novelty hasher = {.speed = context->nav_grid.speed};
    WorldSummary world = world_summarize_clock(context->job->level, state, context->scratch);
    return GSIZE_TO_POINTER(novelty_state_key(&hasher, &(NoveltyState){state, world, keys}));
}

static void clear_saved_state(void *saved) {
    sim_snapshot_unref(((SavedState *)saved)->snapshot);
}

static void try_move(Search *search, guint index, Move move, Pass pass) {
    const SearchQuery *query = search->query;
    const Node *from = search_tree_node(search, index);
    bool changes = move.keys != from->move.keys || move_lead_ticks(move) > 0 || index == 0;
    // The replay showed where those keys really lead, and a restored state could mislead again.
    bool is_known =
        from->is_replayed && move.keys == from->replayed_keys && move_lead_ticks(move) == 0;
    if ((query->human && move.release_first) || (is_known && pass == PASS_REGULAR) ||
        (!changes && from->hold_continued && pass == PASS_REGULAR)) {
        return;
    }
    search_tree_restore(search, index);
    if (changes && query->bans &&
        g_hash_table_contains(query->bans,
                              search_change_key(search->context, search->now, move.keys))) {
        return;
    }
    float input_penalty = (changes ? 0.02F : 0) + (move.expected_events ? 0.04F : 0);
    Node node = {.parent = index,
                 .input_penalty = from->input_penalty + input_penalty * (query->human ? 4 : 1),
                 .supported_estimate = from->supported_estimate,
                 .move = move,
                 .pushed = from->pushed,
                 .touched = from->touched};
    int min_ticks = (changes ? search->min_hold : 1) + move_lead_ticks(move);
    if (move.keys & ROUTE_DASH) {
        const Feel *feel = &search->context->job->feel;
        min_ticks = MAX(min_ticks, control_ticks(feel, feel->dash_freeze) + 1);
    }
    (pass == PASS_REGULAR ? search_hold_regular : search_hold_irregular)(search, node, min_ticks);
}

// Makes a node at each change of a route from `parent`, and at each step between that leaves a
// whole hold. The Sim must be in the parent's state.
static void follow_route(Search *search, guint parent, const GByteArray *route, bool is_repair) {
    guint step = (guint)search->step;
    for (guint tick = 0, change = 0; tick < route->len && !search->found;) {
        change = tick < change ? change : route_next_change(route, tick);
        guint end = change - tick < 2 * step ? change : tick + step;
        search_tree_node(search, parent)->is_replayed = is_repair;
        search_tree_node(search, parent)->replayed_keys = route->data[tick];
        Node node = {.parent = parent,
                     .pushed = search_tree_node(search, parent)->pushed,
                     .supported_estimate = search_tree_node(search, parent)->supported_estimate,
                     .move.keys = route->data[tick],
                     .touched = search_tree_node(search, parent)->touched};
        for (; tick < end; tick++) {
            if (!search_tree_advance(search, &node)) {
                return;
            }
        }
        NoveltyState described = search_tree_describe(search, &node, search->now);
        novelty_rank(&search->novelty, &described);
        parent = search_tree_add(search, node, &described);
        search_tree_save_state(search, parent);
    }
}

// Once a search has gone on for a while, the best leaps are tried from each tile of ground.
static void try_leaps(Search *search, guint index) {
    enum { LEAP_TAG = 1000 };
    const double seconds_of_play = 2500;
    SolveContext *context = search->context;
    const SimState *now = search->now;
    if (search->query->human || search->query->time_left || !now->grounded ||
        context->job->solution.searched_ticks - search->first_tick <
            control_ticks(&context->job->feel, seconds_of_play)) {
        return;
    }
    NoveltyState described = search_tree_describe(search, search_tree_node(search, index), now);
    described.tag =
        LEAP_TAG + 2U * search_tree_node(search, index)->touched + now->control.facing_left;
    if (novelty_count_visit(&search->novelty, &described) > 0) {
        return;
    }
    g_autoptr(GPtrArray) routes = leaps_ahead(context);
    for (guint i = 0; i < routes->len; i++) {
        search_tree_restore(search, index);
        follow_route(search, index, routes->pdata[i], false);
    }
    search_tree_restore(search, index);
}

static void expand(Search *search, guint index, Pass pass) {
    Node *node = search_tree_node(search, index);
    if (node->passes != pass) {
        return; // another queue expanded it first
    }
    search_tree_restore(search, index);
    NoveltyState described = search_tree_describe(search, node, search->now);
    // If a better arc was found since this node was queued, requeue it at a lower rank.
    if (node->rank <= RANK_BEST_ARC && !novelty_is_best_arc(&search->novelty, &described)) {
        node->rank = node->rank == RANK_NEW && pass == PASS_REGULAR ? RANK_EARLIER : RANK_MEDIUM;
        search_tree_enqueue(search, index, pass, described);
        return;
    }
    node->passes++;
    if (pass == PASS_REGULAR) {
        search_tree_enqueue(search, index, PASS_IRREGULAR, described);
    }
    try_leaps(search, index);
    Move moves[MOVES_MAX];
    int count =
        moves_list(search->context->sim, pass == PASS_IRREGULAR, search->context->scratch, moves);
    // Among thousands of bodies, a single move can take a second.
    for (int i = 0; i < count && !search->found && solve_context_has_time(search->context); i++) {
        try_move(search, index, moves[i], pass);
    }
}

static bool is_within_budget(Search *search) {
    SolveContext *context = search->context;
    // The table of states is held twice over while it grows.
    size_t bytes = search->nodes->len * sizeof(Node) + search->states->len * sizeof(SavedState) +
                   search->snapshot_bytes + search->nodes->len * QUEUE_COUNT * sizeof(HeapItem) +
                   novelty_bytes(&search->novelty) * 3 / 2;
    if (bytes >> 20 >= (size_t)context->job->options.memory_mib) {
        context->status = SOLVE_OUT_OF_MEMORY;
    }
    if (!search->query->estimate && search->first_estimate > 0) {
        double fraction = 1 - search->best_estimate / search->first_estimate;
        g_atomic_int_set(&context->job->percent, (int)(100 * fraction));
    }
    return solve_context_has_budget(context);
}

// Ticks are divided among the queues by weight. The queue furthest behind goes next.
static void explore(Search *search) {
    enum { CHECK_EVERY = 64 };
    const double weights[QUEUE_COUNT] = {3, 2, 1};
    const int64_t *ticks = &search->context->job->solution.searched_ticks;
    int64_t last = search->query->tick_budget > 0 ? *ticks + search->query->tick_budget : INT64_MAX;
    double spent[QUEUE_COUNT] = {0};
    for (guint turn = 0; !search->found && *ticks < last && search->queues[QUEUE_GREEDY].count > 0;
         turn++) {
        if (search->context->status != SOLVE_FOUND ||
            (turn % CHECK_EVERY == 0 && !is_within_budget(search))) {
            return;
        }
        Queue next = QUEUE_GREEDY;
        for (Queue queue = 0; queue < QUEUE_COUNT; queue++) {
            next = search->queues[queue].count > 0 && spent[queue] < spent[next] ? queue : next;
        }
        int64_t before = *ticks;
        guint item = heap_pop(&search->queues[next]).id;
        expand(search, item / PASS_COUNT, item % PASS_COUNT);
        spent[next] += (double)(*ticks - before) / weights[next];
    }
}

SearchResult search_run(SolveContext *context, const SearchQuery *query) {
    const Feel *feel = &context->job->feel;
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(Node));
    g_autoptr(GArray) states = g_array_new(false, false, sizeof(SavedState));
    g_array_set_clear_func(states, clear_saved_state);
    Search search = {
        .context = context,
        .query = query,
        .now = sim_state(context->sim),
        .nodes = nodes,
        .states = states,
        .novelty = {.feel = sim_effective_feel(context->sim), .speed = context->nav_grid.speed},
        .step = query->human ? solve_context_human_hold_ticks(context)
                             : control_ticks(feel, step_seconds),
        .min_hold = query->human ? solve_context_human_hold_ticks(context) : 1,
        .max_hold = control_ticks(feel, max_hold_seconds),
        .first_tick = context->job->solution.searched_ticks,
        .best_estimate = INFINITY,
    };
    // Each repair holds keys for other lengths, so that it does not find the same route again.
    search.step += MAX(query->repairs - 1, 0) % 5;
    if (query->from) {
        sim_restore(context->sim, query->from, query->from_snapshot);
    } else {
        sim_restart(context->sim);
    }
    search_tree_add_if_novel(&search, (Node){.pushed = WORLD_NO_BODY}, search.now);
    search_tree_save_state(&search, 0);
    search.first_estimate = search.best_estimate;
    if (query->prefix) {
        follow_route(&search, 0, query->prefix, query->repairs > 0);
    }
    bool is_exact = search.found && !query->from;
    search.target_estimate = query->stride > 0 ? search.best_estimate - query->stride : 0;
    explore(&search);

    SearchResult result = {.found = search.found,
                           .at_goal = search.at_goal,
                           .is_exact = is_exact,
                           .route = search_tree_route_to(&search, search.nearest)};
    novelty_clear(&search.novelty);
    for (Queue queue = 0; queue < QUEUE_COUNT; queue++) {
        g_free(search.queues[queue].items);
    }
    return result;
}
