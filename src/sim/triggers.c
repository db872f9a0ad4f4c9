#include "sim/triggers.h"

#include "sim/entity_behaviour.h"

// Boxes that overlap by less than this only touch.
static const double tolerance = 1e-4;

static guint nearby_entity(const Sim *sim, guint i) {
    return g_array_index(sim->nearby.entities, guint, i);
}

void triggers_sense(Sim *sim, ControlSenses *senses) {
    for (guint i = 0; i < sim->nearby.entities->len; i++) {
        const EntityBehaviour *behaviour =
            entity_behaviour(level_entity(sim->level, nearby_entity(sim, i)));
        if (behaviour->sense) {
            behaviour->sense(sim, nearby_entity(sim, i), senses);
        }
    }
    for (guint i = 0; i < sim->activation.ticking->len; i++) {
        guint index = g_array_index(sim->activation.ticking, guint, i);
        const EntityBehaviour *behaviour = entity_behaviour(level_entity(sim->level, index));
        if (behaviour->sense_body) {
            behaviour->sense_body(sim, index, senses);
        }
    }
}

static Shape shape_of(Collider collider) {
    Vec size = box_size(collider.box), centre = box_centre(collider.box);
    return collider.round ? shape_circle(centre, fmin(size.x, size.y) / 2)
                          : shape_box(centre, size, vec(1, 0));
}

// The feet are spared less, or low spikes could never reach them.
Box triggers_vulnerable_part(const Sim *sim, Box box) {
    Vec size = box_size(box);
    double margin = fmin(sim->feel.assist_hurt_margin, fmin(size.x, size.y) / 2 - 0.04);
    Box inner = box_grow(box, -margin);
    inner.min.y = box.min.y + fmin(margin, 0.25);
    return inner;
}

bool triggers_sweep(const Shape *shape, Box box, Vec move) {
    ShapeHit hit = {0};
    return shape_gap(shape, box_move(box, move), &hit.normal) < 0 ||
           shape_gap(shape, box, &hit.normal) < 0 || shape_cast(shape, box, move, &hit);
}

// The collider's type if the hero touched it on this tick, or else COLLIDER_NONE.
static ColliderType touched_as(const Sim *sim, guint entity) {
    const SimState *state = &sim->state;
    Collider collider = sim_entity_collider(sim, entity, state->time);
    if (collider.type != COLLIDER_TRIGGER && collider.type != COLLIDER_HAZARD) {
        return COLLIDER_NONE;
    }
    // As seen from the collider, which then stands still.
    Vec move = vec_sub(state->position, sim->triggers.from);
    if (entity_kind(level_entity(sim->level, entity))->moves) {
        Box end = sim_entity_collider(sim, entity, state->time + sim->dt).box;
        move = vec_sub(move, vec_sub(end.min, collider.box.min));
    }
    Box box = box_grow(box_standing(sim->triggers.from, state->size), -tolerance);
    if (!box_overlaps(collider.box, box_union(box, box_move(box, move)))) {
        return COLLIDER_NONE;
    }
    box = collider.type == COLLIDER_HAZARD ? triggers_vulnerable_part(sim, box) : box;
    Shape shape = shape_of(collider);
    return triggers_sweep(&shape, box, move) ? collider.type : COLLIDER_NONE;
}

bool triggers_touching(const Sim *sim, guint entity) {
    return touched_as(sim, entity) != COLLIDER_NONE;
}

unsigned triggers_touch_hero(Sim *sim, Vec from) {
    sim->triggers.from = from;
    Box path = box_union(box_standing(from, sim->state.size), hero_box(sim));
    nearby_cover(sim, path);
    path = box_grow(path, ENTITY_MAX_OVERHANG);
    unsigned events = 0;
    for (guint i = 0; i < sim->nearby.entities->len; i++) {
        const Entity *entity = level_entity(sim->level, nearby_entity(sim, i));
        ColliderType type = box_overlaps(entity->box, path) ? touched_as(sim, nearby_entity(sim, i))
                                                            : COLLIDER_NONE;
        events |= type == COLLIDER_HAZARD ? SIM_DIE : 0;
        if (type != COLLIDER_NONE && entity_behaviour(entity)->touch) {
            events |= entity_behaviour(entity)->touch(sim, nearby_entity(sim, i));
        }
    }
    for (guint i = 0; i < sim->activation.ticking->len; i++) {
        guint index = g_array_index(sim->activation.ticking, guint, i);
        const EntityBehaviour *behaviour = entity_behaviour(level_entity(sim->level, index));
        events |= behaviour->meet_hero ? behaviour->meet_hero(sim, index) : 0;
    }
    return events;
}

typedef struct BodyTouch {
    Sim *sim;
    guint entity;
    const EntityBehaviour *behaviour;
    Box box;
    unsigned events;
} BodyTouch;

static void touch_body(void *context, PhysicsId id) {
    BodyTouch *touch = context;
    Sim *sim = touch->sim;
    guint body = shape_id_index(id);
    Shape shape = bodies_shape(sim, body);
    Vec normal;
    if (bodies_is_loose(sim, body) && shape_gap(&shape, touch->box, &normal) < 0) {
        touch->events |= touch->behaviour->touch_body(sim, touch->entity, body);
    }
}

unsigned triggers_touch_bodies(Sim *sim) {
    const GArray *triggers = sim->activation.triggers;
    BodyTouch touch = {.sim = sim};
    for (guint i = 0; bodies_have_moved(sim) && i < triggers->len; i++) {
        touch.entity = g_array_index(triggers, guint, i);
        touch.behaviour = entity_behaviour(level_entity(sim->level, touch.entity));
        touch.box = sim_entity_collider(sim, touch.entity, sim->state.time).box;
        physics_query(sim->physics, touch.box, CATEGORY_BODY, touch_body, &touch);
    }
    return touch.events;
}
