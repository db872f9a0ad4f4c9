#include "lab/solve/search.h"

#include <math.h>

#include "lab/solve/heap.h"
#include "lab/solve/leaps.h"
#include "lab/solve/moves.h"
#include "lab/solve/novelty.h"

// Input is reconsidered this often, and at landings, edges and the tops of jumps.
static const double step_seconds = 0.1;
static const double longest_hold_seconds = 40;

// A state, kept as the way to it. Most are never expanded, so most need no SimState.
typedef struct Node {
    guint parent;
    int state; // an index in Search.states, or -1
    float cost;
    float banked; // the guess when the player last had a footing
    float fuss;   // seconds charged for the changes of input so far, to keep routes plain
    uint16_t ticks;
    Move move;
    uint8_t rank;
    uint8_t passes;   // how often it has been expanded
    bool touched;     // the quest's `via`
    bool last_chance; // to jump
    bool held_on;     // its move has already been followed further
} Node;

// A node is expanded twice: with the usual holds, and later with holds of odd lengths.
typedef enum Pass { PASS_USUAL, PASS_ODD, PASSES } Pass;

typedef enum Queue {
    QUEUE_EAGER,   // heads for the target
    QUEUE_FOOTED,  // the same, from footings alone, which states in the air would swamp
    QUEUE_CURIOUS, // spreads out evenly, for when the guess misleads
    QUEUES
} Queue;

typedef struct Search {
    Solver *solver;
    const Quest *quest;
    const SimState *now; // the Sim's
    GArray *nodes, *states, *scratch;
    Novelty novelty;
    Heap queues[QUEUES]; // of node * PASSES + pass
    int64_t first_tick;  // of those that the job has searched
    int step, least_hold, longest_hold;
    double first_guess, least_guess;
    guint nearest;
    double enough; // a guess that ends the search
    bool found, at_goal;
} Search;

