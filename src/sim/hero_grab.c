#include "sim/hero_grab.h"

#include "sim/sim_internal.h"

// How far outside the collider the hands reach.
static const double rope_reach = 0.3, lift_reach = 0.3;
static const double max_load_size = 2;
// A load moves to its place over the head at most this fast, relative to the hero. It is dropped if
// the ground holds it further than `max_load_lag` from there, besides its own size.
static const double lift_speed = 14, max_load_lag = 1.25;
// How fast a rope's links move into line with the hero who holds it.
static const double max_link_speed = 40;

typedef struct Reach {
    const Sim *sim;
    int link, liftable; // the nearest of each, as an index in Level.bodies; or -1
} Reach;

static double distance_to(const Sim *sim, int body) {
    return body < 0
               ? INFINITY
               : vec_length(vec_sub(sim_body(sim, (guint)body)->centre, box_centre(hero_box(sim))));
}

// Box2D reports shapes in no set order, so a tie goes to the lower index.
static int nearer(const Sim *sim, int a, int b) {
    double to_a = distance_to(sim, a), to_b = distance_to(sim, b);
    return to_a < to_b || (to_a == to_b && a < b) ? a : b;
}

static double gap_to(const Sim *sim, guint body) {
    Shape shape = bodies_shape(sim, body);
    Vec normal;
    return shape_gap(&shape, hero_box(sim), &normal);
}

// It must be ahead of the hero, and not under their feet.
static bool can_lift(const Sim *sim, guint body) {
    const SimState *state = &sim->state;
    const LevelBody *def = level_body(sim->level, body);
    Vec offset = vec_sub(sim_body(sim, body)->centre, state->position);
    return def->mass <= sim->feel.grab_strength + 1e-9 &&
           fmax(def->size.x, def->size.y) <= max_load_size && offset.y > 0 &&
           (offset.x < 0) == state->control.facing_left && gap_to(sim, body) < lift_reach &&
           !sim->bodies.assemblies[def->assembly].held;
}

static void consider(void *context, PhysicsId id) {
    Reach *reach = context;
    const Sim *sim = reach->sim;
    guint body = shape_id_index(id);
    EntityGrip grip = entity_kind(level_body_entity(sim->level, body))->grip;
    if (grip == GRIP_HANG && gap_to(sim, body) < rope_reach) {
        reach->link = nearer(sim, reach->link, (int)body);
    } else if (grip == GRIP_LIFT && can_lift(sim, body)) {
        reach->liftable = nearer(sim, reach->liftable, (int)body);
    }
}

// A rope's id is one more than its index in Level.assemblies.
static const Assembly *rope_of(const Sim *sim, int id) {
    return &g_array_index(sim->level->assemblies, Assembly, id - 1);
}

static Vec anchor_of(const Sim *sim, const Assembly *rope) {
    return g_array_index(sim->level->joints, LevelJoint, rope->first_joint).anchors[0];
}

// How far along its rope a link is.
static double link_distance(const Sim *sim, guint link) {
    const Assembly *rope = level_body_assembly(sim->level, link);
    return vec_length(vec_sub(level_body(sim->level, link)->centre, anchor_of(sim, rope)));
}

static ControlRope describe_rope(const Sim *sim, int id) {
    const Assembly *rope = rope_of(sim, id);
    return (ControlRope){id, vec_sub(box_centre(hero_box(sim)), anchor_of(sim, rope)),
                         link_distance(sim, rope->first_body + rope->body_count - 1)};
}

// From a body's centre to where that is when it is carried.
static Vec way_to_hands(const Sim *sim, guint body) {
    double height = sim->state.size.y + level_body(sim->level, body)->size.y / 2 + 0.05;
    return vec_sub(vec_add(sim->state.position, vec(0, height)), sim_body(sim, body)->centre);
}

static bool is_within_hold(const Sim *sim, guint body) {
    Vec size = level_body(sim->level, body)->size;
    return vec_length(way_to_hands(sim, body)) <
           max_load_lag + vec_length(vec_add(size, sim->state.size)) / 2;
}

