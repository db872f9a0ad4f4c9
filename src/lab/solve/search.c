#include "lab/solve/search.h"

#include <math.h>

#include "lab/solve/heap.h"
#include "lab/solve/moves.h"
#include "lab/solve/novelty.h"

// Input is reconsidered this often, and at landings, edges and the tops of jumps.
static const double step_seconds = 0.1;
static const double longest_hold_seconds = 4;

// A state, kept as the way to it. Most are never expanded, so most need no SimState.
typedef struct Node {
    guint parent;
    int state; // an index in Search.states, or -1
    float cost;
    float fuss; // seconds charged for the changes of input so far, to keep routes plain
    uint16_t ticks;
    Move move;
    uint8_t rank;
    uint8_t passes; // how often it has been expanded
    bool touched;   // the quest's `via`
    bool held_on;   // its move has already been followed further
} Node;

// A node is expanded twice: with the usual holds, and later with holds of odd lengths.
typedef enum Pass { PASS_USUAL, PASS_ODD, PASSES } Pass;

typedef struct Search {
    Solver *solver;
    const Quest *quest;
    const SimState *now; // the Sim's
    GArray *nodes, *states, *scratch;
    Novelty novelty;
    // Both hold node * PASSES + pass. One heads for the target; the other spreads out evenly, for
    // when the guess is misleading.
    Heap eager, curious;
    int step, least_hold, longest_hold;
    double first_guess, least_guess;
    guint nearest;
    bool found;
} Search;

static Node *node_at(const Search *search, guint index) {
    return &g_array_index(search->nodes, Node, index);
}

bool solver_goes_on(Solver *solver) {
    if (g_atomic_int_get(&solver->job->stop)) {
        solver->halt = SOLVE_STOPPED;
    } else if (g_get_monotonic_time() > solver->deadline) {
        solver->halt = SOLVE_OUT_OF_TIME;
    }
    return solver->halt == SOLVE_FOUND;
}

int solver_human_hold(const Solver *solver) {
    return (int)ceil(SOLVE_HUMAN_HOLD * solver->job->feel.time_tick_rate - 1e-9);
}

void *search_change_key(const Solver *solver, const SimState *state, unsigned keys) {
    Novelty likeness = {.level = solver->job->level, .speed = solver->chart.speed};
    return GSIZE_TO_POINTER(novelty_likeness(&likeness, state, keys));
}

static double guess_seconds(const Search *search, const SimState *state, bool touched) {
    const Quest *quest = search->quest;
    const Guide *to_goal = &search->solver->to_goal;
    if (quest->guess) {
        return quest->guess(quest, state);
    }
    if (quest->via && !touched) {
        return guide_seconds(quest->to_via, state->position) +
               (quest->ends_there ? 0 : guide_seconds(to_goal, box_feet(quest->via->box)) + 1);
    }
    return guide_seconds(to_goal, state->position);
}

static void note_visit(const Search *search, const SimState *state) {
    const Level *level = search->solver->job->level;
    double x = state->position.x, y = state->position.y + fmin(state->size.y / 2, 0.5);
    if (x >= 0 && x < level->width && y >= 0 && y < level->height) {
        search->solver->job->solution.visits[(size_t)y * (size_t)level->width + (size_t)x] = true;
    }
}

static void enqueue(Search *search, guint index, Pass pass, const SimState *state) {
    static const double delays[] = {0, 0.1, 0.5, 1.2, 2.5}, shares[] = {1, 3, 12, 48, 192};
    const Node *node = node_at(search, index);
    unsigned rank = pass == PASS_ODD ? MIN(node->rank + 2U, RANK_FINEST) : node->rank;
    double crowd = novelty_crowd(&search->novelty, state, (rank * 2 + node->touched) * 2 + pass);
    heap_push(&search->eager, node->cost + delays[rank] + 0.02 * crowd, index * PASSES + pass);
    heap_push(&search->curious, (crowd + 1) * shares[rank], index * PASSES + pass);
}

static guint add_node(Search *search, Node node, const SimState *state) {
    double guess = guess_seconds(search, state, node.touched);
    node.state = -1;
    node.cost = (float)(guess + (0.1 + 0.9 * search->quest->haste) * (state->time + node.fuss));
    g_array_append_val(search->nodes, node);
    guint index = search->nodes->len - 1;
    if (search->found || guess < search->least_guess) {
        search->least_guess = guess;
        search->nearest = index;
    }
    note_visit(search, state);
    enqueue(search, index, PASS_USUAL, state);
    return index;
}

// Keeps a state unless it has been seen. The last chance to jump is unlike the ticks before it.
static void offer(Search *search, Node node, const SimState *state, bool last_chance) {
    node.rank = (uint8_t)novelty_rank(&search->novelty, state, node.touched * 2U + last_chance);
    if (node.rank != RANK_SEEN) {
        add_node(search, node, state);
    }
}

