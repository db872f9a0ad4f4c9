#include "sim/skip.h"

#include "level/cells.h"
#include "sim/entity_behaviour.h"

enum { UNREACHED = -1 };

// The cell that a hero standing at these feet is in.
static int cell_at(const Level *level, Vec feet) {
    return (int)CLAMP(feet.y + 0.5, 0, level->height - 1) * level->width +
           (int)CLAMP(feet.x, 0, level->width - 1);
}

// For each cell, the steps to the nearest goal, or UNREACHED. The caller frees it.
static int *measure_steps_to_goal(const Level *level) {
    static const int moves[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int count = level->width * level->height, queued = 0;
    int *steps = g_new(int, (gsize)count);
    g_autofree int *queue = g_new(int, (gsize)count);
    for (int cell = 0; cell < count; cell++) {
        steps[cell] = UNREACHED;
    }
    for (guint i = 0; i < level->entities->len; i++) {
        int cell = cell_at(level, box_feet(level_entity(level, i)->box));
        if (level_entity(level, i)->type == ENTITY_GOAL && steps[cell] == UNREACHED) {
            steps[cell] = 0;
            queue[queued++] = cell;
        }
    }
    for (int next = 0; next < queued; next++) {
        for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
            int x = queue[next] % level->width + moves[i][0],
                y = queue[next] / level->width + moves[i][1];
            if (x >= 0 && x < level->width && y >= 0 && y < level->height &&
                steps[y * level->width + x] == UNREACHED &&
                !cell_is_block(level_cell(level, x, y))) {
                steps[y * level->width + x] = steps[queue[next]] + 1;
                queue[queued++] = y * level->width + x;
            }
        }
    }
    return steps;
}

static int steps_from(const Level *level, const int *steps, guint entity) {
    return steps[cell_at(level, box_feet(level_entity(level, entity)->box))];
}

// The checkpoint or goal that is furthest from the goal among those ahead of the hero, or -1.
static int find_target(const Sim *sim, const int *steps) {
    const Level *level = sim->level;
    // UNREACHED is the largest as an unsigned number.
    guint here = MIN((guint)steps[cell_at(level, sim->state.spawn)],
                     (guint)steps[cell_at(level, sim->state.position)]);
    int target = -1, most = UNREACHED;
    for (guint i = 0; i < level->entities->len; i++) {
        EntityType type = level_entity(level, i)->type;
        int away = steps_from(level, steps, i);
        if ((type == ENTITY_GOAL || (type == ENTITY_CHECKPOINT && (guint)away < here)) &&
            away > most) {
            most = away;
            target = (int)i;
        }
    }
    return target;
}

// Whether touching it has an effect that lasts past a death.
static bool has_lasting_touch(const Sim *sim, guint entity) {
    const EntityBehaviour *behaviour = entity_behaviour(level_entity(sim->level, entity));
    return behaviour->touch && (behaviour->kept_at_checkpoints || behaviour->start_feel) &&
           sim_entity_collider(sim, entity, sim->state.time).type == COLLIDER_TRIGGER;
}

typedef struct Passed {
    guint entity;
    int steps;
} Passed;

static int compare_passed(const void *a, const void *b, G_GNUC_UNUSED void *data) {
    return ((const Passed *)b)->steps - ((const Passed *)a)->steps;
}

// In the order in which the hero would have met them, so that the last feel gate counts.
static void touch_all_before(Sim *sim, const int *steps, guint target) {
    const Level *level = sim->level;
    g_autoptr(GArray) passed = g_array_new(false, false, sizeof(Passed));
    for (guint i = 0; i < level->entities->len; i++) {
        Passed item = {i, steps_from(level, steps, i)};
        if (item.steps >= steps_from(level, steps, target) && has_lasting_touch(sim, i)) {
            g_array_append_val(passed, item);
        }
    }
    g_array_sort_with_data(passed, compare_passed, NULL);
    for (guint i = 0; i < passed->len; i++) {
        guint entity = g_array_index(passed, Passed, i).entity;
        entity_behaviour(level_entity(level, entity))->touch(sim, entity);
    }
}

bool skip_to_next_checkpoint(Sim *sim) {
    SimState *state = &sim->state;
    g_autofree int *steps = measure_steps_to_goal(sim->level);
    int target = find_target(sim, steps);
    if (target < 0) {
        return false;
    }
    const Entity *entity = level_entity(sim->level, (guint)target);
    state->position = state->spawn = box_feet(entity->box);
    state->checkpoint = entity->type == ENTITY_CHECKPOINT ? target : state->checkpoint;
    touch_all_before(sim, steps, (guint)target);
    entity_states_reach_checkpoint(sim);
    state->feel_changes.spawn_gate = state->feel_changes.gate;
    return true;
}
