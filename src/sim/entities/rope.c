// A chain of light links. Crates and boulders knock it aside, and it passes through the hero, who
// holds it with the grab button; see sim/hero_grab.h.
#include "level/body_assembly.h"
#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

typedef struct Rope {
    Vec at;
    double length;
} Rope;

enum { MAX_LINKS = 32 };
#define MIN_LENGTH 1.5
static const double link_pitch = 0.6;

static void fit_box(Entity *entity) {
    Rope *rope = entity->settings;
    rope->at = vec(box_centre(entity->box).x, entity->box.max.y);
    rope->length = CLAMP(box_size(entity->box).y, MIN_LENGTH, BODY_MAX_SIZE);
}

static Box bounds(Entity *entity) {
    const Rope *rope = entity->settings;
    return box_standing(vec_sub(rope->at, vec(0, rope->length)), vec(1, rope->length));
}

static int count_bodies(const Entity *entity) {
    return MIN((int)ceil(((const Rope *)entity->settings)->length / link_pitch), MAX_LINKS);
}

static void build(const Entity *entity, Level *level) {
    const Rope *rope = entity->settings;
    int count = count_bodies(entity), above = JOINT_GROUND;
    Vec from = rope->at;
    for (int i = 1; i <= count; i++) {
        Vec centre = vec_sub(rope->at, vec(0, rope->length * i / count));
        int link = assembly_add_body(level, (LevelBody){.centre = centre,
                                                        .size = {BODY_MIN_SIZE, BODY_MIN_SIZE},
                                                        .round = true,
                                                        .mass = BODY_MIN_MASS,
                                                        .damping = 1.2,
                                                        .spin_damping = 10,
                                                        .passes_ground = true,
                                                        .passes_hero = true,
                                                        .frictionless = true});
        assembly_add_joint(
            level,
            (LevelJoint){.type = JOINT_CHAIN, .bodies = {above, link}, .anchors = {from, centre}});
        above = link;
        from = centre;
    }
}

// A feel that cannot hang from it climbs it as a ladder.
static void sense(const Sim *sim, guint index, ControlSenses *senses) {
    if (!sim->feel.grab_rope) {
        entity_ladder.behaviour->sense(sim, index, senses);
    }
}

static void draw(const Appearance *appearance) {
    const Rope *rope = appearance->entity->settings;
    guint count = appearance->assembly->joint_count;
    for (guint joint = 0; joint < count; joint++) {
        appearance_add_along_joint(appearance, joint, (Picture){.sprite = "rope"});
    }
    BodyPose end =
        appearance_body_pose(appearance->level, appearance->sim,
                             appearance->assembly->first_body + count - 1, appearance->fraction);
    appearance_add(appearance, (Picture){.sprite = "rope_end",
                                         .fit = FIT_CENTRED,
                                         .box = box_at_point(vec_sub(end.centre, vec(0, 0.4))),
                                         .motion = end.motion});
    appearance_add(
        appearance,
        (Picture){.sprite = "chain_anchor", .fit = FIT_CENTRED, .box = box_at_point(rope->at)});
}

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Rope, at),
     .required = true,
     .help = "x and y of the point where it is tied"},
    {.key = "length",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Rope, length),
     .min = MIN_LENGTH,
     .max = BODY_MAX_SIZE,
     .help = "in tiles"},
    {0},
};

const EntityKind entity_rope = {
    .name = "rope",
    .help = "Hangs from a point, to be swung on with grab. A feel without grab.rope climbs it as a "
            "ladder.",
    .map_names = "swingrope swingingrope hangingrope",
    .sprite = "rope_end",
    .properties = properties,
    .defaults = &(const Rope){.length = 5},
    .settings_size = sizeof(Rope),
    .cell_box = {{0, -4}, {1, 1}},
    .fit_box = fit_box,
    .bounds = bounds,
    .build = build,
    .count_bodies = count_bodies,
    .grip = GRIP_HANG,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.sense = sense},
};
