#include "sim/entities/box_body.h"
#include "sim/entities/heavy_body.h"

typedef struct Beam {
    BoxBody box;
    bool deadly;
} Beam;

static void build(const Entity *entity, Level *level) {
    assembly_add_body(level, box_body_of(entity));
}

static bool is_deadly(const Entity *entity) {
    return ((const Beam *)entity->settings)->deadly;
}

static void draw(const Appearance *appearance) {
    Box box = appearance_body_box(appearance, 0);
    bool is_upright = box.max.y > box.max.x;
    appearance_add_on_body(appearance, 0,
                           (Picture){.sprite = is_upright ? "upright_beam" : "beam",
                                     .fit = FIT_SLICED,
                                     .box = box,
                                     .border = is_upright ? vec(0.25, 0.5) : vec(0.5, 0.25)});
}

static const Effect hit = {"beam_hit",
                           {{&particle_heavy_puff, 6, 6, 0.5, 0.25, 0.5, TINT_DUST},
                            {&particle_chip, 5, 7, 0.5, 0.25, 0.4, TINT_DUST}},
                           0.09};

// It groans as it starts to topple.
static RaisedEffect groan(const Sim *sim, guint body) {
    static const Effect effect = {.sound = "creak", .min_interval = 0.5};
    double spin = fabs(sim_body(sim, body)->spin);
    return (RaisedEffect){&effect, sim_body(sim, body)->centre, spin > 0.2 && spin < 1 ? 0.8 : 0,
                          -1};
}

static const EntityProperty properties[] = {
    BOX_BODY_PROPERTIES, HEAVY_BODY_DEADLY_PROPERTY(Beam), {0}};

const EntityKind entity_beam = {
    .name = "beam",
    .help =
        "A loose timber, for a pit prop or a lintel. It stands until it is struck or undermined.",
    .map_class = "feelkit_beam",
    .sprite = "upright_beam",
    .properties = properties,
    .defaults = &(const Beam){.box = {.block.size = {0.5, 3}, .mass = 1}},
    .settings_size = sizeof(Beam),
    .cell_box = {{0.25, 0}, {0.75, 3}},
    .fit_box = box_body_fit_box,
    .bounds = block_bounds,
    .build = build,
    .draw = draw,
    .hit_effect = &hit,
    .motion_effect = groan,
    .behaviour =
        &(const EntityBehaviour){.meet_hero = heavy_body_meet_hero, .is_deadly = is_deadly},
};
