#include "sim/entities/switch.h"

#include "sim/power.h"

// A switch with a timer stays in PRESSED when that has run out.
enum { PRESSED = SWITCH_UNTOUCHED + 1 };

const Effect switch_click = {.sound = "switch",
                             .emitters = {{&particle_spark, 4, 4, 0.25, 0.25, 0.4, TINT_WHITE}}};

static bool is_on(const Sim *sim, guint index) {
    const EntityState *state = sim_entity_state(sim, index);
    double seconds = switch_seconds(sim, index);
    return state->phase == PRESSED && (seconds == 0 || sim->state.time < state->since + seconds);
}

static unsigned touch(Sim *sim, guint index) {
    bool was_on = is_on(sim, index);
    if (!was_on || switch_seconds(sim, index) > 0) {
        entity_states_set_phase(sim, index, PRESSED);
    }
    if (!was_on) {
        block_raise_effect(sim, index, &switch_click);
    }
    return 0;
}

static unsigned touch_body(Sim *sim, guint index, guint body) {
    return sim_body(sim, body)->awake ? touch(sim, index) : 0;
}

void switch_restart_timer(Sim *sim, guint index) {
    entity_states_edit(sim, index)->since = sim->state.time;
}

// Whether a target has shut again with the hero on its far side from the switch.
static bool has_shut_behind_hero(const Sim *sim, guint index, guint target) {
    Box wall = level_entity(sim->level, target)->box;
    Vec to_switch = vec_sub(box_centre(level_entity(sim->level, index)->box), box_centre(wall));
    Vec to_hero = vec_sub(sim->state.position, box_centre(wall));
    bool is_upright = box_size(wall).y >= box_size(wall).x;
    return (is_upright ? to_switch.x * to_hero.x : to_switch.y * to_hero.y) < 0 &&
           sim_solver_hint(sim, target).is_wall;
}

bool switch_has_done_its_work(const Sim *sim, guint index) {
    bool was_pressed = sim_entity_state(sim, index)->phase != SWITCH_UNTOUCHED;
    const GArray *changed = sim_changed_entities(sim);
    int targets = 0, done = 0;
    for (guint i = 0; was_pressed && i < changed->len; i++) {
        guint target = g_array_index(changed, guint, i);
        const GArray *sources = level_entity(sim->level, target)->sources;
        for (guint j = 0; sources && j < sources->len; j++) {
            bool is_own = g_array_index(sources, guint, j) == index;
            targets += is_own;
            done +=
                is_own && (power_is_on(sim, target) || has_shut_behind_hero(sim, index, target));
        }
    }
    return targets > 0 && done == targets;
}

static SolverHint hint(const Sim *sim, guint index) {
    bool on = is_on(sim, index) || switch_has_done_its_work(sim, index);
    return (SolverHint){.is_changed = on,
                        .work_left = !on,
                        .has_target = !on,
                        .target = level_entity(sim->level, index)->box};
}

static void draw(const Appearance *appearance) {
    appearance_add(appearance, (Picture){.sprite = "switch",
                                         .box = appearance->entity->box,
                                         .frame = appearance->sim &&
                                                  is_on(appearance->sim, appearance->index)});
}

static const EntityProperty properties[] = {
    BLOCK_AT_PROPERTY,
    SWITCH_TARGET_PROPERTY,
    SWITCH_SECONDS_PROPERTY("how long it stays on after a touch; 0 is for good"),
    {0},
};

// It is one tile, standing in the middle of whatever box it is given.
static void fit_box(Entity *entity) {
    ((Switch *)entity->settings)->block.at = vec_sub(box_feet(entity->box), vec(0.5, 0));
}

const EntityKind entity_switch = {
    .name = "switch",
    .help = "Powers its target once the hero or a moving body has touched it.",
    .map_names = "lever",
    .sprite = "switch",
    .properties = properties,
    .defaults = &(const Switch){.block.size = {1, 1}},
    .settings_size = sizeof(Switch),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = fit_box,
    .bounds = block_bounds,
    .collider_type = COLLIDER_TRIGGER,
    .acts_on_bodies = true,
    .aid = AID_NONE,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.kept_at_checkpoints = true,
                                          .respawn = switch_restart_timer,
                                          .touch = touch,
                                          .touch_body = touch_body,
                                          .gives_power = is_on,
                                          .hint = hint},
};