static Node *node_at(const Search *search, guint index) {
    return &g_array_index(search->nodes, Node, index);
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

static void enqueue(Search *search, guint index, Pass pass, const SimState *state) {
    // For each rank: the seconds by which it is put off, and its place in the curious queue.
    static const double delays[] = {0, 0.05, 0.1, 0.5, 1.2, 2.5}, shares[] = {1, 2, 4, 12, 48, 192};
    const Node *node = node_at(search, index);
    unsigned rank = pass == PASS_ODD ? MIN(node->rank + 2U, RANK_FINEST) : node->rank;
    double crowd = novelty_crowd(&search->novelty, state, (rank * 2 + node->touched) * 2 + pass);
    // Records get better as they come, so the late ones must not be at the back of the crowd.
    bool favoured =
        node->rank <= RANK_RECORD && !novelty_near_mover(search->novelty.level, state->position);
    double cost = node->cost + delays[rank] + 0.2 * sqrt(favoured ? MIN(crowd, 10) : crowd);
    guint item = index * PASSES + pass;
    heap_push(&search->queues[QUEUE_EAGER], cost, item);
    heap_push(&search->queues[QUEUE_CURIOUS], (crowd + 1) * shares[rank], item);
    if (state->grounded || state->control.coyote_ticks > 0) {
        heap_push(&search->queues[QUEUE_FOOTED], cost + 2 * delays[rank], item);
    }
}

// Much progress in the air ends in a pit, so it counts in full only once the player has landed.
// With a move left to rise with, the flight is still open, and a fall is little loss.
static double discount_flight(const Search *search, const SimState *state, double gain) {
    // The top of a rise is where the next move does most, so there the progress counts at once.
    bool at_top = novelty_is_at_top(state);
    double counted = gain * (at_top ? 1 : 0.4);
    if (moves_has_reserve(&search->solver->job->feel, state)) {
        return fmax(counted, 0.1 * gain) + 0.25;
    }
    return fmin(counted, gain) + (at_top ? 0.25 : -0.1);
}

static guint add_node(Search *search, Node node, const SimState *state) {
    const Quest *quest = search->quest;
    double guess = guess_seconds(search, state, node.touched), left = guess;
    if (route_footing(state) != FOOTING_NONE || search->nodes->len == 0) {
        node.banked = (float)guess;
    } else {
        left = node.banked - discount_flight(search, state, node.banked - guess);
    }
    double spent = state->time + node.fuss;
    node.cost = (float)(quest->time_left ? quest->time_left(quest, left) + 0.8 * spent
                                         : left + 0.03 * spent);
    node.state = -1;
    g_array_append_val(search->nodes, node);
    guint index = search->nodes->len - 1;
    search->found |= state->grounded && guess < search->enough;
    if (search->found || guess < search->least_guess) {
        search->least_guess = guess;
        search->nearest = index;
    }
    solver_note_visit(search->solver, state);
    enqueue(search, index, PASS_USUAL, state);
    return index;
}

static unsigned tag_of(const Node *node) {
    return node->touched * 2U + node->last_chance;
}

// Keeps a state unless it has been seen.
static Rank offer(Search *search, Node node, const SimState *state) {
    node.rank = (uint8_t)novelty_rank(&search->novelty, state, tag_of(&node));
    if (node.rank != RANK_SEEN) {
        add_node(search, node, state);
    }
    return node.rank;
}

// Runs one more tick of the node's move. False if that ends it, well or badly.
static bool advance(Search *search, Node *node) {
    const Quest *quest = search->quest;
    const SimState *now = search->now;
    unsigned events = solver_tick(search->solver, move_keys(node->move, node->ticks++));
    if (events & SIM_DIE || (quest->latest > 0 && now->time > quest->latest)) {
        return false;
    }
    if (route_footing(now) == FOOTING_BOUNCE) {
        node->banked = (float)guess_seconds(search, now, node->touched);
    }
    node->touched = node->touched || (quest->via && solver_touches(now, quest->via));
    bool at_end = events & SIM_GOAL || quest->ends_there ||
                  (quest->has_arrived && quest->has_arrived(quest, now));
    if (at_end && (!quest->via || node->touched)) {
        search->found = true;
        search->at_goal = events & SIM_GOAL;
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
static bool is_worth_holding(const Search *search, const Node *node, double speed_before,
                             int last_new) {
    const SimState *now = search->now;
    double x = route_intent(node->move.keys).x;
    if (node->ticks >= search->longest_hold || now->control.pose == CONTROL_CLIMB) {
        return false;
    }
    if (node->move.launches) {
        const double deepest = 6;
        const SimState *from =
            &g_array_index(search->states, SimState, node_at(search, node->parent)->state);
        return now->control.pose == CONTROL_DASHING ||
               (!now->grounded && (x != 0 || now->velocity.y > 0) &&
                now->position.y > from->position.y - deepest);
    }
    if (node->move.keys & ROUTE_DOWN && x == 0 && !now->grounded) {
        return true;
    }
    if (x == 0) {
        // A wait that has been fruitful may sit through a dull stretch.
        return now->grounded && !(node->move.keys & ROUTE_DOWN) &&
               node->ticks < 3 * last_new + 5 * search->step &&
               novelty_near_mover(search->solver->job->level, now->position);
    }
    // A plain run has to get as far as a jump does, or routes would hop all the way.
    bool brief = node->ticks < 8 * search->step && x * now->velocity.x > 0;
    return now->grounded ? brief || x * (now->velocity.x - speed_before) > 0 : can_jump(now);
}

// Two platforms may meet only once in many trips, so a first search forgives a long wait.
static double pardon(const Search *search, int ticks) {
    const double charged = 4;
    return search->quest->time_left
               ? 0
               : fmax(ticks / search->solver->job->feel.time_tick_rate - charged, 0);
}

static void hold_usual(Search *search, Node node, int least) {
    const SimState *now = search->now;
    SimState before = *now;
    int last_new = 0;
    float fuss = node.fuss;
    for (bool goes_on = true; goes_on && !search->found;) {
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
            edge.last_chance = true;
            offer(search, edge, &before);
        }
        bool landed = now->events & SIM_LAND, on_step = node.ticks % search->step == 0;
        bool turned = (rose && now->velocity.y <= 0) || (speed != 0 && now->velocity.x == 0);
        if (node.ticks >= least && (landed || on_step || turned)) {
            goes_on = !landed && (!on_step || is_worth_holding(search, &node, speed, last_new));
            node.held_on = goes_on;
            node.fuss = fuss - (float)pardon(search, node.ticks);
            last_new = offer(search, node, now) == RANK_NEW ? node.ticks : last_new;
        }
    }
}

static void hold_odd(Search *search, Node node, int least) {
    int stride = MAX(search->step / 3, 1);
    while (node.ticks < least + 2 * stride && !search->found && advance(search, &node)) {
        if (node.ticks >= least && (node.ticks - least) % stride == 0) {
            offer(search, node, search->now);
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
                 .banked = from->banked,
                 .move = move,
                 .touched = from->touched};
    int least = (changes ? search->least_hold : 1) + move.release_first;
    if (move.keys & ROUTE_DASH) {
        const Feel *feel = &search->solver->job->feel;
        least = MAX(least, control_ticks(feel, feel->dash_freeze) + 1);
    }
    (pass == PASS_USUAL ? hold_usual : hold_odd)(search, node, least);
}

// Makes a node at each change of a route from `parent`, and at each step between that leaves a
// whole hold.
static void follow_route(Search *search, guint parent, const GByteArray *route) {
    go_to(search, parent);
    guint step = (guint)search->step;
    for (guint tick = 0, change = 0; tick < route->len && !search->found;) {
        change = tick < change ? change : route_next_change(route, tick);
        guint end = change - tick < 2 * step ? change : tick + step;
        Node node = {.parent = parent,
                     .banked = node_at(search, parent)->banked,
                     .move.keys = route->data[tick],
                     .touched = node_at(search, parent)->touched};
        for (; tick < end; tick++) {
            if (!advance(search, &node)) {
                return;
            }
        }
        novelty_rank(&search->novelty, search->now, tag_of(&node));
        parent = add_node(search, node, search->now);
        keep_state(search, parent);
    }
}

// Once a search has gone on for a while, the best leaps are tried from each tile of ground.
static void try_leaps(Search *search, guint index) {
    enum { CROWD_TAG = 1000 };
    const double seconds_of_play = 2500;
    Solver *solver = search->solver;
    const SimState *now = search->now;
    if (search->quest->human || search->quest->time_left || !now->grounded ||
        solver->job->solution.searched_ticks - search->first_tick <
            control_ticks(&solver->job->feel, seconds_of_play)) {
        return;
    }
    unsigned tag = CROWD_TAG + 2U * node_at(search, index)->touched + now->control.facing_left;
    if (novelty_crowd(&search->novelty, now, tag) > 0) {
        return;
    }
    g_autoptr(GPtrArray) routes = leaps_ahead(solver);
    for (guint i = 0; i < routes->len; i++) {
        follow_route(search, index, routes->pdata[i]);
    }
    go_to(search, index);
}

static void expand(Search *search, guint index, Pass pass) {
    Node *node = node_at(search, index);
    if (node->passes != pass) {
        return; // the other queue came to it first
    }
    go_to(search, index);
    // A record that has been beaten since it was queued goes back to wait with the rest.
    if (node->rank <= RANK_RECORD &&
        !novelty_holds_record(&search->novelty, search->now, tag_of(node))) {
        node->rank = node->rank == RANK_NEW && pass == PASS_USUAL ? RANK_SOONER : RANK_MEDIUM;
        enqueue(search, index, pass, search->now);
        return;
    }
    node->passes++;
    if (pass == PASS_USUAL) {
        enqueue(search, index, PASS_ODD, search->now);
    }
    try_leaps(search, index);
    Move moves[MOVES_MOST];
    int count = moves_list(search->solver->sim, pass == PASS_ODD, search->scratch, moves);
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
    Solver *solver = search->solver;
    // The table of states is held twice over while it grows.
    size_t bytes = search->nodes->len * sizeof(Node) + search->states->len * sizeof(SimState) +
                   search->nodes->len * QUEUES * sizeof(HeapItem) +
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

// The queues share the ticks, and the one that has had least of its share goes next.
static void explore(Search *search) {
    enum { CHECK_EVERY = 64 };
    const double shares[QUEUES] = {3, 2, 1};
    const int64_t *ticks = &search->solver->job->solution.searched_ticks;
    int64_t last = search->quest->effort > 0 ? *ticks + search->quest->effort : INT64_MAX;
    double spent[QUEUES] = {0};
    for (guint turn = 0; !search->found && *ticks < last && search->queues[QUEUE_EAGER].count > 0;
         turn++) {
        if (turn % CHECK_EVERY == 0 && !is_within_budget(search)) {
            return;
        }
        Queue next = QUEUE_EAGER;
        for (Queue queue = 0; queue < QUEUES; queue++) {
            next = search->queues[queue].count > 0 && spent[queue] < spent[next] ? queue : next;
        }
        int64_t before = *ticks;
        guint item = heap_pop(&search->queues[next]).number;
        expand(search, item / PASSES, item % PASSES);
        spent[next] += (double)(*ticks - before) / shares[next];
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
        .novelty = {.level = solver->job->level, .feel = feel, .speed = solver->chart.speed},
        .step = quest->human ? solver_human_hold(solver) : control_ticks(feel, step_seconds),
        .least_hold = quest->human ? solver_human_hold(solver) : 1,
        .longest_hold = control_ticks(feel, longest_hold_seconds),
        .first_tick = solver->job->solution.searched_ticks,
        .least_guess = INFINITY,
    };
    sim_restore(solver->sim, quest->from ? quest->from : &solver->start);
    offer(&search, (Node){0}, search.now);
    keep_state(&search, 0);
    search.first_guess = search.least_guess;
    if (quest->lead_in) {
        follow_route(&search, 0, quest->lead_in);
    }
    search.enough = quest->stride > 0 ? search.least_guess - quest->stride : 0;
    explore(&search);

    Finding finding = {.found = search.found,
                       .at_goal = search.at_goal,
                       .route = route_to(&search, search.nearest)};

    novelty_clear(&search.novelty);
    for (Queue queue = 0; queue < QUEUES; queue++) {
        g_free(search.queues[queue].items);
    }
    return finding;
}
