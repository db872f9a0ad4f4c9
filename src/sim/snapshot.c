#include "sim/snapshot.h"

#include "sim/sim_internal.h"

// A body that has left its place in the level. Floats hold all that Box2D knows of its turn and
// speed, and keep a search's many snapshots small.
typedef struct SavedBody {
    Vec centre;
    float cosine, sine, vx, vy, spin;
    float stopped_at; // or below 0 if it was active
    guint index;
    bool awake;
} SavedBody;

struct SimSnapshot {
    GArray *entities; // of SavedEntity, or NULL
    guint count;
    SavedBody bodies[]; // in the order of Level.bodies
};

static SavedBody save_body(const Sim *sim, guint index) {
    const SimBody *body = sim_body(sim, index);
    const AssemblyState *assembly =
        &sim->bodies.assemblies[level_body(sim->level, index)->assembly];
    return (SavedBody){body->centre,
                       (float)body->rotation.x,
                       (float)body->rotation.y,
                       (float)body->velocity.x,
                       (float)body->velocity.y,
                       (float)body->spin,
                       assembly->active ? -1 : (float)assembly->stopped_at,
                       index,
                       body->awake};
}

static SavedBody initial_body(const Level *level, guint index) {
    const LevelBody *body = level_body(level, index);
    return (SavedBody){.centre = body->centre,
                       .cosine = (float)cos(body->angle),
                       .sine = (float)sin(body->angle),
                       .index = index,
                       .awake = true};
}

static bool has_been_active(const Sim *sim, guint body) {
    const AssemblyState *assembly = &sim->bodies.assemblies[level_body(sim->level, body)->assembly];
    return assembly->active || assembly->stopped_at > 0;
}

static SimSnapshot *create(const Sim *sim) {
    guint total = sim->level->bodies->len, count = 0;
    for (guint i = 0; i < total; i++) {
        count += has_been_active(sim, i);
    }
    SimSnapshot *snapshot = g_atomic_rc_box_alloc0(sizeof(SimSnapshot) + count * sizeof(SavedBody));
    for (guint i = 0; i < total; i++) {
        if (has_been_active(sim, i)) {
            snapshot->bodies[snapshot->count++] = save_body(sim, i);
        }
    }
    if (sim->entities.changed->len > 0) {
        snapshot->entities = g_array_new(false, false, sizeof(SavedEntity));
        entity_states_save(sim, snapshot->entities);
    }
    return snapshot;
}

SimSnapshot *sim_snapshot(const Sim *sim) {
    return sim->snapshot ? sim_snapshot_ref(sim->snapshot) : create(sim);
}

SimSnapshot *snapshot_for_edited_level(const Sim *sim, const guint *indexes) {
    SimSnapshot *snapshot = create(sim);
    if (snapshot->entities) {
        g_autoptr(GArray) saved = snapshot->entities;
        snapshot->entities = g_array_new(false, false, sizeof(SavedEntity));
        entity_states_renumber(saved, indexes, snapshot->entities);
    }
    return snapshot;
}

SimSnapshot *sim_snapshot_ref(SimSnapshot *snapshot) {
    return snapshot ? g_atomic_rc_box_acquire(snapshot) : NULL;
}

static void clear_snapshot(void *snapshot) {
    g_clear_pointer(&((SimSnapshot *)snapshot)->entities, g_array_unref);
}

void sim_snapshot_unref(SimSnapshot *snapshot) {
    if (snapshot) {
        g_atomic_rc_box_release_full(snapshot, clear_snapshot);
    }
}

size_t sim_snapshot_bytes(const SimSnapshot *snapshot) {
    return snapshot ? sizeof *snapshot + snapshot->count * sizeof(SavedBody) +
                          (snapshot->entities ? snapshot->entities->len * sizeof(SavedEntity) : 0)
                    : 0;
}

static bool is_same(const SavedBody *a, const SavedBody *b) {
    return a->centre.x == b->centre.x && a->centre.y == b->centre.y && a->sine == b->sine &&
           a->cosine == b->cosine && a->vx == b->vx && a->vy == b->vy && a->spin == b->spin &&
           a->awake == b->awake && a->stopped_at == b->stopped_at;
}

// An assembly that differs is taken out of the world. Activation puts it back, with none of the
// contacts that it had.
static void restore_body(Sim *sim, const SavedBody *saved) {
    guint index = level_body(sim->level, saved->index)->assembly;
    AssemblyState *assembly = &sim->bodies.assemblies[index];
    if (assembly->active) {
        bodies_deactivate(sim, index);
    }
    assembly->stopped_at = saved->stopped_at < 0 ? sim->state.time : saved->stopped_at;
    Vec rotation = vec(saved->cosine, saved->sine);
    sim->bodies.states[saved->index] =
        (SimBody){saved->centre, rotation,    saved->centre, rotation, vec(saved->vx, saved->vy),
                  saved->spin,   saved->awake};
    bodies_update_bounds(sim, index);
    sim->activation.is_checked = false;
}

void snapshot_restore(Sim *sim, SimSnapshot *snapshot) {
    if (!snapshot || snapshot == sim->snapshot) {
        return;
    }
    const GArray *entities = snapshot->entities;
    entity_states_restore(sim, entities ? (const SavedEntity *)(const void *)entities->data : NULL,
                          entities ? entities->len : 0);
    const SavedBody *next = snapshot->bodies, *end = next + snapshot->count;
    for (guint i = 0; i < sim->level->bodies->len; i++) {
        bool is_saved = next < end && next->index == i;
        if (is_saved || has_been_active(sim, i)) {
            SavedBody wanted = is_saved ? *next++ : initial_body(sim->level, i);
            SavedBody now = save_body(sim, i);
            if (!is_same(&wanted, &now)) {
                restore_body(sim, &wanted);
            }
        }
    }
    sim_snapshot_unref(sim->snapshot);
    sim->snapshot = sim_snapshot_ref(snapshot);
}
