#include "lab/solve/survey.h"

#include "lab/solve/obstacle.h"

// Each prize is tried briefly first, so that those out of reach cannot use up the others' time.
// These are seconds of play.
static const double efforts[] = {2000, 10000, 50000};

typedef struct Survey {
    Solver *solver;
    GArray *prizes;
    SolveAccess best; // that can be hoped for
} Survey;

static const Thing *thing_of(const Survey *survey, guint prize) {
    guint index = g_array_index(survey->prizes, SolvePrize, prize).thing;
    return &g_array_index(survey->solver->job->level->things, Thing, index);
}

// Plays a route from the start, and credits all that the simulation says it touched.
static void credit(Survey *survey, GByteArray *route) {
    Sim *sim = survey->solver->sim;
    g_autoptr(GArray) states = route_play(sim, route);
    bool *lit = g_new0(bool, sim_level(sim)->things->len + 1);
    for (guint i = 0; i < states->len; i++) {
        lit[g_array_index(states, SimState, i).checkpoint + 1] = true;
    }
    SolveAccess access = sim_state(sim)->phase == SIM_FINISHED ? SOLVE_ON_ROUTE : SOLVE_REACHED;
    for (guint i = 0; i < survey->prizes->len; i++) {
        SolvePrize *prize = &g_array_index(survey->prizes, SolvePrize, i);
        if ((sim_is_taken(sim, prize->thing) || lit[prize->thing + 1]) && prize->access < access) {
            prize->access = access;
        }
    }
    g_free(lit);
}

// Searches on from the moment that the route touches the thing, so that none of the effort goes on
// other ways to it. If the goal is found, the route is made to end there.
static void go_on(Solver *solver, GByteArray *route, const Thing *thing, int effort) {
    g_autoptr(GArray) states = route_play(solver->sim, route);
    guint tick = 0;
    while (tick < route->len && !solver_touches(&g_array_index(states, SimState, tick), thing)) {
        tick++;
    }
    if (tick == route->len) {
        return;
    }
    Quest quest = {.from = &g_array_index(states, SimState, tick), .effort = effort};
    Finding rest = search_run(solver, &quest);
    if (rest.found) {
        g_byte_array_append(g_byte_array_set_size(route, tick), rest.route->data, rest.route->len);
    }
    g_byte_array_unref(rest.route);
}

static void try_for(Survey *survey, guint prize, const GByteArray *lead_in, double effort) {
    Solver *solver = survey->solver;
    const Thing *thing = thing_of(survey, prize);
    g_auto(Guide) guide = guide_create(&solver->chart, &thing->box, 1);
    Quest quest = {.lead_in = lead_in,
                   .via = thing,
                   .to_via = &guide,
                   .ends_there = survey->best == SOLVE_REACHED,
                   .effort = control_ticks(&solver->job->feel, effort)};
    Finding finding = search_run(solver, &quest);
    if (!finding.found && !quest.ends_there) {
        go_on(solver, finding.route, thing, (int)quest.effort);
    }
    credit(survey, finding.route);
    g_byte_array_unref(finding.route);
}

static bool is_out_of_reach(const Survey *survey, guint prize) {
    const Solver *solver = survey->solver;
    return obstacle_find(solver->job->level, &solver->job->feel, &solver->start,
                         &thing_of(survey, prize)->box, 1) != OBSTACLE_NONE;
}

void survey_run(Solver *solver, Finding first) {
    Solution *solution = &solver->job->solution;
    const GArray *things = solver->job->level->things;
    for (guint i = 0; i < things->len; i++) {
        ThingKind kind = g_array_index(things, Thing, i).kind;
        if (kind == THING_COIN || kind == THING_CHECKPOINT) {
            g_array_append_val(solution->prizes, ((SolvePrize){i, SOLVE_NOT_REACHED}));
        }
    }
    Survey survey = {solver, solution->prizes, first.found ? SOLVE_ON_ROUTE : SOLVE_REACHED};
    credit(&survey, first.route);
    for (size_t round = 0; round < G_N_ELEMENTS(efforts); round++) {
        for (guint i = 0; i < survey.prizes->len && !solution->cut_short; i++) {
            if (g_array_index(survey.prizes, SolvePrize, i).access < survey.best &&
                (round == 0 || !is_out_of_reach(&survey, i))) {
                try_for(&survey, i, first.route, efforts[round]);
                solution->cut_short = solver->halt != SOLVE_FOUND;
            }
        }
    }
}
