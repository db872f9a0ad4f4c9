#include "level/body_assembly.h"
#include "level/cells.h"
#include "sim/appearance.h"
#include "sim/effect.h"

enum { MIN_SPAN = 2, MAX_SPAN = 64 };

typedef struct Bridge {
    Vec from, to;
    double sag, mass;
} Bridge;

static double span_of(const Bridge *bridge) {
    return vec_length(vec_sub(bridge->to, bridge->from));
}

static void fit_box(Entity *entity) {
    Bridge *bridge = entity->settings;
    bridge->from = vec(entity->box.min.x, entity->box.max.y);
    bridge->to = vec_add(bridge->from, vec(CLAMP(box_size(entity->box).x, MIN_SPAN, MAX_SPAN), 0));
}

static const char *check(const Entity *entity) {
    const Bridge *bridge = entity->settings;
    bool fits = fabs(bridge->to.x - bridge->from.x) >= MIN_SPAN && span_of(bridge) <= MAX_SPAN;
    return fits ? NULL
                : "\"from\" and \"to\" must be at least 2 tiles apart sideways, and at most 64 in "
                  "all";
}

static Box bounds(Entity *entity) {
    const Bridge *bridge = entity->settings;
    Box box = box_between(bridge->from, bridge->to);
    box.min.y -= bridge->sag * span_of(bridge) + BODY_PLANK_THICKNESS;
    return box;
}

// Each plank is about a tile long.
static int count_bodies(const Entity *entity) {
    return (int)round(span_of(entity->settings));
}

// A point on its top, from left to right. A level bridge would be pulled infinitely tight, so it
// starts on the parabola in which it hangs.
static Vec point_along(const Bridge *bridge, double fraction) {
    bool rightwards = bridge->from.x < bridge->to.x;
    Vec point = vec_lerp(bridge->from, bridge->to, rightwards ? fraction : 1 - fraction);
    point.y -= 4 * bridge->sag * span_of(bridge) * fraction * (1 - fraction);
    return point;
}

// An end that is set back on its bank hangs from the bank's edge, or the planks would sink into
// the ground and leave a wall there.
static Vec clear_of_bank(const Level *level, Vec end, Vec other) {
    double direction = other.x > end.x ? 1 : -1;
    while (direction * (other.x - end.x) >= MIN_SPAN + 1 &&
           cell_is_block(
               level_cell(level, (int)floor(end.x + direction * 0.01), (int)floor(end.y - 0.01)))) {
        end.x = direction > 0 ? floor(end.x + 0.01) + 1 : ceil(end.x - 0.01) - 1;
    }
    return end;
}

// The planks are heavy enough to be steady under the hero, but most of their weight is taken off,
// since it would stretch the hinges.
static void build(const Entity *entity, Level *level) {
    Bridge free_part = *(const Bridge *)entity->settings;
    free_part.from = clear_of_bank(level, free_part.from, free_part.to);
    free_part.to = clear_of_bank(level, free_part.to, free_part.from);
    const Bridge *bridge = &free_part;
    int count = (int)round(span_of(bridge)), previous = JOINT_GROUND;
    for (int i = 0; i < count; i++) {
        Vec left = point_along(bridge, (double)i / count);
        Vec along = vec_sub(point_along(bridge, (i + 1.0) / count), left);
        double length = vec_length(along);
        Vec offset =
            vec_rotate(vec(length / 2, -BODY_PLANK_THICKNESS / 2), vec_scale(along, 1 / length));
        int plank = assembly_add_body(level, (LevelBody){.centre = vec_add(left, offset),
                                                         .angle = atan2(along.y, along.x),
                                                         .size = {length, BODY_PLANK_THICKNESS},
                                                         .mass = bridge->mass,
                                                         .lift = 0.75,
                                                         .damping = 3,
                                                         .spin_damping = 6,
                                                         .passes_ground = true});
        assembly_add_hinge(level, previous, plank, left);
        previous = plank;
    }
    assembly_add_hinge(level, JOINT_GROUND, previous, point_along(bridge, 1));
}

// The planks overlap by a pixel of the art, so that their ropes always meet.
static void draw(const Appearance *appearance) {
    const Bridge *bridge = appearance->entity->settings;
    for (guint i = 0; i < appearance->assembly->body_count; i++) {
        Vec size = vec(box_size(appearance_body_box(appearance, i)).x + 1 / 16.0, 1);
        appearance_add_on_body(appearance, i,
                               (Picture){.sprite = "bridge_plank",
                                         .fit = FIT_STRETCHED,
                                         .box = box_around(vec(0, 0), size)});
    }
    for (int end = 0; end < 2; end++) {
        Vec foot = vec_add(point_along(bridge, end), vec(end ? 0.25 : -0.25, 0));
        appearance_add(appearance, (Picture){.sprite = "bridge_post", .box = box_at_point(foot)});
    }
}

static const EntityProperty properties[] = {
    {.key = "from",
     .type = PROPERTY_POINT,
     .offset = offsetof(Bridge, from),
     .required = true,
     .help = "x and y of one end of its top"},
    {.key = "to",
     .type = PROPERTY_POINT,
     .offset = offsetof(Bridge, to),
     .required = true,
     .help = "x and y of the other end"},
    {.key = "sag",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Bridge, sag),
     .min = 0.02,
     .max = 0.25,
     .help = "how far its middle hangs, as a fraction of its span"},
    BODY_MASS_PROPERTY(Bridge, "of each plank, in heroes"),
    {0},
};

const EntityKind entity_bridge = {
    .name = "bridge",
    .help = "Hinged planks that hang between two points.",
    .map_names = "ropebridge plankbridge",
    .sprite = "bridge_plank",
    .properties = properties,
    .defaults = &(const Bridge){.sag = 0.035, .mass = 1},
    .settings_size = sizeof(Bridge),
    .fit_box = fit_box,
    .bounds = bounds,
    .check = check,
    .build = build,
    .count_bodies = count_bodies,
    .draw = draw,
    .motion_effect = effect_creak,
};
