#include "analysis/solve/solve_context.h"

#include <math.h>

#include "sim/solver_hint.h"

// Each changed world costs time and memory for every cell. Beyond this many cells in all, the rest
// ignore the pushed body. Beyond twice as many, they use the heuristic of the world as it starts.
enum { MAX_CHANGED_CELLS = 1500000 };

typedef struct ChangedWorld {
    uint64_t changes;
    NavGrid nav_grid;
    Heuristic to_goal;
} ChangedWorld;

static void free_changed_world(void *data) {
    ChangedWorld *world = data;
    heuristic_clear(&world->to_goal);
    nav_grid_clear(&world->nav_grid);
    g_free(world);
}

// It leads to the nearest goal, key or switch. Each piece of work that is left counts for more than
// the way to the next can, so that taking a key always looks like progress.
static Heuristic create_goal_heuristic(const SolveContext *context, const NavGrid *grid) {
    g_autoptr(GArray) targets = g_array_new(false, false, sizeof(Box));
    g_array_append_vals(targets, context->goals->data, context->goals->len);
    double work_left = 0, tiles_each = 4.0 * (grid->width + grid->height);
    for (guint i = 0; i < context->job->level->entities->len; i++) {
        SolverHint hint = sim_solver_hint(context->sim, i);
        work_left += hint.work_left;
        if (hint.has_target) {
            g_array_append_val(targets, hint.target);
        }
    }
    Heuristic heuristic = heuristic_create(grid, (const Box *)(void *)targets->data, targets->len);
    if (work_left > 0) {
        heuristic_add_distance(&heuristic, work_left * tiles_each, tiles_each);
    }
    return heuristic;
}

void solve_context_init(SolveContext *context) {
    context->start = *sim_state(context->sim);
    context->nav_grid = nav_grid_create(context->sim);
    context->to_goal = create_goal_heuristic(context, &context->nav_grid);
    context->changed_worlds =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_changed_world);
    context->scratch = g_array_new(false, false, sizeof(guint));
}

void solve_context_clear(SolveContext *context) {
    g_clear_pointer(&context->leaps, g_array_unref);
    g_clear_pointer(&context->scratch, g_array_unref);
    g_clear_pointer(&context->changed_worlds, g_hash_table_unref);
    heuristic_clear(&context->to_goal);
    nav_grid_clear(&context->nav_grid);
}

// NULL if it is new, and there is no room for it.
static const Heuristic *find_or_add_heuristic(SolveContext *context, uint64_t changes,
                                              guint max_cells) {
    ChangedWorld *changed = g_hash_table_lookup(context->changed_worlds, &changes);
    guint room = max_cells / nav_grid_cell_count(&context->nav_grid);
    if (!changed && g_hash_table_size(context->changed_worlds) < room) {
        changed = g_new(ChangedWorld, 1);
        changed->changes = changes;
        changed->nav_grid = nav_grid_create(context->sim);
        changed->to_goal = create_goal_heuristic(context, &changed->nav_grid);
        g_hash_table_insert(context->changed_worlds, &changed->changes, changed);
    }
    return changed ? &changed->to_goal : NULL;
}

const Heuristic *solve_context_heuristic(SolveContext *context, const WorldSummary *world) {
    const Heuristic *found = NULL;
    if (world->changes != 0) {
        found = find_or_add_heuristic(context, world->changes, MAX_CHANGED_CELLS);
    }
    if (!found && world->entity_changes != 0) {
        found = find_or_add_heuristic(context, world->entity_changes, 2 * MAX_CHANGED_CELLS);
    }
    return found ? found : &context->to_goal;
}

bool solve_context_has_time(SolveContext *context) {
    if (g_atomic_int_get(&context->job->stop)) {
        context->status = SOLVE_STOPPED;
    } else if (g_get_monotonic_time() > context->deadline) {
        context->status = SOLVE_OUT_OF_TIME;
    }
    return context->status == SOLVE_FOUND;
}

bool solve_context_has_budget(SolveContext *context) {
    int64_t max = context->job->options.max_ticks;
    if (max > 0 && context->job->solution.searched_ticks > max) {
        context->status = SOLVE_OUT_OF_TIME;
    }
    return solve_context_has_time(context);
}

int solve_context_human_hold_ticks(const SolveContext *context) {
    return (int)ceil(SOLVE_HUMAN_HOLD * context->job->feel.time_tick_rate - 1e-9);
}

void solve_context_mark_visited(SolveContext *context, const SimState *state) {
    const Level *level = context->job->level;
    double x = state->position.x, y = state->position.y + fmin(state->size.y / 2, 0.5);
    if (x >= 0 && x < level->width && y >= 0 && y < level->height) {
        Solution *solution = &context->job->solution;
        uint8_t *visited = &solution->visits[(size_t)y * (size_t)level->width + (size_t)x];
        context->last_discovery = *visited ? context->last_discovery : solution->searched_ticks;
        *visited = true;
    }
}

bool solve_context_touches(const SimState *state, const Entity *entity) {
    return box_overlaps(box_grow(box_standing(state->position, state->size), -0.02),
                        entity_collider(entity, state->time).box);
}
