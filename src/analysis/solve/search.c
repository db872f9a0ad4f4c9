#include "analysis/solve/search.h"

#include <math.h>

#include "analysis/solve/heap.h"
#include "analysis/solve/leaps.h"
#include "analysis/solve/moves.h"
#include "analysis/solve/novelty.h"

// Input is reconsidered this often, and at landings, edges and the tops of jumps.
static const double step_seconds = 0.1;
static const double max_hold_seconds = 40;

// A state, stored as its parent and a move. Most nodes are never expanded and need no SimState.
typedef struct Node {
    guint parent;
    int state;  // an index in Search.states, or -1
    int pushed; // see world_track_pushed()
    float cost;
    float supported_estimate; // the estimate at the last supported state
    float input_penalty; // seconds charged for the changes of input so far, to keep routes plain
    uint16_t ticks;
    Move move;
    uint8_t rank;
    uint8_t passes;      // how often it has been expanded
    bool touched;        // has touched SearchQuery.via
    bool at_edge;        // the last tick on which a jump is possible
    bool hold_continued; // its move has already been followed further
    bool is_replayed;    // a route that is being repaired went on from here, with `replayed_keys`
    uint8_t replayed_keys;
} Node;

typedef struct SavedState {
    SimState hero;
    SimSnapshot *snapshot;
} SavedState;

// A node is expanded twice: with the usual holds, and later with holds of odd lengths.
typedef enum Pass { PASS_REGULAR, PASS_IRREGULAR, PASS_COUNT } Pass;

typedef enum Queue {
    QUEUE_GREEDY,   // heads for the target
    QUEUE_GROUNDED, // the same for grounded states, which airborne ones would outnumber
    QUEUE_EXPLORE,  // spreads out evenly, for when the heuristic misleads
    QUEUE_COUNT
} Queue;

typedef struct Search {
    SolveContext *context;
    const SearchQuery *query;
    const SimState *now; // the Sim's
    GArray *nodes, *states;
    size_t snapshot_bytes;
    Novelty novelty;
    Heap queues[QUEUE_COUNT]; // of node * PASS_COUNT + pass
    int64_t first_tick;       // Solution.searched_ticks when this search began
    int step, min_hold, max_hold;
    double first_estimate, best_estimate;
    guint nearest;
    double target_estimate; // an estimate below this ends the search
    bool found, at_goal;
} Search;

static Node *node_at(const Search *search, guint index) {
    return &g_array_index(search->nodes, Node, index);
}

void *search_change_key(SolveContext *context, const SimState *state, unsigned keys) {
    Novelty hasher = {.speed = context->nav_grid.speed};
    WorldSummary world = world_summarize_clock(context->job->level, state, context->scratch);
    return GSIZE_TO_POINTER(novelty_state_key(&hasher, &(NoveltyState){state, world, keys}));
}

static const SavedState *saved_state(const Search *search, const Node *node) {
    return &g_array_index(search->states, SavedState, node->state);
}

