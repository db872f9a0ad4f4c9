#include "sim/hero_weight.h"

#include "sim/hero_contacts.h"
#include "sim/sim_internal.h"

// A body that is this close to the hero's side is being pushed.
static const double push_reach = 0.04;
// What the hero's own starts, stops and jumps pass to a hanging body, as a fraction. All of it
// would make an instant feel throw a swing about.
static const double kick_fraction = 0.3;

enum { MAX_LOAD_BODIES = 64 };

// The bodies that a push has to move.
typedef struct Load {
    const Sim *sim;
    double direction, mass;
    guint bodies[MAX_LOAD_BODIES];
    int count;
    Box pusher; // the bounds of the body whose neighbours are being looked for
} Load;

static void add_to_load(Load *load, guint body) {
    for (int i = 0; i < load->count; i++) {
        if (load->bodies[i] == body) {
            return;
        }
    }
    if (load->count < MAX_LOAD_BODIES) {
        load->bodies[load->count++] = body;
        load->mass += level_body(load->sim->level, body)->mass;
    }
}

// A body passes a push on to those that are ahead of it, and carries those that are on top.
static void add_neighbour(void *context, PhysicsId id) {
    const double margin = 0.1;
    Load *load = context;
    Box box = bodies_shape(load->sim, shape_id_index(id)).bounds, pusher = load->pusher;
    Vec centre = box_centre(box);
    bool is_on_top = box.min.y > pusher.max.y - margin;
    bool is_carried = is_on_top && centre.x > pusher.min.x && centre.x < pusher.max.x;
    bool is_ahead = !is_on_top && box.max.y > pusher.min.y + margin &&
                    (centre.x - box_centre(pusher).x) * load->direction > 0;
    if (box_overlaps(box, box_grow(pusher, push_reach)) && (is_carried || is_ahead) &&
        bodies_is_loose(load->sim, shape_id_index(id))) {
        add_to_load(load, shape_id_index(id));
    }
}

void hero_weight_sense_load(const Sim *sim, double direction, ControlSenses *senses) {
    Box box = hero_box(sim);
    Load load = {.sim = sim, .direction = direction};
    for (guint i = sim->nearby.edge_count + sim->nearby.mover_count;
         direction != 0 && i < sim->nearby.shapes->len; i++) {
        const Shape *shape = &g_array_index(sim->nearby.shapes, Shape, i);
        guint body = shape_id_index(shape->id);
        Vec normal;
        if (!box_overlaps(box_grow(box, push_reach), shape->bounds) ||
            !bodies_is_loose(sim, body) || shape_gap(shape, box, &normal) > push_reach ||
            normal.x * direction >= 0 || fabs(normal.x) < 0.7 ||
            hero_contacts_is_step(sim, shape, normal, box.min.y) ||
            !hero_contacts_blocks(sim, shape, normal, box, vec(0, 0))) {
            continue;
        }
        add_to_load(&load, body);
        senses->load_speed = shape_outline_velocity(shape, box_centre(box)).x;
    }
    for (int i = 0; i < load.count && load.mass <= sim->feel.push_strength + 1e-9; i++) {
        load.pusher = bodies_shape(sim, load.bodies[i]).bounds;
        physics_query(sim->physics, box_grow(load.pusher, push_reach), CATEGORY_BODY, add_neighbour,
                      &load);
    }
    senses->load_mass = load.mass;
    senses->load_drag = BODY_FRICTION * SIM_GRAVITY;
    senses->on_loose_ground = sim->state.grounded && sim->state.ground.body >= 0 &&
                              bodies_is_loose(sim, (guint)sim->state.ground.body);
}

void hero_weight_react(Sim *sim, const ControlResult *result) {
    const SimState *state = &sim->state;
    Hero *hero = &sim->hero;
    hero->reaction = vec(0, 0);
    if (!state->grounded || state->ground.body < 0) {
        return;
    }
    // Without this, pushing a crate that rests on the same body would drive both along.
    hero->reaction.x = -result->push_force;
    if (!bodies_is_loose(sim, (guint)state->ground.body)) {
        Vec change = vec(result->run_change,
                         hero->following ? 0 : fmax(result->velocity.y - state->velocity.y, 0));
        hero->reaction =
            vec_sub(hero->reaction, vec_scale(change, kick_fraction * hero->body_mass / sim->dt));
    }
}

void hero_weight_apply(Sim *sim) {
    const Hero *hero = &sim->hero;
    const SimGround *ground = &sim->state.ground;
    if (!sim->state.grounded || ground->body < 0 || !sim->bodies.handles[ground->body].handle) {
        return;
    }
    Vec on_ground = hero->reaction;
    if (hero->following) {
        // The contact has no friction, so it carries only the part of the weight that presses into
        // the body. The rest, which would make the hero slide, is given to the body directly.
        Vec weight = vec(0, -hero->body_mass * SIM_GRAVITY);
        Vec pressing = vec_scale(ground->normal, vec_dot(weight, ground->normal));
        physics_apply_force(sim->physics, hero->body, pressing, sim->state.position);
        on_ground = vec_add(on_ground, vec_sub(weight, pressing));
    }
    physics_apply_force(sim->physics, sim->bodies.handles[ground->body], on_ground, ground->point);
}
