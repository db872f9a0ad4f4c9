#include "sim/skip.h"

#include "level/cells.h"
#include "sim/entity_behaviour.h"

// A breadth-first search, with one pass from each checkpoint to the next.
typedef struct SkipSearch {
    Sim *sim;
    GHashTable *unmet; // by cell, a GArray of the entities there that matter and are still ahead
    GArray *met;       // of guint: those with a lasting touch, in the order in which they were met
    int *reached_on;   // for each cell, the number of the last pass that reached it
    bool *is_door;     // for each cell
    int *queue;
    int pass;
} SkipSearch;

// The cell that a hero standing at these feet is in.
static int cell_at(const Level *level, Vec feet) {
    return (int)CLAMP(feet.y + 0.5, 0, level->height - 1) * level->width +
           (int)CLAMP(feet.x, 0, level->width - 1);
}

// Whether touching it has an effect that lasts past a death.
static bool has_lasting_touch(const Sim *sim, guint entity) {
    const EntityBehaviour *behaviour = entity_behaviour(level_entity(sim->level, entity));
    return behaviour->touch && (behaviour->kept_at_checkpoints || behaviour->start_feel) &&
           sim_entity_collider(sim, entity, sim->state.time).type == COLLIDER_TRIGGER;
}

static void free_array(void *array) {
    g_array_unref(array);
}

static SkipSearch search_create(Sim *sim) {
    const Level *level = sim->level;
    gsize cells = (gsize)level->width * (gsize)level->height;
    SkipSearch search = {sim,
                         g_hash_table_new_full(NULL, NULL, NULL, free_array),
                         g_array_new(false, false, sizeof(guint)),
                         g_new0(int, cells),
                         g_new0(bool, cells),
                         g_new(int, cells),
                         0};
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        for (int row = 0;
             entity->type == ENTITY_DOOR && row < fmin(box_size(entity->box).y, level->height);
             row++) {
            search.is_door[cell_at(level, vec_add(box_feet(entity->box), vec(0, row)))] = true;
        }
        if (entity->type == ENTITY_CHECKPOINT || entity->type == ENTITY_GOAL ||
            has_lasting_touch(sim, i)) {
            void *cell = GINT_TO_POINTER(cell_at(level, box_feet(entity->box)));
            if (!g_hash_table_contains(search.unmet, cell)) {
                g_hash_table_insert(search.unmet, cell, g_array_new(false, false, sizeof(guint)));
            }
            g_array_append_val(g_hash_table_lookup(search.unmet, cell), i);
        }
    }
    return search;
}

static void search_clear(SkipSearch *search) {
    g_hash_table_unref(search->unmet);
    g_array_unref(search->met);
    g_free(search->reached_on);
    g_free(search->is_door);
    g_free(search->queue);
}

// Notes what is in the cell. Returns an entity of the wanted type there, or -1.
static int meet(SkipSearch *search, int cell, EntityType wanted) {
    GArray *entities = g_hash_table_lookup(search->unmet, GINT_TO_POINTER(cell));
    int found = -1;
    for (guint i = entities ? entities->len : 0; i-- > 0;) {
        guint entity = g_array_index(entities, guint, i);
        EntityType type = level_entity(search->sim->level, entity)->type;
        if (type == wanted) {
            found = (int)entity;
        } else if (type != ENTITY_GOAL) {
            g_array_append_val(search->met, entity);
        } else {
            continue;
        }
        g_array_remove_index(entities, i);
    }
    return found;
}

// The nearest entity of that type that has not been met yet, or -1. What is behind a door comes
// after all else, since the way to its key comes first.
static int find_nearest(SkipSearch *search, Vec from, EntityType wanted) {
    static const int moves[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Level *level = search->sim->level;
    g_autoptr(GArray) doors = g_array_new(false, false, sizeof(int));
    int queued = 0;
    search->queue[queued++] = cell_at(level, from);
    search->reached_on[search->queue[0]] = ++search->pass;
    for (int next = 0; next < queued; next++) {
        int found = meet(search, search->queue[next], wanted);
        if (found >= 0) {
            return found;
        }
        for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
            int x = search->queue[next] % level->width + moves[i][0],
                y = search->queue[next] / level->width + moves[i][1];
            int cell = y * level->width + x;
            if (x < 0 || x >= level->width || y < 0 || y >= level->height ||
                search->reached_on[cell] == search->pass ||
                cell_is_block(level_cell(level, x, y))) {
                continue;
            }
            search->reached_on[cell] = search->pass;
            if (search->is_door[cell]) {
                g_array_append_val(doors, cell);
            } else {
                search->queue[queued++] = cell;
            }
        }
        if (next + 1 == queued && doors->len > 0) {
            search->queue[queued++] = g_array_index(doors, int, doors->len - 1);
            g_array_set_size(doors, doors->len - 1);
        }
    }
    return -1;
}

// Follows the chain to the link after the hero's checkpoint.
static int find_target(SkipSearch *search) {
    const Level *level = search->sim->level;
    Vec at = level->start;
    for (int last = -1;;) {
        int next = find_nearest(search, at, ENTITY_CHECKPOINT);
        if (next < 0) {
            return find_nearest(search, at, ENTITY_GOAL);
        }
        if (last == search->sim->state.checkpoint) {
            return next;
        }
        last = next;
        at = box_feet(level_entity(level, (guint)next)->box);
    }
}

bool skip_to_next_checkpoint(Sim *sim) {
    SimState *state = &sim->state;
    SkipSearch search = search_create(sim);
    int target = find_target(&search);
    if (target >= 0) {
        const Entity *entity = level_entity(sim->level, (guint)target);
        state->position = state->spawn = box_feet(entity->box);
        state->checkpoint = entity->type == ENTITY_CHECKPOINT ? target : state->checkpoint;
        for (guint i = 0; i < search.met->len; i++) {
            guint passed = g_array_index(search.met, guint, i);
            const EntityBehaviour *behaviour = entity_behaviour(level_entity(sim->level, passed));
            g_assert(behaviour->touch);
            behaviour->touch(sim, passed);
        }
        entity_states_reach_checkpoint(sim);
        state->feel_changes.spawn_gate = state->feel_changes.gate;
    }
    search_clear(&search);
    return target >= 0;
}
