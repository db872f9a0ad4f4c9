#include "level/mover.h"
#include "level/hash.h"
#include "sim/entities/saw.h"

static Box bounds(Entity *entity) {
    Mover *mover = entity->settings;
    if (mover->size.x == 0) {
        mover->size = mover->kind == MOVER_SAW ? vec(1, 1) : vec(3, 0.5);
    }
    return mover_finish(mover);
}

static Collider collider(const Entity *entity, double seconds) {
    const Mover *mover = entity->settings;
    Box box = mover_box(mover, seconds);
    if (mover->kind == MOVER_SAW) {
        // Its teeth are harmless, as those of a saw in a cell are.
        double teeth = 0.1 * fmin(mover->size.x, mover->size.y);
        return (Collider){COLLIDER_HAZARD, box_grow(box, -teeth), true};
    }
    return (Collider){mover->kind == MOVER_SOLID ? COLLIDER_SOLID : COLLIDER_ONE_WAY, box, false};
}

static double period(const Entity *entity) {
    return ((const Mover *)entity->settings)->period;
}

static void hash(const Entity *entity, uint64_t *level_hash) {
    const Mover *mover = entity->settings;
    HASH_NUMBERS(level_hash, mover->kind, mover->size.x, mover->size.y, mover->speed, mover->wait,
                 mover->phase, mover->loop);
    hash_points(level_hash, mover->path);
}

static void draw_path(const Appearance *appearance, const Mover *mover) {
    guint count = mover->path->len;
    const Vec *waypoints = &g_array_index(mover->path, Vec, 0);
    for (guint i = 0; count > 1 && i < count; i++) {
        Box leg =
            box_move((Box){waypoints[i], waypoints[(i + 1) % count]}, vec_scale(mover->size, 0.5));
        if (i + 1 < count || (mover->loop && count > 2)) {
            appearance_add(appearance, (Picture){.layer = LAYER_BACK, .fit = FIT_LINE, .box = leg});
        }
        appearance_add(appearance, (Picture){.sprite = "hub",
                                             .layer = LAYER_BACK,
                                             .fit = FIT_CENTRED,
                                             .box = box_at_point(leg.min)});
    }
}

static void draw(const Appearance *appearance) {
    const Mover *mover = appearance->entity->settings;
    Box before = mover_box(mover, appearance->before);
    Vec motion = vec_sub(mover_box(mover, appearance->after).min, before.min);
    Box box = box_move(before, vec_scale(motion, appearance->fraction));
    Picture picture = {.sprite = "block", .fit = FIT_SLICED, .box = box, .border = {0.5, 0.5}};
    if (mover->kind == MOVER_SAW) {
        picture = saw_picture(appearance, box);
    } else if (mover->kind == MOVER_ONE_WAY) {
        box.min.y = box.max.y - 1;
        picture = appearance_looping(appearance, "lift", FIT_SLICED, box);
        picture.border.x = 0.5;
    }
    picture.layer = LAYER_MOVING;
    picture.motion = motion;
    draw_path(appearance, mover);
    appearance_add(appearance, picture);
}

static const EntityProperty properties[] = {
    {.key = "path",
     .type = PROPERTY_PATH,
     .offset = offsetof(Mover, path),
     .required = true,
     .help = "comma-separated waypoints for its bottom left corner, such as \"4 2, 10 2\""},
    {.key = "size",
     .type = PROPERTY_SIZE,
     .offset = offsetof(Mover, size),
     .min = 0.1,
     .max = 256,
     .help = "width and height; 3 0.5 unless given, or 1 1 for a saw"},
    {.key = "speed",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Mover, speed),
     .max = MOVER_MAX_SPEED,
     .help = "tiles a second"},
    {.key = "wait",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Mover, wait),
     .max = 3600,
     .help = "seconds at each waypoint"},
    {.key = "phase",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Mover, phase),
     .max = 1,
     .help = "the fraction of a round trip that is done at the start"},
    {.key = "loop",
     .type = PROPERTY_FLAG,
     .offset = offsetof(Mover, loop),
     .help = "from the last waypoint, head for the first instead of turning back"},
    {.key = "kind",
     .type = PROPERTY_CHOICE,
     .offset = offsetof(Mover, kind),
     .choices = (const char *const[]){"one-way", "solid", "saw", NULL},
     .help = "a solid one also pushes, and a saw kills"},
    {0},
};

const EntityKind entity_mover = {
    .name = "mover",
    .help = "A platform or saw that travels a path. A platform that pins the hero crushes them.",
    .map_names = "movingplatform lift elevator",
    .sprite = "lift",
    .properties = properties,
    .defaults = &(const Mover){.speed = 3},
    .settings_size = sizeof(Mover),
    .bounds = bounds,
    .collider = collider,
    .moves = true,
    .hash = hash,
    .period = period,
    .draw = draw,
};
