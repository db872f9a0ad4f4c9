#include "sim/activation.h"

#include "sim/entity_behaviour.h"

// Larger than any view, by the distance that the hero may go between checks.
static const Vec region_size = {88, 60};
static const double check_distance = 6;
static const double check_seconds = 0.25;
// Further than the fastest body can go between checks.
static const double ground_margin = 16;
// How far the region may move before all the level's assemblies are looked through again.
static const double district_margin = 32;
// Bodies that are this close may be touching.
static const double touch_margin = 0.1;

void activation_create(Sim *sim) {
    sim->activation = (Activation){.candidates = g_array_new(false, false, sizeof(guint)),
                                   .carriers = g_array_new(false, false, sizeof(guint)),
                                   .triggers = g_array_new(false, false, sizeof(guint)),
                                   .ticking = g_array_new(false, false, sizeof(guint))};
}

void activation_destroy(Sim *sim) {
    g_array_unref(sim->activation.candidates);
    g_array_unref(sim->activation.carriers);
    g_array_unref(sim->activation.triggers);
    g_array_unref(sim->activation.ticking);
}

static AssemblyState *assembly_at(const Sim *sim, guint index) {
    return &sim->bodies.assemblies[index];
}

static guint first_body(const Sim *sim, guint assembly) {
    return g_array_index(sim->level->assemblies, Assembly, assembly).first_body;
}

static guint candidate_at(const Sim *sim, guint i) {
    return g_array_index(sim->activation.candidates, guint, i);
}

static void list_candidates(Sim *sim, Box box) {
    Activation *activation = &sim->activation;
    activation->district = box_grow(box, district_margin);
    g_array_set_size(activation->candidates, 0);
    for (guint i = 0; i < sim->level->assemblies->len; i++) {
        const AssemblyState *assembly = assembly_at(sim, i);
        if (assembly->active || box_overlaps(assembly->bounds, activation->district)) {
            g_array_append_val(activation->candidates, i);
        }
    }
}

// Makes the candidates include all that reach into the box, and returns their number.
static guint cover(Sim *sim, Box box) {
    if (!box_contains(sim->activation.district, box)) {
        list_candidates(sim, box);
    }
    return sim->activation.candidates->len;
}

// All that an assembly may touch before the next check, if nothing strikes it.
static Box reach_of(const Sim *sim, guint assembly) {
    const SimBody *body = sim_body(sim, first_body(sim, assembly));
    Box box = box_grow(assembly_at(sim, assembly)->bounds, touch_margin);
    return box_union(box, box_move(box, vec_scale(body->velocity, check_seconds)));
}

static bool extend(Box *region, Box box) {
    bool grows = !box_contains(*region, box);
    *region = box_union(*region, box);
    return grows;
}

// Going through them in both directions takes in a long row in two passes.
static bool extend_over_bodies(Sim *sim, Box *region) {
    bool grew = false;
    guint count = cover(sim, *region);
    for (guint pass = 0; pass < 2 * count && (pass != count || grew); pass++) {
        guint i = candidate_at(sim, pass < count ? pass : 2 * count - 1 - pass);
        if (box_overlaps(assembly_at(sim, i)->bounds, *region)) {
            grew |= extend(region, reach_of(sim, i));
        }
    }
    return grew;
}

static bool has_body_near(Sim *sim, Box region, Box box) {
    for (guint i = 0, count = cover(sim, box_union(region, box)); i < count; i++) {
        if (box_overlaps(assembly_at(sim, candidate_at(sim, i))->bounds, box)) {
            return true;
        }
    }
    return false;
}

static void list_entity(Activation *activation, const Entity *entity, guint index) {
    if (entity_behaviour(entity)->touch_body) {
        g_array_append_val(activation->triggers, index);
    }
    if (entity_behaviour(entity)->tick || entity_behaviour(entity)->meet_hero) {
        g_array_append_val(activation->ticking, index);
    }
}

// Lists the region's entities, apart from those that are bodies. A platform that may carry a body
// is taken in with its whole path.
static bool extend_over_entities(Sim *sim, Box *region, GArray *found) {
    const double carrier_margin = 6;
    Activation *activation = &sim->activation;
    bool grew = false;
    g_array_set_size(activation->carriers, 0);
    g_array_set_size(activation->triggers, 0);
    g_array_set_size(activation->ticking, 0);
    spatial_index_find(&sim->level->actor_index, *region, found);
    for (guint i = 0; i < found->len; i++) {
        guint index =
            g_array_index(sim->level->actors, EntityRef, g_array_index(found, guint, i)).index;
        const Entity *entity = level_entity(sim->level, index);
        list_entity(activation, entity, index);
        if (entity_is_platform(entity) &&
            has_body_near(sim, *region, box_grow(entity->box, carrier_margin))) {
            g_array_append_val(activation->carriers, index);
            grew |=
                entity_kind(entity)->moves && extend(region, box_grow(entity->box, touch_margin));
        }
    }
    return grew;
}

