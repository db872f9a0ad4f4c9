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
    GArray *wheeled; // of guint: the bodies with wheels that have been visited; or NULL
} Visit;

// Box2D reports a body with wheels once for each of its parts.
static bool is_repeat(Visit *visit, guint body) {
    if (level_body(visit->sim->level, body)->wheel_radius == 0) {
        return false;
    }
    visit->wheeled = visit->wheeled ? visit->wheeled : g_array_new(false, false, sizeof(guint));
    for (guint i = 0; i < visit->wheeled->len; i++) {
        if (g_array_index(visit->wheeled, guint, i) == body) {
            return true;
        }
    }
    g_array_append_val(visit->wheeled, body);
    return false;
}

static void visit_body(void *context, PhysicsId id) {
    Visit *visit = context;
    Sim *sim = visit->sim;
    guint body = shape_id_index(id);
    Box area = level_entity(sim->level, visit->entity)->box, box = bodies_shape(sim, body).bounds;
    Vec inside = vec(fmin(box.max.x, area.max.x) - fmax(box.min.x, area.min.x),
                     fmin(box.max.y, area.max.y) - fmax(box.min.y, area.min.y));
    bool is_held = sim->bodies.assemblies[level_body(sim->level, body)->assembly].held ||
                   (sim->state.control.carrying && hero_grab_is_load(&sim->state, body));
    if (inside.x > 0 && inside.y > 0 && !is_held && !is_repeat(visit, body)) {
        visit->act(sim, visit->entity, body,
                   inside.x * inside.y / (box_size(box).x * box_size(box).y));
    }
}

void area_for_each_body(Sim *sim, guint entity, AreaAction *act) {
    if (sim->bodies.active_count > 0) {
        Visit visit = {sim, entity, act, NULL};
        physics_query(sim->physics, level_entity(sim->level, entity)->box, CATEGORY_BODY,
                      visit_body, &visit);
        g_clear_pointer(&visit.wheeled, g_array_unref);
    }
}