// The node's state, in the Sim's present world.
static NoveltyState describe(const Search *search, const Node *node, const SimState *state) {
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

static void enqueue(Search *search, guint index, Pass pass, NoveltyState described) {
    // For each rank: the seconds added to its cost, and its weight in QUEUE_EXPLORE.
    static const double delays[] = {0, 0.05, 0.1, 0.5, 1.2, 2.5},
                        weights[] = {1, 2, 4, 12, 48, 192};
    const Node *node = node_at(search, index);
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

static guint add_node(Search *search, Node node, const NoveltyState *described) {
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
    enqueue(search, index, PASS_REGULAR, *described);
    return index;
}

// Keeps a state unless it has been seen.
static NoveltyRank add_if_novel(Search *search, Node node, const SimState *state) {
    NoveltyState described = describe(search, &node, state);
    node.rank = (uint8_t)novelty_rank(&search->novelty, &described);
    if (node.rank != RANK_SEEN) {
        add_node(search, node, &described);
    }
    return node.rank;
}

// Runs one more tick of the node's move. Returns false if the move succeeded or failed.
static bool advance(Search *search, Node *node) {
    const SearchQuery *query = search->query;
    const SimState *now = search->now;
    unsigned events = solve_context_tick(search->context, move_keys(node->move, node->ticks++));
    if (events & SIM_DIE || (query->time_limit > 0 && now->time > query->time_limit)) {
        return false;
    }
    node->pushed = world_track_pushed(search->context->sim, node->pushed);
    if (route_support(now) == SUPPORT_BOUNCE) {
        NoveltyState described = describe(search, node, now);
        node->supported_estimate = (float)estimate_seconds(search, node, &described);
    }
    node->touched = node->touched || (query->via && solve_context_touches(now, query->via));
    bool at_end = events & SIM_GOAL || query->ends_at_via ||
                  (query->is_target && query->is_target(query, now));
    if (at_end && (!query->via || node->touched)) {
        search->found = true;
        search->at_goal = events & SIM_GOAL;
        NoveltyState described = describe(search, node, now);
        add_node(search, *node, &described);
        return false;
    }
    // The level's sides are walls of endless height.
    bool lost_in_sky =
        events & CONTROL_WALL_JUMP && now->position.y > search->context->nav_grid.height;
    bool wasted = node->move.expected_events && node->ticks == 1 + move_lead_ticks(node->move) &&
                  !(events & node->move.expected_events);
    return !(events & SIM_GOAL) && !lost_in_sky && !wasted;
}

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
        const SimState *from = &saved_state(search, node_at(search, node->parent))->hero;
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
               describe(search, node, now).world.is_timed;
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

static void hold_regular(Search *search, Node node, int min_ticks) {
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
        if (!advance(search, &node)) {
            return;
        }
        if (could_jump && !can_jump(now) && now->velocity.y <= 0 && node.ticks > 1 &&
            !search->query->human) {
            Node edge = node;
            edge.ticks--;
            edge.hold_continued = false;
            edge.at_edge = true;
            add_if_novel(search, edge, &before);
        }
        bool landed = now->events & SIM_LAND, on_step = node.ticks % search->step == 0;
        bool turned = (rose && now->velocity.y <= 0) || (speed != 0 && now->velocity.x == 0);
        if (node.ticks >= min_ticks && (landed || on_step || turned)) {
            holding = is_pumping(search, &node) ||
                      (!landed && (!on_step || is_worth_holding(search, &node, speed, last_new)));
            node.hold_continued = holding;
            node.input_penalty = input_penalty - (float)wait_discount(search, node.ticks);
            last_new = add_if_novel(search, node, now) == RANK_NEW ? node.ticks : last_new;
        }
    }
}

static void hold_irregular(Search *search, Node node, int min_ticks) {
    int stride = MAX(search->step / 3, 1);
    while (node.ticks < min_ticks + 2 * stride && !search->found && advance(search, &node)) {
        if (node.ticks >= min_ticks && (node.ticks - min_ticks) % stride == 0) {
            add_if_novel(search, node, search->now);
        }
    }
}

static void save_state(Search *search, guint index) {
    node_at(search, index)->state = (int)search->states->len;
    SavedState saved = {*search->now, sim_snapshot(search->context->sim)};
    const Node *parent = node_at(search, node_at(search, index)->parent);
    if (index == 0 || saved.snapshot != saved_state(search, parent)->snapshot) {
        search->snapshot_bytes += sim_snapshot_bytes(saved.snapshot);
    }
    g_array_append_val(search->states, saved);
}

static void clear_saved_state(void *saved) {
    sim_snapshot_unref(((SavedState *)saved)->snapshot);
}

static void restore_node(Search *search, guint index) {
    const Node *node = node_at(search, index);
    const Node *kept = node->state >= 0 ? node : node_at(search, node->parent);
    const SavedState *saved = saved_state(search, kept);
    sim_restore(search->context->sim, &saved->hero, saved->snapshot);
    if (kept != node) {
        for (int tick = 0; tick < node->ticks; tick++) {
            solve_context_tick(search->context, move_keys(node->move, tick));
        }
        save_state(search, index);
    }
}

static void try_move(Search *search, guint index, Move move, Pass pass) {
    const SearchQuery *query = search->query;
    const Node *from = node_at(search, index);
    bool changes = move.keys != from->move.keys || move_lead_ticks(move) > 0 || index == 0;
    // The replay showed where those keys really lead, and a restored state could mislead again.
    bool is_known =
        from->is_replayed && move.keys == from->replayed_keys && move_lead_ticks(move) == 0;
    if ((query->human && move.release_first) || (is_known && pass == PASS_REGULAR) ||
        (!changes && from->hold_continued && pass == PASS_REGULAR)) {
        return;
    }
    restore_node(search, index);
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
    (pass == PASS_REGULAR ? hold_regular : hold_irregular)(search, node, min_ticks);
}

// Makes a node at each change of a route from `parent`, and at each step between that leaves a
// whole hold. The Sim must be in the parent's state.
static void follow_route(Search *search, guint parent, const GByteArray *route, bool is_repair) {
    guint step = (guint)search->step;
    for (guint tick = 0, change = 0; tick < route->len && !search->found;) {
        change = tick < change ? change : route_next_change(route, tick);
        guint end = change - tick < 2 * step ? change : tick + step;
        node_at(search, parent)->is_replayed = is_repair;
        node_at(search, parent)->replayed_keys = route->data[tick];
        Node node = {.parent = parent,
                     .pushed = node_at(search, parent)->pushed,
                     .supported_estimate = node_at(search, parent)->supported_estimate,
                     .move.keys = route->data[tick],
                     .touched = node_at(search, parent)->touched};
        for (; tick < end; tick++) {
            if (!advance(search, &node)) {
                return;
            }
        }
        NoveltyState described = describe(search, &node, search->now);
        novelty_rank(&search->novelty, &described);
        parent = add_node(search, node, &described);
        save_state(search, parent);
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
    NoveltyState described = describe(search, node_at(search, index), now);
    described.tag = LEAP_TAG + 2U * node_at(search, index)->touched + now->control.facing_left;
    if (novelty_count_visit(&search->novelty, &described) > 0) {
        return;
    }
    g_autoptr(GPtrArray) routes = leaps_ahead(context);
    for (guint i = 0; i < routes->len; i++) {
        restore_node(search, index);
        follow_route(search, index, routes->pdata[i], false);
    }
    restore_node(search, index);
}

static void expand(Search *search, guint index, Pass pass) {
    Node *node = node_at(search, index);
    if (node->passes != pass) {
        return; // another queue expanded it first
    }
    restore_node(search, index);
    NoveltyState described = describe(search, node, search->now);
    // If a better arc was found since this node was queued, requeue it at a lower rank.
    if (node->rank <= RANK_BEST_ARC && !novelty_is_best_arc(&search->novelty, &described)) {
        node->rank = node->rank == RANK_NEW && pass == PASS_REGULAR ? RANK_EARLIER : RANK_MEDIUM;
        enqueue(search, index, pass, described);
        return;
    }
    node->passes++;
    if (pass == PASS_REGULAR) {
        enqueue(search, index, PASS_IRREGULAR, described);
    }
    try_leaps(search, index);
    Move moves[MOVES_MAX];
    int count =
        moves_list(search->context->sim, pass == PASS_IRREGULAR, search->context->scratch, moves);
    for (int i = 0; i < count && !search->found; i++) {
        try_move(search, index, moves[i], pass);
    }
}

static GByteArray *route_to(const Search *search, guint index) {
    guint length = 0;
    for (guint at = index; at != 0; at = node_at(search, at)->parent) {
        length += node_at(search, at)->ticks;
    }
    GByteArray *route = g_byte_array_set_size(g_byte_array_new(), length);
    for (guint at = index; at != 0; at = node_at(search, at)->parent) {
        const Node *node = node_at(search, at);
        for (int tick = node->ticks - 1; tick >= 0; tick--) {
            route->data[--length] = move_keys(node->move, tick);
        }
    }
    return route;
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
        if (turn % CHECK_EVERY == 0 && !is_within_budget(search)) {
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
    add_if_novel(&search, (Node){.pushed = WORLD_NO_BODY}, search.now);
    save_state(&search, 0);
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
                           .route = route_to(&search, search.nearest)};
    novelty_clear(&search.novelty);
    for (Queue queue = 0; queue < QUEUE_COUNT; queue++) {
        g_free(search.queues[queue].items);
    }
    return result;
}
