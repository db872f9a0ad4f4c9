#include "sim/bodies.h"

#include "sim/entity_behaviour.h"
#include "sim/hero_grab.h"

// Any faster, and a falling crate could pass through a moving platform in one tick.
static const double max_fall_speed = 25;
// Box2D 2.4 allows 2 tiles a step, and a step may last a thirtieth of a second.
static const double max_speed = 55;
// A smaller change of speed in one step makes no sound.
static const double min_hit_speed = 3;
// Enough to keep a carried body from turning.
static const double load_spin_damping = 200;

static const Assembly *assembly_at(const Sim *sim, guint index) {
    return &g_array_index(sim->level->assemblies, Assembly, index);
}

void bodies_create(Sim *sim) {
    const Level *level = sim->level;
    guint count = level->bodies->len;
    sim->bodies = (Bodies){0};
    if (count == 0) {
        return;
    }
    sim->bodies = (Bodies){.states = g_new(SimBody, count),
                           .handles = g_new0(PhysicsBody, count),
                           .assemblies = g_new0(AssemblyState, level->assemblies->len),
                           .moved = g_array_new(false, false, sizeof(guint))};
    for (guint i = 0; i < count; i++) {
        const LevelBody *body = level_body(level, i);
        Vec rotation = vec(cos(body->angle), sin(body->angle));
        sim->bodies.states[i] =
            (SimBody){body->centre, rotation, body->centre, rotation, .awake = true};
    }
    for (guint i = 0; i < level->assemblies->len; i++) {
        bodies_update_bounds(sim, i);
    }
}

void bodies_destroy(Sim *sim) {
    Bodies *bodies = &sim->bodies;
    g_free(bodies->states);
    g_free(bodies->handles);
    g_free(bodies->assemblies);
    g_clear_pointer(&bodies->moved, g_array_unref);
}

static PhysicsFilter filter_of(const LevelBody *body) {
    if (body->intangible) {
        return (PhysicsFilter){0};
    }
    unsigned mask = CATEGORY_BODY | (body->passes_hero ? 0 : CATEGORY_HERO) |
                    (body->passes_ground ? 0 : CATEGORY_GROUND | CATEGORY_MOVER);
    return (PhysicsFilter){CATEGORY_BODY, (uint16_t)mask, false};
}

// The wheels are circles that slide with little friction, so the whole is one loose body. They have
// most of its mass, which keeps it upright.
static void add_wheels(PhysicsBody handle, const LevelBody *body, PhysicsShapeDef *frame) {
    const double wheel_friction = 0.0002, wheel_mass = 0.3;
    double radius = body->wheel_radius;
    for (int side = -1; side <= 1; side += 2) {
        Vec axle = vec(side * (body->size.x / 2 - radius), radius - body->size.y / 2);
        physics_add_shape(handle, &(PhysicsShapeDef){{axle, axle},
                                                     radius,
                                                     wheel_mass * body->mass,
                                                     wheel_friction,
                                                     frame->filter,
                                                     frame->id});
    }
    frame->box.min.y += 1.5 * radius;
    frame->mass *= 1 - 2 * wheel_mass;
}

static PhysicsBody create_body(Sim *sim, guint index) {
    LevelBody adjusted = *level_body(sim->level, index);
    const LevelBody *body = &adjusted;
    const EntityBehaviour *behaviour = entity_behaviour(level_body_entity(sim->level, index));
    if (behaviour->adjust_body) {
        behaviour->adjust_body(sim, assembly_at(sim, body->assembly)->entity, index, &adjusted);
    }
    if (hero_grab_is_load(&sim->state, index)) {
        adjusted.passes_hero = true;
        adjusted.spin_damping = load_spin_damping;
    }
    const SimBody *state = &sim->bodies.states[index];
    PhysicsBodyDef def = {
        sim->bodies.assemblies[body->assembly].held ? PHYSICS_KINEMATIC : PHYSICS_DYNAMIC,
        {state->centre, state->rotation, state->velocity, state->spin, state->awake},
        1 - body->lift,
        body->damping,
        body->spin_damping,
        index};
    PhysicsBody handle = physics_create_body(sim->physics, &def);
    PhysicsShapeDef shape = {.box = box_around(vec(0, 0), body->size),
                             .radius = body->round ? body->size.x / 2 : 0,
                             .mass = body->mass,
                             .friction = body->frictionless ? 0 : BODY_FRICTION,
                             .filter = filter_of(body),
                             .id = shape_id(SHAPE_BODY, index)};
    if (body->wheel_radius > 0) {
        add_wheels(handle, body, &shape);
    }
    physics_add_shape(handle, &shape);
    return handle;
}

