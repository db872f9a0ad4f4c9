#include "sim/area.h"

#include "sim/hero_grab.h"
#include "sim/sim_internal.h"

void area_fit_box(Entity *entity) {
    Vec size = box_size(entity->box);
    *(Area *)entity->settings =
        (Area){entity->box.min, {fmax(size.x, AREA_MIN_SIZE), fmax(size.y, AREA_MIN_SIZE)}};
}

Box area_bounds(Entity *entity) {
    const Area *area = entity->settings;
    return (Box){area->at, vec_add(area->at, area->size)};
}

typedef struct Visit {
    Sim *sim;
    guint entity;
    AreaAction *act;
} Visit;

static void visit_body(void *context, PhysicsId id) {
    const Visit *visit = context;
    Sim *sim = visit->sim;
    guint body = shape_id_index(id);
    Box area = level_entity(sim->level, visit->entity)->box, box = bodies_shape(sim, body).bounds;
    Vec inside = vec(fmin(box.max.x, area.max.x) - fmax(box.min.x, area.min.x),
                     fmin(box.max.y, area.max.y) - fmax(box.min.y, area.min.y));
    bool is_held = sim->bodies.assemblies[level_body(sim->level, body)->assembly].held ||
                   (sim->state.control.carrying && hero_grab_is_load(&sim->state, body));
    if (inside.x > 0 && inside.y > 0 && !is_held) {
        visit->act(sim, visit->entity, body,
                   inside.x * inside.y / (box_size(box).x * box_size(box).y));
    }
}

void area_for_each_body(Sim *sim, guint entity, AreaAction *act) {
    if (sim->bodies.active_count > 0) {
        physics_query(sim->physics, level_entity(sim->level, entity)->box, CATEGORY_BODY,
                      visit_body, &(Visit){sim, entity, act});
    }
}
