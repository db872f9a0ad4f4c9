#include "analysis/solve/coin_reach.h"

#include "analysis/solve/confirm.h"
#include "analysis/solve/unreachable_proof.h"

// Each target gets a small budget first, so that unreachable ones cannot use up the time of the
// others. The budgets are in seconds of play.
static const double budgets_seconds[] = {2000, 10000, 50000};

typedef struct ReachabilityCheck {
    SolveContext *context;
    GArray *targets;
    SolveReachability best; // the best possible result
} ReachabilityCheck;

static const Entity *target_entity(const ReachabilityCheck *check, guint target) {
    guint index = g_array_index(check->targets, SolveTarget, target).entity;
    return level_entity(check->context->job->level, index);
}

// Plays a route from the start, and marks every target that it touches as reached.
static void mark_reached(ReachabilityCheck *check, GByteArray *route) {
    Sim *sim = check->context->sim;
    g_autoptr(GArray) states = route_play(sim, route, NULL);
    bool *activated = g_new0(bool, sim_level(sim)->entities->len + 1);
    for (guint i = 0; i < states->len; i++) {
        activated[g_array_index(states, SimState, i).checkpoint + 1] = true;
    }
    SolveReachability access =
        sim_state(sim)->phase == SIM_FINISHED ? SOLVE_ON_ROUTE : SOLVE_REACHED;
    for (guint i = 0; i < check->targets->len; i++) {
        SolveTarget *target = &g_array_index(check->targets, SolveTarget, i);
        if ((sim_is_taken(sim, target->entity) || activated[target->entity + 1]) &&
            target->access < access) {
            target->access = access;
        }
    }
    g_free(activated);
}

// Searches on from the moment that the route touches the entity, so that none of the effort goes on
// other ways to it. If the goal is found, the route is made to end there.
static void continue_to_goal(SolveContext *context, GByteArray *route, const Entity *entity,
                             int tick_budget) {
    g_autoptr(GPtrArray) snapshots = NULL;
    g_autoptr(GArray) states = route_play(context->sim, route, &snapshots);
    guint tick = 0;
    while (tick < route->len &&
           !solve_context_touches(&g_array_index(states, SimState, tick), entity)) {
        tick++;
    }
    if (tick == route->len) {
        return;
    }
    SearchQuery query = {.from = &g_array_index(states, SimState, tick),
                         .from_snapshot = snapshots->pdata[tick],
                         .tick_budget = tick_budget};
    SearchResult rest = search_run(context, &query);
    if (rest.found) {
        g_byte_array_append(g_byte_array_set_size(route, tick), rest.route->data, rest.route->len);
    }
    g_byte_array_unref(rest.route);
}

static void search_target(ReachabilityCheck *check, guint target, const GByteArray *prefix,
                          double tick_budget) {
    SolveContext *context = check->context;
    const Entity *entity = target_entity(check, target);
    g_auto(Heuristic) heuristic = heuristic_create(&context->nav_grid, &entity->box, 1);
    SearchQuery query = {.prefix = prefix,
                         .via = entity,
                         .to_via = &heuristic,
                         .ends_at_via = check->best == SOLVE_REACHED,
                         .tick_budget = control_ticks(&context->job->feel, tick_budget)};
    SearchResult result = confirm_search(context, &query);
    if (!result.found && !query.ends_at_via) {
        continue_to_goal(context, result.route, entity, (int)query.tick_budget);
    }
    mark_reached(check, result.route);
    g_byte_array_unref(result.route);
}

static bool is_out_of_reach(const ReachabilityCheck *check, guint target) {
    const SolveContext *context = check->context;
    Box box = entity_collider(target_entity(check, target), 0).box;
    return unreachable_proof_find(context->job->level, &context->job->feel, &context->start, &box,
                                  1) != OBSTACLE_NONE;
}

void coin_reach_check(SolveContext *context, SearchResult first) {
    Solution *solution = &context->job->solution;
    const GArray *entities = context->job->level->entities;
    for (guint i = 0; i < entities->len; i++) {
        EntityType kind = g_array_index(entities, Entity, i).type;
        if (kind == ENTITY_COIN || kind == ENTITY_SECRET || kind == ENTITY_CHECKPOINT) {
            g_array_append_val(solution->targets, ((SolveTarget){i, SOLVE_NOT_REACHED}));
        }
    }
    ReachabilityCheck check = {context, solution->targets,
                               first.found ? SOLVE_ON_ROUTE : SOLVE_REACHED};
    mark_reached(&check, first.route);
    for (size_t round = 0; round < G_N_ELEMENTS(budgets_seconds); round++) {
        for (guint i = 0; i < check.targets->len && !solution->incomplete; i++) {
            if (g_array_index(check.targets, SolveTarget, i).access < check.best &&
                (round == 0 || !is_out_of_reach(&check, i))) {
                search_target(&check, i, first.route, budgets_seconds[round]);
                solution->incomplete = context->status != SOLVE_FOUND;
            }
        }
    }
}