static void create_joint(Sim *sim, const LevelJoint *joint) {
    PhysicsJointDef def = {.type = joint->type == JOINT_HINGE ? PHYSICS_HINGE : PHYSICS_ROPE,
                           .length = vec_length(vec_sub(joint->anchors[1], joint->anchors[0])),
                           .max_angle = joint->max_angle,
                           .motor_speed = joint->motor_speed,
                           .motor_torque = joint->motor_torque};
    for (int end = 0; end < 2; end++) {
        def.anchors[end] = assembly_local_anchor(sim->level, joint, end);
        if (joint->bodies[end] != JOINT_GROUND) {
            def.bodies[end] = sim->bodies.handles[joint->bodies[end]];
        }
    }
    physics_add_joint(sim->physics, &def);
}

void bodies_activate(Sim *sim, guint assembly) {
    const Assembly *parts = assembly_at(sim, assembly);
    for (guint i = parts->first_body; i < parts->first_body + parts->body_count; i++) {
        sim->bodies.handles[i] = create_body(sim, i);
    }
    for (guint i = 0; i < parts->joint_count; i++) {
        create_joint(sim, &g_array_index(sim->level->joints, LevelJoint, parts->first_joint + i));
    }
    sim->bodies.assemblies[assembly].active = true;
    sim->bodies.active_count++;
}

void bodies_deactivate(Sim *sim, guint assembly) {
    const Assembly *parts = assembly_at(sim, assembly);
    for (guint i = parts->first_body; i < parts->first_body + parts->body_count; i++) {
        physics_destroy_body(sim->physics, sim->bodies.handles[i]);
        sim->bodies.handles[i] = (PhysicsBody){0};
    }
    sim->bodies.assemblies[assembly].active = false;
    sim->bodies.assemblies[assembly].stopped_at = sim->state.time;
    sim->bodies.active_count--;
}

void bodies_update_bounds(Sim *sim, guint assembly) {
    const Assembly *parts = assembly_at(sim, assembly);
    Box bounds = bodies_shape(sim, parts->first_body).bounds;
    for (guint i = 1; i < parts->body_count; i++) {
        bounds = box_union(bounds, bodies_shape(sim, parts->first_body + i).bounds);
    }
    if (parts->joint_count > 0 || entity_kind(level_entity(sim->level, parts->entity))->moves) {
        bounds = box_union(bounds, level_entity(sim->level, parts->entity)->box);
    }
    sim->bodies.assemblies[assembly].bounds = bounds;
}

void bodies_recreate(Sim *sim, guint body, Vec centre, Vec velocity) {
    physics_destroy_body(sim->physics, sim->bodies.handles[body]);
    sim->bodies.states[body] = (SimBody){centre, {1, 0}, centre, {1, 0}, velocity, .awake = true};
    sim->bodies.handles[body] = create_body(sim, body);
    g_clear_pointer(&sim->snapshot, sim_snapshot_unref);
}

void bodies_move(Sim *sim, guint body, Vec centre) {
    guint assembly = level_body(sim->level, body)->assembly;
    if (sim->bodies.assemblies[assembly].active) {
        bodies_recreate(sim, body, centre, vec(0, 0));
    } else {
        sim->bodies.states[body] = (SimBody){centre, {1, 0}, centre, {1, 0}, .awake = true};
        g_clear_pointer(&sim->snapshot, sim_snapshot_unref);
    }
    bodies_update_bounds(sim, assembly);
    sim->activation.is_checked = false;
}

