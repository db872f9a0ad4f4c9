#include "sim/entities/switch.h"

// While a body holds it down, its value is that body's index plus 1.
enum { DOWN = SWITCH_UNTOUCHED + 1, RELEASED };

static const double height = 0.25;

static int holding_body(const Sim *sim, guint index) {
    return (int)sim_entity_state(sim, index)->value - 1;
}

static bool is_on(const Sim *sim, guint index) {
    const EntityState *state = sim_entity_state(sim, index);
    return state->phase == DOWN || (state->phase == RELEASED &&
                                    sim->state.time < state->since + switch_seconds(sim, index));
}

// The body that held it is asked first, since that one may be inactive.
static unsigned tick(Sim *sim, guint index) {
    Box box = level_entity(sim->level, index)->box;
    int body = holding_body(sim, index);
    if (body < 0 || !block_has_body(sim, box, (guint)body)) {
        body = block_find_body(sim, box, NULL);
    }
    if (body != holding_body(sim, index)) {
        entity_states_edit(sim, index)->value = body + 1;
    }
    bool is_down = body >= 0 || block_has_hero(sim, box);
    if (is_down != (sim_entity_state(sim, index)->phase == DOWN)) {
        entity_states_set_phase(sim, index, is_down ? DOWN : RELEASED);
        block_raise_effect(sim, index, &switch_click);
    }
    return 0;
}

// Whether the hero can leave it on a plate: it is loose, and does not move by itself.
static bool is_weight(const Sim *sim, guint body) {
    return bodies_is_loose(sim, body) && !entity_kind(level_body_entity(sim->level, body))->ticks;
}

// Bodies go back to their places on a death. A weight that held the plate at the checkpoint stays
// on it instead, since the hero may have no way back to fetch it again.
static void respawn(Sim *sim, guint index) {
    switch_restart_timer(sim, index);
    int body = holding_body(sim, index);
    if (body >= 0 && is_weight(sim, (guint)body)) {
        const LevelBody *start = level_body(sim->level, (guint)body);
        SimBody *state = &sim->bodies.states[body];
        state->centre = state->previous_centre =
            vec_add(box_feet(level_entity(sim->level, index)->box), vec(0, start->size.y / 2));
        bodies_update_bounds(sim, start->assembly);
    }
}

// The nearest weight to a point, or -1. One that is lower down is hard to bring up.
static int find_weight(const Sim *sim, Vec point, double *distance) {
    int nearest = -1;
    *distance = INFINITY;
    for (guint i = 0; i < sim->level->bodies->len; i++) {
        Vec way = vec_sub(point, sim_body(sim, i)->centre);
        double length = vec_length(way) + 10 * fmax(way.y, 0);
        if (length < *distance && is_weight(sim, i)) {
            *distance = length;
            nearest = (int)i;
        }
    }
    return nearest;
}

// Without a timer, the work is to get behind the nearest weight and push it here.
static SolverHint hint(const Sim *sim, guint index) {
    Box box = level_entity(sim->level, index)->box;
    int held_by = holding_body(sim, index), weight = -1;
    double distance = 0;
    if (switch_seconds(sim, index) == 0 && (held_by < 0 || !is_weight(sim, (guint)held_by))) {
        weight = find_weight(sim, box_feet(box), &distance);
    }
    if (weight < 0) {
        bool on = is_on(sim, index) || switch_has_done_its_work(sim, index);
        return (SolverHint){.is_changed = on, .work_left = !on, .has_target = !on, .target = box};
    }
    Box body = bodies_shape(sim, (guint)weight).bounds;
    double behind = box_centre(body).x < box_centre(box).x ? body.min.x - 0.5 : body.max.x + 0.5;
    return (SolverHint){
        .work_left = 0.5 + 0.5 * fmin(distance / (sim->level->width + sim->level->height), 1),
        .has_target = true,
        .target = box_standing(vec(behind, body.min.y + 0.1), vec(0.5, 0.5))};
}

static void draw(const Appearance *appearance) {
    Box box = appearance->entity->box;
    box.max.y = box.min.y + 1;
    appearance_add(appearance, (Picture){.sprite = "plate",
                                         .fit = FIT_SLICED,
                                         .box = box,
                                         .border = {0.25, 0},
                                         .frame = appearance->sim &&
                                                  is_on(appearance->sim, appearance->index)});
}

static Box bounds(Entity *entity) {
    Box box = block_bounds(entity);
    box.max.y = box.min.y + height;
    return box;
}

static const EntityProperty properties[] = {
    BLOCK_AT_PROPERTY,
    {.key = "width",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Block, size.x),
     .min = BLOCK_MIN_SIZE,
     .max = BLOCK_MAX_SIZE,
     .help = "in tiles"},
    SWITCH_TARGET_PROPERTY,
    SWITCH_SECONDS_PROPERTY("how long it stays on after the weight is gone"),
    {0},
};

const EntityKind entity_plate = {
    .name = "plate",
    .help = "Powers its target while the hero, a crate or another loose body is on it.",
    .map_names = "pressureplate floorswitch floorbutton",
    .sprite = "plate",
    .properties = properties,
    .defaults = &(const Switch){.block.size = {1, 1}},
    .settings_size = sizeof(Switch),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = block_fit_box,
    .bounds = bounds,
    .collider_type = COLLIDER_TRIGGER,
    .ticks = true,
    .aid = AID_NONE,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick,
                                          .kept_at_checkpoints = true,
                                          .respawn = respawn,
                                          .gives_power = is_on,
                                          .hint = hint},
};
