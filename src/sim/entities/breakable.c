#include "sim/entities/block_common.h"

enum { WHOLE, BROKEN };

// A boulder or a cart has to come at it this fast.
static const double min_boulder_speed = 3;
// Further than any body goes in a tick.
static const double boulder_reach = 2;

// It breaks on the tick before the blow, so whatever strikes it keeps its speed. What only slides
// along it is moved no closer, and so stays outside the box that is shrunk a little.
static Box struck_from(const Sim *sim, Box box, Vec velocity) {
    const double margin = 0.05;
    Vec lead = vec_scale(velocity, -sim->dt - 2 * margin / fmax(vec_length(velocity), 1));
    box = box_grow(box, -margin);
    return box_union(box, box_move(box, lead));
}

static bool is_dashed_into(const Sim *sim, Box box) {
    const ControlState *control = &sim->state.control;
    return control->pose == CONTROL_DASHING &&
           block_has_hero(sim, struck_from(sim, box, vec(control->written.x, control->written.y)));
}

// A hero who is heavy or a ball breaks it by speed alone, head on.
static bool is_crashed_into(const Sim *sim, Box box) {
    const double min_speed = 14;
    int gate = sim->state.feel_changes.gate;
    if (gate != FEEL_GATE_HEAVY && gate != FEEL_GATE_TUMBLING) {
        return false;
    }
    // Gravity adds to a fall before the blow.
    Vec velocity = vec_scale(sim->state.velocity, 1.15);
    Vec fast = vec(fabs(sim->state.velocity.x) > min_speed ? velocity.x : 0,
                   fabs(sim->state.velocity.y) > min_speed ? velocity.y : 0);
    return !vec_equal(fast, vec(0, 0)) && block_has_hero(sim, struck_from(sim, box, fast));
}

static bool is_striking_boulder(const Sim *sim, guint body, Box surroundings) {
    EntityType type = level_body_entity(sim->level, body)->type;
    if (type != ENTITY_BOULDER && type != ENTITY_CART) {
        return false;
    }
    Box box = box_grow(surroundings, -boulder_reach);
    Shape shape = bodies_shape(sim, body);
    Vec towards;
    shape_gap(&shape, box, &towards);
    return vec_dot(shape.velocity, towards) > min_boulder_speed &&
           block_has_body(sim, struck_from(sim, box, shape.velocity), body);
}

static const ParticleKind debris = {
    .sprite = "debris", .drag = 1, .gravity = 30, .keeps_frame = true};
static const Effect broken = {.sound = "break",
                              .emitters = {{&debris, 7, 9, 0.7, 0.25, 0.7, TINT_WHITE},
                                           {&particle_puff, 4, 4, 0.35, 0, 1, TINT_DUST}}};

static unsigned tick(Sim *sim, guint index) {
    Box box = level_entity(sim->level, index)->box;
    if (sim_entity_state(sim, index)->phase == WHOLE &&
        (is_dashed_into(sim, box) || is_crashed_into(sim, box) ||
         block_find_body(sim, box_grow(box, boulder_reach), is_striking_boulder) >= 0)) {
        entity_states_set_phase(sim, index, BROKEN);
        block_raise_effect(sim, index, &broken);
    }
    return 0;
}

// Which blocks are broken is left out: there are too many combinations, and the hero's place or the
// boulder's already tells them apart.
static SolverHint hint(const Sim *sim, guint index) {
    (void)index;
    return (SolverHint){.is_wall = sim_feel(sim)->dash_speed == 0 &&
                                   !sim->state.feel_changes.has_gates &&
                                   sim->level->bodies->len == 0};
}

static void draw(const Appearance *appearance) {
    if (block_drawn_state(appearance).phase == WHOLE) {
        appearance_add(
            appearance,
            (Picture){.sprite = "breakable", .fit = FIT_SLICED, .box = appearance->entity->box});
    }
}

const EntityKind entity_breakable = {
    .name = "breakable",
    .help = "A block that a dash, or a fast boulder, cart, or heavy or tumbling hero, breaks.",
    .map_names = "breakableblock breakablewall destructible dashblock",
    .sprite = "breakable",
    .properties = (const EntityProperty[]){BLOCK_AT_PROPERTY, BLOCK_SIZE_PROPERTY, {0}},
    .defaults = &(const Block){.size = {1, 1}},
    .settings_size = sizeof(Block),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = block_fit_box,
    .bounds = block_bounds,
    .collider_type = COLLIDER_SOLID,
    .ticks = true,
    .is_costly = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick,
                                          .collider = block_collider_until_used,
                                          .kept_at_checkpoints = true,
                                          .hint = hint},
};