int hero_grab_sense(const Sim *sim, ControlSenses *senses) {
    const SimState *state = &sim->state;
    Reach reach = {sim, -1, -1};
    if (state->control.carrying) {
        reach.liftable = is_within_hold(sim, state->load - 1) ? (int)state->load - 1 : -1;
    } else if (state->control.rope == 0) {
        physics_query(sim->physics, box_grow(hero_box(sim), fmax(rope_reach, lift_reach)),
                      CATEGORY_BODY, consider, &reach);
    }
    int rope = reach.link >= 0 ? (int)level_body(sim->level, (guint)reach.link)->assembly + 1
                               : state->control.rope;
    if (rope != 0) {
        senses->rope = describe_rope(sim, rope);
    }
    if (reach.liftable >= 0) {
        senses->liftable_mass = level_body(sim->level, (guint)reach.liftable)->mass;
    }
    return reach.liftable;
}

static Vec limit_length(Vec a, double max) {
    return vec_scale(a, max / fmax(vec_length(a), max));
}

// The links above the hands are drawn taut, and the rest trail.
static void pull_rope(Sim *sim, Vec hero_velocity) {
    const Assembly *rope = rope_of(sim, sim->state.control.rope);
    Vec anchor = anchor_of(sim, rope);
    Vec hands = vec_add(box_centre(hero_box(sim)), vec_scale(hero_velocity, sim->dt));
    double held_at = fmax(vec_length(vec_sub(hands, anchor)), 0.1);
    for (guint link = rope->first_body; link < rope->first_body + rope->body_count; link++) {
        double along = link_distance(sim, link);
        Vec way = vec_sub(vec_lerp(anchor, hands, along / held_at), sim_body(sim, link)->centre);
        bodies_set_velocity(sim, link, limit_length(vec_scale(way, 1 / sim->dt), max_link_speed));
        if (along >= held_at) {
            break;
        }
    }
}

static void move_load(Sim *sim, Vec hero_velocity) {
    guint body = sim->state.load - 1;
    // A hero who runs against a wall gets nowhere.
    hero_velocity.x = sim->state.velocity.x == 0 ? 0 : hero_velocity.x;
    Vec closing = limit_length(vec_scale(way_to_hands(sim, body), 1 / sim->dt), lift_speed);
    bodies_set_velocity(sim, body, vec_add(hero_velocity, closing));
}

// Box2D's body is made afresh whenever it becomes the load or stops being it. That may also be the
// work of sim_restore(). A load is held upright.
static void remake_load(Sim *sim) {
    Bodies *bodies = &sim->bodies;
    if (bodies->load == sim->state.load) {
        return;
    }
    const guint changed[] = {bodies->load, sim->state.load};
    bodies->load = sim->state.load;
    for (size_t i = 0; i < G_N_ELEMENTS(changed); i++) {
        if (changed[i] == 0 || !bodies->handles[changed[i] - 1].handle) {
            continue;
        }
        SimBody *body = &bodies->states[changed[i] - 1];
        body->rotation = changed[i] == bodies->load ? vec(1, 0) : body->rotation;
        body->awake = true;
        guint assembly = level_body(sim->level, changed[i] - 1)->assembly;
        bodies_deactivate(sim, assembly);
        bodies_activate(sim, assembly);
    }
    nearby_begin_tick(sim);
}

void hero_grab_apply(Sim *sim, const ControlResult *result, int liftable) {
    SimState *state = &sim->state;
    if (state->control.carrying) {
        state->load = (guint)liftable + 1;
    } else if (state->load != 0 && !(result->events & CONTROL_THROW) &&
               gap_to(sim, state->load - 1) > 0) {
        state->load = 0;
    }
    remake_load(sim);
    if (state->control.carrying) {
        move_load(sim, result->velocity);
    } else if (result->events & CONTROL_THROW) {
        bodies_set_velocity(sim, state->load - 1, result->throw_velocity);
    }
    if (state->control.rope != 0) {
        pull_rope(sim, result->velocity);
    }
}

void hero_grab_forget(SimState *state) {
    state->load = 0;
    state->control.carrying = false;
    state->control.rope = 0;
}
