#include "sim/nearby.h"

#include "level/mover.h"
#include "sim/hero_grab.h"
#include "sim/sim_internal.h"

// How far the neighbourhood reaches beyond what was asked for.
static const double margin = 2.5;

void nearby_create(Sim *sim) {
    sim->nearby = (Nearby){.shapes = g_array_sized_new(false, false, sizeof(Shape), 16),
                           .entities = g_array_new(false, false, sizeof(guint)),
                           .movers = g_array_new(false, false, sizeof(guint))};
}

void nearby_destroy(Sim *sim) {
    g_array_unref(sim->nearby.shapes);
    g_array_unref(sim->nearby.entities);
    g_array_unref(sim->nearby.movers);
}

static void add_found(void *context, PhysicsId id) {
    Sim *sim = context;
    if (shape_id_type(id) == SHAPE_BODY &&
        (level_body(sim->level, shape_id_index(id))->passes_hero ||
         hero_grab_is_load(&sim->state, shape_id_index(id)))) {
        return;
    }
    // Box2D reports a body with wheels once for each of its parts.
    if (shape_id_type(id) == SHAPE_BODY &&
        level_body(sim->level, shape_id_index(id))->wheel_radius > 0 && nearby_find(sim, id)) {
        return;
    }
    Shape shape = shape_id_type(id) == SHAPE_EDGE ? *terrain_edge(sim, id)
                                                  : bodies_shape(sim, shape_id_index(id));
    g_array_append_val(sim->nearby.shapes, shape);
}

static void find_bodies(Sim *sim) {
    Nearby *nearby = &sim->nearby;
    if (nearby->shapes->len > nearby->edge_count + nearby->mover_count) {
        g_array_set_size(nearby->shapes, nearby->edge_count + nearby->mover_count);
    }
    if (sim->bodies.active_count > 0) {
        physics_query(sim->physics, nearby->box, CATEGORY_BODY, add_found, sim);
    }
}

static void find_movers(Sim *sim) {
    Nearby *nearby = &sim->nearby;
    if (nearby->shapes->len > nearby->edge_count) {
        g_array_set_size(nearby->shapes, nearby->edge_count);
    }
    Box reach = box_grow(nearby->box, MOVER_MAX_SPEED * sim->dt);
    for (guint i = 0; i < nearby->movers->len; i++) {
        guint index = g_array_index(nearby->movers, guint, i);
        Collider collider = sim_entity_collider(sim, index, sim->state.time);
        if (collider.type >= COLLIDER_ONE_WAY && box_overlaps(collider.box, reach)) {
            Shape shape = movers_shape(sim, index);
            g_array_append_val(nearby->shapes, shape);
        }
    }
    nearby->mover_count = nearby->shapes->len - nearby->edge_count;
    nearby->moved_at = sim->elapsed;
}

void nearby_cover(Sim *sim, Box box) {
    Nearby *nearby = &sim->nearby;
    if (box_contains(nearby->box, box)) {
        return;
    }
    nearby->box = box_grow(box, margin);
    terrain_load(sim, box_grow(nearby->box, 0.1));
    g_array_set_size(nearby->shapes, 0);
    physics_query(sim->physics, nearby->box, CATEGORY_GROUND, add_found, sim);
    nearby->edge_count = nearby->shapes->len;
    level_find_entities(sim->level, box_grow(nearby->box, ENTITY_MAX_OVERHANG), nearby->entities);
    g_array_set_size(nearby->movers, 0);
    guint kept = 0;
    for (guint i = 0; i < nearby->entities->len; i++) {
        guint index = g_array_index(nearby->entities, guint, i);
        const Entity *entity = level_entity(sim->level, index);
        if (entity_is_platform(entity)) {
            g_array_append_val(nearby->movers, index);
        }
        if (!entity_kind(entity)->is_scenery) {
            g_array_index(nearby->entities, guint, kept++) = index;
        }
    }
    g_array_set_size(nearby->entities, kept);
    nearby_begin_tick(sim);
}

void nearby_begin_tick(Sim *sim) {
    find_movers(sim);
    find_bodies(sim);
}

void nearby_update(Sim *sim) {
    Nearby *nearby = &sim->nearby;
    for (guint i = 0; i < nearby->mover_count; i++) {
        Shape *shape = &g_array_index(nearby->shapes, Shape, nearby->edge_count + i);
        shape_move(shape, vec_scale(shape->velocity, sim->elapsed - nearby->moved_at));
    }
    nearby->moved_at = sim->elapsed;
    find_bodies(sim);
}

const Shape *nearby_find(const Sim *sim, PhysicsId id) {
    NEARBY_FOR_EACH(shape, sim) {
        if (shape->id == id) {
            return shape;
        }
    }
    return NULL;
}