// Runs one more tick of the node's move. False if that ends it, well or badly.
static bool advance(Search *search, Node *node) {
    const Quest *quest = search->quest;
    const SimState *now = search->now;
    unsigned events = solver_tick(search->solver, move_keys(node->move, node->ticks++));
    if (events & SIM_DIE || (quest->latest > 0 && now->time > quest->latest)) {
        return false;
    }
    if (quest->via && !node->touched) {
        Box body = box_grow(box_standing(now->position, now->size), -0.02);
        node->touched = box_overlaps(body, quest->via->box);
    }
    bool at_end = events & SIM_GOAL || quest->ends_there ||
                  (quest->has_arrived && quest->has_arrived(quest, now));
    if (at_end && (!quest->via || node->touched)) {
        search->found = true;
        add_node(search, *node, now);
        return false;
    }
    // The level's sides are walls of endless height.
    bool lost_in_sky = events & CONTROL_WALL_JUMP && now->position.y > search->solver->chart.height;
    bool wasted = node->move.launches && node->ticks == 1 + node->move.release_first &&
                  !(events & node->move.launches);
    return !(events & SIM_GOAL) && !lost_in_sky && !wasted;
}

static bool can_jump(const SimState *state) {
    return state->grounded || state->control.coyote_ticks > 0;
}

// Whole jumps, run-ups and waits are followed through at once: their middles look like much that
// has been seen, and only their ends are new.
static bool is_worth_holding(const Search *search, const Node *node, double speed_before) {
    const SimState *now = search->now;
    double x = route_intent(node->move.keys).x;
    if (node->ticks >= search->longest_hold || now->control.pose == CONTROL_CLIMB) {
        return false;
    }
    if (node->move.launches) {
        return now->control.pose == CONTROL_DASHING ||
               (!now->grounded && (x != 0 || now->velocity.y > 0));
    }
    if (x == 0) {
        return now->grounded && !(node->move.keys & ROUTE_DOWN) &&
               novelty_near_mover(search->solver->job->level, now->position);
    }
    return now->grounded ? x * (now->velocity.x - speed_before) > 0 : can_jump(now);
}

static void hold_usual(Search *search, Node node, int least) {
    const SimState *now = search->now;
    SimState before = *now;
    for (bool goes_on = true; goes_on;) {
        bool could_jump = can_jump(now), rose = now->velocity.y > 0;
        double speed = now->velocity.x;
        if (could_jump) {
            before = *now;
        }
        if (!advance(search, &node)) {
            return;
        }
        if (could_jump && !can_jump(now) && now->velocity.y <= 0 && node.ticks > 1 &&
            !search->quest->human) {
            Node edge = node;
            edge.ticks--;
            edge.held_on = false;
            offer(search, edge, &before, true);
        }
        bool landed = now->events & SIM_LAND, on_step = node.ticks % search->step == 0;
        bool turned = (rose && now->velocity.y <= 0) || (speed != 0 && now->velocity.x == 0);
        if (node.ticks >= least && (landed || on_step || turned)) {
            goes_on = !landed && (!on_step || is_worth_holding(search, &node, speed));
            node.held_on = goes_on;
            offer(search, node, now, false);
        }
    }
}

static void hold_odd(Search *search, Node node, int least) {
    int stride = MAX(search->step / 3, 1);
    while (node.ticks < least + 2 * stride && advance(search, &node)) {
        if (node.ticks >= least && (node.ticks - least) % stride == 0) {
            offer(search, node, search->now, false);
        }
    }
}

static void keep_state(Search *search, guint index) {
    node_at(search, index)->state = (int)search->states->len;
    g_array_append_vals(search->states, search->now, 1);
}

static void go_to(Search *search, guint index) {
    const Node *node = node_at(search, index);
    const Node *kept = node->state >= 0 ? node : node_at(search, node->parent);
    sim_restore(search->solver->sim, &g_array_index(search->states, SimState, kept->state));
    if (kept != node) {
        for (int tick = 0; tick < node->ticks; tick++) {
            solver_tick(search->solver, move_keys(node->move, tick));
        }
        keep_state(search, index);
    }
}

static void try_move(Search *search, guint index, Move move, Pass pass) {
    const Quest *quest = search->quest;
    const Node *from = node_at(search, index);
    bool changes = move.keys != from->move.keys || move.release_first || index == 0;
    if ((quest->human && move.release_first) || (!changes && from->held_on && pass == PASS_USUAL)) {
        return;
    }
    go_to(search, index);
    if (changes && quest->bans &&
        g_hash_table_contains(quest->bans,
                              search_change_key(search->solver, search->now, move.keys))) {
        return;
    }
    float fuss = (changes ? 0.02F : 0) + (move.launches ? 0.04F : 0);
    Node node = {.parent = index,
                 .fuss = from->fuss + fuss * (quest->human ? 4 : 1),
                 .move = move,
                 .touched = from->touched};
    int least = (changes ? search->least_hold : 1) + move.release_first;
    if (move.keys & ROUTE_DASH) {
        const Feel *feel = &search->solver->job->feel;
        least = MAX(least, control_ticks(feel, feel->dash_freeze) + 1);
    }
    (pass == PASS_USUAL ? hold_usual : hold_odd)(search, node, least);
}

