#include "sim/entities/block_common.h"

// More than Box2D lets the hero or a body sink into what they rest against.
static const double contact_depth = 0.02;

void block_fit_box(Entity *entity) {
    Block *block = entity->settings;
    Vec size = box_size(entity->box);
    block->at = entity->box.min;
    block->size = vec(CLAMP(size.x, BLOCK_MIN_SIZE, BLOCK_MAX_SIZE),
                      CLAMP(size.y, BLOCK_MIN_SIZE, BLOCK_MAX_SIZE));
}

Box block_bounds(Entity *entity) {
    const Block *block = entity->settings;
    return (Box){block->at, vec_add(block->at, block->size)};
}

Collider block_collider_until_used(const Sim *sim, guint index, double seconds) {
    Collider collider = entity_collider(level_entity(sim->level, index), seconds);
    collider.type = sim_entity_state(sim, index)->phase == 0 ? collider.type : COLLIDER_NONE;
    return collider;
}

bool block_has_hero(const Sim *sim, Box box) {
    return sim->state.phase != SIM_DEAD && box_overlaps(box, hero_box(sim));
}

bool block_is_stood_on(const Sim *sim, Box box) {
    const double tolerance = 0.05;
    Box inner = {{box.min.x + contact_depth, box.max.y}, {box.max.x - contact_depth, INFINITY}};
    return sim->state.grounded && fabs(sim->state.position.y - box.max.y) < tolerance &&
           block_has_hero(sim, inner);
}

bool block_is_clear(Sim *sim, Box box) {
    return !block_has_hero(sim, box_grow(box, -0.01)) &&
           block_find_body(sim, box_grow(box, -contact_depth), NULL) < 0;
}

bool block_has_body(const Sim *sim, Box box, guint body) {
    Shape shape = bodies_shape(sim, body);
    Vec normal;
    return bodies_is_loose(sim, body) && shape_gap(&shape, box, &normal) < 0;
}

typedef struct BodySearch {
    const Sim *sim;
    Box box;
    BlockBodyFilter *accepts;
    int found;
} BodySearch;

// The lowest index wins, so that the order in which Box2D reports them does not matter.
static void visit_body(void *context, PhysicsId id) {
    BodySearch *search = context;
    guint body = shape_id_index(id);
    if ((search->found < 0 || (int)body < search->found) &&
        block_has_body(search->sim, search->box, body) &&
        (!search->accepts || search->accepts(search->sim, body, search->box))) {
        search->found = (int)body;
    }
}

int block_find_body(Sim *sim, Box box, BlockBodyFilter *accepts) {
    BodySearch search = {sim, box, accepts, -1};
    if (sim->bodies.active_count > 0) {
        physics_query(sim->physics, box, CATEGORY_BODY, visit_body, &search);
    }
    return search.found;
}

EntityState block_drawn_state(const Appearance *appearance) {
    return appearance->sim ? *sim_entity_state(appearance->sim, appearance->index)
                           : (EntityState){0};
}

double block_drawn_age(const Appearance *appearance) {
    double now =
        appearance->before + (appearance->after - appearance->before) * appearance->fraction;
    double since = block_drawn_state(appearance).since;
    return since > 0 ? fmax(now - since, 0) : INFINITY;
}

void block_raise_effect(Sim *sim, guint index, const Effect *effect) {
    Vec centre = box_centre(sim_entity_collider(sim, index, sim->state.time).box);
    effect_raise(sim, (RaisedEffect){effect, centre, 1, (int)index});
}