// Something that has moved while the bodies on it were inactive.
typedef struct Support {
    Box was;
    Vec moved;
} Support;

static bool rests_on(Box body, Box support) {
    return fabs(body.min.y - support.max.y) < 2 * touch_margin &&
           box_centre(body).x > support.min.x && box_centre(body).x < support.max.x;
}

// A platform goes on while its load is inactive, so the load is put back on it.
static void catch_up(Sim *sim, guint index, GArray *supports) {
    AssemblyState *assembly = assembly_at(sim, index);
    const Support *under = NULL;
    Support platform;
    for (guint i = 0; !under && i < sim->activation.carriers->len; i++) {
        guint entity = g_array_index(sim->activation.carriers, guint, i);
        platform.was = sim_entity_collider(sim, entity, assembly->stopped_at).box;
        platform.moved =
            vec_sub(sim_entity_collider(sim, entity, sim->state.time).box.min, platform.was.min);
        under = rests_on(assembly->bounds, platform.was) ? &platform : NULL;
    }
    for (guint i = 0; !under && i < supports->len; i++) {
        const Support *support = &g_array_index(supports, Support, i);
        under = rests_on(assembly->bounds, support->was) ? support : NULL;
    }
    if (under && bodies_is_loose(sim, first_body(sim, index))) {
        Support load = {assembly->bounds, under->moved};
        SimBody *body = &sim->bodies.states[first_body(sim, index)];
        body->previous_centre = body->centre = vec_add(body->centre, load.moved);
        assembly->bounds = box_move(assembly->bounds, load.moved);
        g_array_append_val(supports, load);
    }
}

static int compare_heights(const void *a, const void *b, void *sim) {
    double first = assembly_at(sim, *(const guint *)a)->bounds.min.y;
    double second = assembly_at(sim, *(const guint *)b)->bounds.min.y;
    return (first > second) - (first < second);
}

// A body that comes back asleep has no contacts, and would give way under the first thing to land
// on it.
static void wake(Sim *sim, guint assembly) {
    const Assembly *parts = &g_array_index(sim->level->assemblies, Assembly, assembly);
    for (guint i = 0; i < parts->body_count; i++) {
        sim->bodies.states[parts->first_body + i].awake = true;
    }
}

static void activate_from_the_bottom(Sim *sim, GArray *assemblies) {
    g_autoptr(GArray) supports = g_array_new(false, false, sizeof(Support));
    g_array_sort_with_data(assemblies, compare_heights, sim);
    for (guint i = 0; i < assemblies->len; i++) {
        guint index = g_array_index(assemblies, guint, i);
        if (assembly_at(sim, index)->stopped_at != sim->state.time) {
            catch_up(sim, index, supports);
            wake(sim, index);
        }
        bodies_activate(sim, index);
    }
}

static void check(Sim *sim) {
    Box region = box_around(sim->state.position, region_size);
    // A restored snapshot may have put any body anywhere.
    if (!sim->activation.is_checked) {
        list_candidates(sim, region);
    }
    for (guint i = 0; i < sim->activation.candidates->len; i++) {
        if (assembly_at(sim, candidate_at(sim, i))->active) {
            bodies_update_bounds(sim, candidate_at(sim, i));
        }
    }
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    do {
        while (extend_over_bodies(sim, &region)) {
        }
    } while (extend_over_entities(sim, &region, found));

    g_array_set_size(found, 0);
    Box occupied = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (guint n = 0, count = cover(sim, region); n < count; n++) {
        guint i = candidate_at(sim, n);
        const AssemblyState *assembly = assembly_at(sim, i);
        if (box_overlaps(assembly->bounds, region)) {
            guint entity = g_array_index(sim->level->assemblies, Assembly, i).entity;
            list_entity(&sim->activation, level_entity(sim->level, entity), entity);
            occupied = box_union(occupied, assembly->bounds);
            if (!assembly->active) {
                g_array_append_val(found, i);
            }
        } else if (assembly->active) {
            bodies_deactivate(sim, i);
        }
    }
    activate_from_the_bottom(sim, found);
    if (sim->bodies.active_count > 0) {
        terrain_load(
            sim, box_grow(sim->activation.carriers->len > 0 ? region : occupied, ground_margin));
    }
}

void activation_update(Sim *sim) {
    Activation *activation = &sim->activation;
    const SimState *state = &sim->state;
    if (sim->level->actors->len == 0 && sim->level->bodies->len == 0) {
        return;
    }
    bool is_due =
        bodies_have_moved(sim) && fabs(state->time - activation->checked_at) > check_seconds;
    Vec gone = vec_sub(state->position, activation->checked_from);
    if (!activation->is_checked || is_due ||
        vec_dot(gone, gone) > check_distance * check_distance) {
        check(sim);
        activation->is_checked = true;
        activation->checked_at = state->time;
        activation->checked_from = state->position;
    }
}