static void expand(Search *search, guint index, Pass pass) {
    if (node_at(search, index)->passes != pass) {
        return; // the other queue came to it first
    }
    node_at(search, index)->passes++;
    go_to(search, index);
    if (pass == PASS_USUAL) {
        enqueue(search, index, PASS_ODD, search->now);
    }
    Move moves[MOVES_MOST];
    int count = moves_list(search->solver->sim, pass == PASS_ODD, search->scratch, moves);
    for (int i = 0; i < count && !search->found; i++) {
        try_move(search, index, moves[i], pass);
    }
}

// Makes a node at each change of the lead-in, and at each step between that leaves a whole hold.
static void follow_lead_in(Search *search, const GByteArray *route) {
    guint parent = 0, step = (guint)search->step;
    for (guint tick = 0, change = 0; tick < route->len;) {
        change = tick < change ? change : route_next_change(route, tick);
        guint end = change - tick < 2 * step ? change : tick + step;
        Node node = {.parent = parent,
                     .move.keys = route->data[tick],
                     .touched = node_at(search, parent)->touched};
        for (; tick < end; tick++) {
            if (!advance(search, &node)) {
                return;
            }
        }
        novelty_rank(&search->novelty, search->now, node.touched * 2U);
        parent = add_node(search, node, search->now);
        keep_state(search, parent);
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
    Solver *solver = search->solver;
    // The table of states is held twice over while it grows.
    size_t bytes = search->nodes->len * sizeof(Node) + search->states->len * sizeof(SimState) +
                   (search->eager.count + search->curious.count) * sizeof(HeapItem) +
                   novelty_bytes(&search->novelty) * 3 / 2;
    if (bytes >> 20 >= (size_t)solver->job->options.memory_mib) {
        solver->halt = SOLVE_OUT_OF_MEMORY;
    }
    if (!search->quest->guess && search->first_guess > 0) {
        double share = 1 - search->least_guess / search->first_guess;
        g_atomic_int_set(&solver->job->percent, (int)(100 * share));
    }
    return solver_goes_on(solver);
}

static void explore(Search *search) {
    enum { CURIOUS_EVERY = 4, CHECK_EVERY = 64 };
    const int64_t *ticks = &search->solver->job->solution.searched_ticks;
    int64_t last = search->quest->effort > 0 ? *ticks + search->quest->effort : INT64_MAX;
    for (guint turn = 1; !search->found && *ticks < last && search->eager.count > 0; turn++) {
        if (turn % CHECK_EVERY == 1 && !is_within_budget(search)) {
            return;
        }
        bool curious = turn % CURIOUS_EVERY == 0 && search->curious.count > 0;
        guint item = heap_pop(curious ? &search->curious : &search->eager).number;
        expand(search, item / PASSES, item % PASSES);
    }
}

Finding search_run(Solver *solver, const Quest *quest) {
    const Feel *feel = &solver->job->feel;
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(Node));
    g_autoptr(GArray) states = g_array_new(false, false, sizeof(SimState));
    g_autoptr(GArray) scratch = g_array_new(false, false, sizeof(guint));
    Search search = {
        .solver = solver,
        .quest = quest,
        .now = sim_state(solver->sim),
        .nodes = nodes,
        .states = states,
        .scratch = scratch,
        .novelty = {.level = solver->job->level, .speed = solver->chart.speed},
        .step = quest->human ? solver_human_hold(solver) : control_ticks(feel, step_seconds),
        .least_hold = quest->human ? solver_human_hold(solver) : 1,
        .longest_hold = control_ticks(feel, longest_hold_seconds),
        .least_guess = INFINITY,
    };
    sim_restore(solver->sim, quest->from ? quest->from : &solver->start);
    keep_state(&search, add_node(&search, (Node){0}, search.now));
    search.first_guess = search.least_guess;
    if (quest->lead_in) {
        follow_lead_in(&search, quest->lead_in);
    }
    explore(&search);

    Finding finding = {.found = search.found, .route = route_to(&search, search.nearest)};

    novelty_clear(&search.novelty);
    g_free(search.eager.items);
    g_free(search.curious.items);
    return finding;
}

Finding search_quickest(Solver *solver, const Quest *quest) {
    static const double hastes[] = {0.5, 0.8, 0.95};
    const double effort = 150; // times the route's length
    Finding best = search_run(solver, quest);
    for (size_t i = 0; i < G_N_ELEMENTS(hastes) && best.found; i++) {
        Quest again = *quest;
        again.haste = hastes[i];
        again.latest = best.route->len / solver->job->feel.time_tick_rate;
        again.effort = (int64_t)(effort * best.route->len);
        Finding next = search_run(solver, &again);
        g_byte_array_unref(next.found ? best.route : next.route);
        best = next.found ? next : best;
    }
    return best;
}
