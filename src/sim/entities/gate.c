#include "sim/entities/block_common.h"
#include "sim/power.h"

typedef struct Gate {
    Block block;
    bool inverted;
    int look;
} Gate;

enum { BARS, HATCH };

enum { AS_AT_START, SWITCHED };

// Only its picture takes this long. Its collider comes and goes at once.
static const double opening_seconds = 0.25, closing_seconds = 0.12;

static bool is_open_in(const Entity *entity, int phase) {
    bool starts_open = !entity->sources || ((const Gate *)entity->settings)->inverted;
    return starts_open == (phase == AS_AT_START);
}

static bool is_open(const Sim *sim, guint index) {
    return is_open_in(level_entity(sim->level, index), sim_entity_state(sim, index)->phase);
}

static Collider collider(const Sim *sim, guint index, double seconds) {
    (void)seconds;
    return (Collider){is_open(sim, index) ? COLLIDER_NONE : COLLIDER_SOLID,
                      level_entity(sim->level, index)->box, false};
}

static const Effect moved = {.sound = "gate", .min_interval = 0.15};

static int wanted_phase(const Sim *sim, guint index) {
    bool is_linked = level_entity(sim->level, index)->sources != NULL;
    return is_linked && power_is_on(sim, index) ? SWITCHED : AS_AT_START;
}

static unsigned tick(Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    int phase = wanted_phase(sim, index);
    if (phase != sim_entity_state(sim, index)->phase &&
        (is_open_in(entity, phase) || block_is_clear(sim, entity->box))) {
        entity_states_set_phase(sim, index, phase);
        block_raise_effect(sim, index, &moved);
    }
    return 0;
}

// A distant gate does not tick, so it may be due to open as the hero comes near.
static SolverHint hint(const Sim *sim, guint index) {
    bool will_open = is_open_in(level_entity(sim->level, index), wanted_phase(sim, index));
    return (SolverHint){.is_changed = sim_entity_state(sim, index)->phase == SWITCHED,
                        .is_wall = !is_open(sim, index) && !will_open};
}

// From 0 when it is shut to 1 when it is open. The editor shows a gate with no link as shut.
static double drawn_opening(const Appearance *appearance) {
    if (!appearance->sim) {
        return ((const Gate *)appearance->entity->settings)->inverted;
    }
    double age = block_drawn_age(appearance);
    return is_open(appearance->sim, appearance->index) ? fmin(age / opening_seconds, 1)
                                                       : fmax(1 - age / closing_seconds, 0);
}

static void add_part(const Appearance *appearance, int frame, double bottom, double top) {
    Box box = appearance->entity->box;
    if (top > bottom) {
        appearance_add(appearance, (Picture){.sprite = "gate",
                                             .fit = FIT_SLICED,
                                             .box = {{box.min.x, bottom}, {box.max.x, top}},
                                             .frame = frame});
    }
}

// Its two leaves swing down from the ends of its top edge.
static void draw_hatch(const Appearance *appearance) {
    const double steps = 8; // a software renderer keeps a picture for each angle
    Box box = appearance->entity->box;
    Vec size = vec(box_size(box).x / 2, fmin(box_size(box).y, 0.5));
    double angle = G_PI / 2 * round(drawn_opening(appearance) * steps) / steps;
    for (int side = -1; side <= 1; side += 2) {
        Vec hinge = vec(box_centre(box).x + side * size.x, box.max.y - size.y / 2);
        Vec rotation = vec(cos(angle), side * sin(angle));
        Vec centre = vec_sub(hinge, vec_scale(rotation, side * size.x / 2));
        appearance_add(appearance, (Picture){.sprite = "hatch",
                                             .fit = FIT_SLICED,
                                             .box = box_around(centre, size),
                                             .border = {0.5, 0.25},
                                             .rotation = rotation});
    }
}

// The bars rise into the top part, which stays to show where the gate is.
static void draw_bars(const Appearance *appearance) {
    enum { LENGTH_FRAME, FOOT_FRAME, TOP_FRAME };
    Box box = appearance->entity->box;
    double opening = drawn_opening(appearance), height = box_size(box).y;
    double foot = box.min.y + opening * (height - fmin(height, 0.375));
    double head = fmax(box.max.y - 1, foot);
    add_part(appearance, FOOT_FRAME, foot, fmin(foot + 1, head));
    add_part(appearance, LENGTH_FRAME, foot + 1, head);
    add_part(appearance, TOP_FRAME, head, box.max.y);
}

static void draw(const Appearance *appearance) {
    (((const Gate *)appearance->entity->settings)->look == HATCH ? draw_hatch
                                                                 : draw_bars)(appearance);
}

static const EntityProperty properties[] = {
    BLOCK_AT_PROPERTY,
    BLOCK_SIZE_PROPERTY,
    {.key = "inverted",
     .type = PROPERTY_FLAG,
     .offset = offsetof(Gate, inverted),
     .help = "it starts open, and power shuts it"},
    {.key = "look",
     .type = PROPERTY_CHOICE,
     .offset = offsetof(Gate, look),
     .choices = (const char *const[]){"bars", "hatch", NULL},
     .hashing = HASHED_NEVER,
     .help = "a hatch is a trapdoor, for a gate that is half a tile high"},
    {0},
};

const EntityKind entity_gate = {
    .name = "gate",
    .help = "Is solid until a switch or plate powers it, and waits for a clear way to shut again. "
            "With no link to it, it stands open.",
    .map_names = "portcullis shutter",
    .sprite = "gate",
    .properties = properties,
    .defaults = &(const Gate){.block.size = {1, 3}},
    .settings_size = sizeof(Gate),
    .cell_box = {{0, 0}, {1, 3}},
    .fit_box = block_fit_box,
    .bounds = block_bounds,
    .collider_type = COLLIDER_SOLID,
    .ticks = true,
    .takes_power = true,
    .is_costly = true,
    .draw = draw,
    .behaviour =
        &(const EntityBehaviour){
            .tick = tick, .collider = collider, .kept_at_checkpoints = true, .hint = hint},
};
