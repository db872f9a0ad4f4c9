#include "sim/movers.h"

#include "sim/entity_behaviour.h"

// A platform that the hero could not reach by this much on a step needs no body.
static const double hero_margin = 0.25;
// High, so that a crate stays on a platform that turns back.
static const double platform_friction = 20;

typedef struct MoverBody {
    guint entity;
    PhysicsBody body;
    bool needed;
} MoverBody;

void movers_create(Sim *sim) {
    sim->movers = (Movers){.bodies = g_array_new(false, false, sizeof(MoverBody))};
}

void movers_destroy(Sim *sim) {
    g_array_unref(sim->movers.bodies);
}

// The collider goes in a straight line from where it is on one tick to where it is on the next.
static Collider collider_now(const Sim *sim, guint entity, Vec *velocity) {
    Collider collider = sim_entity_collider(sim, entity, sim->state.time);
    Box end = sim_entity_collider(sim, entity, sim->state.time + sim->dt).box;
    *velocity = vec_scale(vec_sub(end.min, collider.box.min), 1 / sim->dt);
    collider.box = box_move(collider.box, vec_scale(*velocity, sim->elapsed));
    return collider;
}

Shape movers_shape(const Sim *sim, guint entity) {
    Vec velocity;
    Collider collider = collider_now(sim, entity, &velocity);
    Box box = collider.box;
    bool one_way = collider.type == COLLIDER_ONE_WAY;
    Shape shape = one_way ? shape_edge(box.max, vec(box.min.x, box.max.y))
                          : shape_box(box_centre(box), box_size(box), vec(1, 0));
    shape.id = shape_id(SHAPE_MOVER, entity);
    shape.one_way = one_way;
    shape.centre = box_centre(box);
    shape.velocity = velocity;
    const Entity *platform = level_entity(sim->level, entity);
    const EntityBehaviour *behaviour = entity_behaviour(platform);
    if (behaviour->surface) {
        behaviour->surface(platform, &shape.surface);
    }
    return shape;
}

static MoverBody *find_or_add(Sim *sim, guint entity, Collider collider) {
    GArray *bodies = sim->movers.bodies;
    // Each step asks for them in much the same order, so the next one is tried first.
    for (guint tried = 0; tried < bodies->len; tried++) {
        guint i = (sim->movers.next + tried) % bodies->len;
        if (g_array_index(bodies, MoverBody, i).entity == entity) {
            sim->movers.next = i + 1;
            return &g_array_index(bodies, MoverBody, i);
        }
    }
    PhysicsBodyDef def = {.type = PHYSICS_KINEMATIC,
                          .state = {box_centre(collider.box), {1, 0}, .awake = true}};
    MoverBody added = {entity, physics_create_body(sim->physics, &def), false};
    PhysicsFilter filter = {CATEGORY_MOVER, CATEGORY_BODY | CATEGORY_HERO,
                            collider.type == COLLIDER_ONE_WAY};
    physics_add_shape(added.body,
                      &(PhysicsShapeDef){.box = box_around(vec(0, 0), box_size(collider.box)),
                                         .friction = platform_friction,
                                         .filter = filter,
                                         .id = shape_id(SHAPE_MOVER, entity)});
    g_array_append_val(bodies, added);
    return &g_array_index(bodies, MoverBody, bodies->len - 1);
}

static void drive(Sim *sim, guint entity) {
    Vec velocity;
    Collider collider = collider_now(sim, entity, &velocity);
    if (collider.type < COLLIDER_ONE_WAY) {
        return;
    }
    MoverBody *mover = find_or_add(sim, entity, collider);
    if (mover->needed) {
        return;
    }
    mover->needed = true;
    // Floats make it drift from its path, and a restored state may be at another time.
    Vec centre = box_centre(collider.box);
    if (vec_length(vec_sub(physics_body_state(sim->physics, mover->body).centre, centre)) > 0.001) {
        physics_place_body(sim->physics, mover->body, centre);
    }
    physics_set_velocity(mover->body, velocity);
}

void movers_drive(Sim *sim, double seconds) {
    const GArray *shapes = sim->nearby.shapes, *carriers = sim->activation.carriers;
    for (guint i = sim->nearby.edge_count; i < shapes->len; i++) {
        const Shape *shape = &g_array_index(shapes, Shape, i);
        double reach =
            hero_margin + (vec_length(shape->velocity) + vec_length(sim->hero.velocity)) * seconds;
        if (shape_id_type(shape->id) == SHAPE_MOVER &&
            box_overlaps(shape->bounds, box_grow(hero_box(sim), reach))) {
            drive(sim, shape_id_index(shape->id));
        }
    }
    for (guint i = 0; i < carriers->len; i++) {
        drive(sim, g_array_index(carriers, guint, i));
    }
    GArray *bodies = sim->movers.bodies;
    for (guint i = bodies->len; i-- > 0;) {
        MoverBody *mover = &g_array_index(bodies, MoverBody, i);
        if (mover->needed) {
            mover->needed = false;
        } else {
            physics_destroy_body(sim->physics, mover->body);
            g_array_remove_index_fast(bodies, i);
        }
    }
}