static int compare_to_entity(const void *entity, const void *assembly) {
    guint wanted = *(const guint *)entity, found = ((const Assembly *)assembly)->entity;
    return (wanted > found) - (wanted < found);
}

// Assemblies are in the order of their entities.
guint bodies_first_of_entity(const Sim *sim, guint entity) {
    const GArray *all = sim->level->assemblies;
    const Assembly *found = bsearch(&entity, all->data, all->len, sizeof *found, compare_to_entity);
    g_assert(found);
    return found->first_body;
}

void bodies_begin_tick(Sim *sim) {
    Bodies *bodies = &sim->bodies;
    if (!bodies->states) {
        return;
    }
    for (guint i = 0; i < bodies->moved->len; i++) {
        SimBody *body = &bodies->states[g_array_index(bodies->moved, guint, i)];
        body->previous_centre = body->centre;
        body->previous_rotation = body->rotation;
    }
    g_array_set_size(bodies->moved, 0);
}

typedef struct Reading {
    Sim *sim;
    double seconds;
} Reading;

static void note_hit(Sim *sim, guint index, Vec change) {
    SimState *state = &sim->state;
    double threshold = state->events & SIM_BODY_HIT ? state->hit_speed : min_hit_speed;
    if (vec_dot(change, change) > threshold * threshold && !hero_grab_is_load(state, index) &&
        entity_kind(level_body_entity(sim->level, index))->grip != GRIP_HANG) {
        state->events |= SIM_BODY_HIT;
        state->hit_body = (int)index;
        state->hit_speed = vec_length(change);
    }
}

static void read_body(void *context, uint32_t index, const PhysicsState *now) {
    const Reading *reading = context;
    Sim *sim = reading->sim;
    SimBody *body = &sim->bodies.states[index];
    if (!body->awake && !now->awake) {
        return;
    }
    note_hit(sim, index,
             vec_add(vec_sub(now->velocity, body->velocity),
                     vec(0, SIM_GRAVITY * reading->seconds / 2)));
    *body = (SimBody){
        now->centre, now->rotation, body->previous_centre, body->previous_rotation, now->velocity,
        now->spin,   now->awake};
    g_array_append_val(sim->bodies.moved, index);
    if (now->velocity.y < -max_fall_speed ||
        vec_dot(now->velocity, now->velocity) > max_speed * max_speed) {
        bodies_set_velocity(sim, index, now->velocity);
    }
}

void bodies_read(Sim *sim, double seconds) {
    if (sim->bodies.active_count > 0) {
        physics_for_each_moved(sim->physics, read_body, &(Reading){sim, seconds});
        if (sim->bodies.moved->len > 0) {
            g_clear_pointer(&sim->snapshot, sim_snapshot_unref);
        }
    }
}

bool bodies_have_moved(const Sim *sim) {
    return sim->bodies.moved && sim->bodies.moved->len > 0;
}

Shape bodies_shape(const Sim *sim, guint body) {
    const LevelBody *def = level_body(sim->level, body);
    const SimBody *state = &sim->bodies.states[body];
    Shape shape = def->round ? shape_circle(state->centre, def->size.x / 2)
                             : shape_box(state->centre, def->size, state->rotation);
    shape.id = shape_id(SHAPE_BODY, body);
    shape.velocity = state->velocity;
    shape.spin = state->spin;
    return shape;
}

bool bodies_is_loose(const Sim *sim, guint body) {
    return level_body_assembly(sim->level, body)->joint_count == 0;
}

void bodies_set_velocity(Sim *sim, guint body, Vec velocity) {
    velocity.y = fmax(velocity.y, -max_fall_speed);
    velocity = vec_scale(velocity, fmin(max_speed / fmax(vec_length(velocity), 1), 1));
    sim->bodies.states[body].velocity = velocity;
    physics_set_velocity(sim->bodies.handles[body], velocity);
}

const SimBody *sim_body(const Sim *sim, guint body) {
    return &sim->bodies.states[body];
}
