#include "level/mover.h"
#include "level/hash.h"
#include "sim/entities/saw.h"
#include "sim/entity_behaviour.h"
#include "sim/power.h"

// For one that is linked. Its value is the seconds that it had run for when the phase began.
enum { STOPPED, RUNNING };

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

// How long it has been running at that time. `sim` may be NULL.
static double running_time(const Sim *sim, const Entity *entity, guint index, double seconds) {
    if (!sim || !entity->sources) {
        return seconds;
    }
    const EntityState *state = sim_entity_state(sim, index);
    return state->value + (state->phase == RUNNING ? fmax(seconds - state->since, 0) : 0);
}

static Collider powered_collider(const Sim *sim, guint index, double seconds) {
    const Entity *entity = level_entity(sim->level, index);
    return collider(entity, running_time(sim, entity, index, seconds));
}

static unsigned tick(Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    int phase = entity->sources && power_is_on(sim, index) ? RUNNING : STOPPED;
    if (phase != sim_entity_state(sim, index)->phase) {
        double seconds = running_time(sim, entity, index, sim->state.time);
        entity_states_set_phase(sim, index, phase);
        entity_states_edit(sim, index)->value = seconds;
    }
    return 0;
}

static SolverHint hint(const Sim *sim, guint index) {
    return (SolverHint){.is_changed = sim_entity_state(sim, index)->phase == RUNNING};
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

static Box drawn_box(const Appearance *appearance, double seconds) {
    const Entity *entity = appearance->entity;
    return mover_box(entity->settings,
                     running_time(appearance->sim, entity, appearance->index, seconds));
}

// A crusher grits its teeth while it moves, and shakes for a moment before it does.
static void draw_crusher(const Appearance *appearance, Picture body) {
    enum { GLARING, STRAINING };
    const double warning_seconds = 0.4, pixel = 1.0 / 16, shakes_per_second = 20;
    Vec now = drawn_box(appearance, appearance->after).min;
    Vec soon = drawn_box(appearance, appearance->after + warning_seconds).min;
    bool strikes = soon.y <= now.y && !vec_equal(soon, now);
    if (strikes && vec_equal(body.motion, vec(0, 0))) {
        double side = fmod(appearance->clock * shakes_per_second, 2) < 1 ? pixel : -pixel;
        body.box = box_move(body.box, vec(side, 0));
    }
    body.sprite = "crusher";
    appearance_add(appearance, body);
    bool is_small = fmin(box_size(body.box).x, box_size(body.box).y) < 1.75;
    body.sprite = is_small ? "small_crusher_face" : "crusher_face";
    body.fit = FIT_STRETCHED;
    body.box = box_around(box_centre(body.box), is_small ? vec(1, 1) : vec(2, 2));
    body.frame = strikes ? STRAINING : GLARING;
    appearance_add(appearance, body);
}

static void draw(const Appearance *appearance) {
    const Mover *mover = appearance->entity->settings;
    Box before = drawn_box(appearance, appearance->before);
    Vec motion = vec_sub(drawn_box(appearance, appearance->after).min, before.min);
    Box box = box_move(before, vec_scale(motion, appearance->fraction));
    Picture picture = {.sprite = "block", .fit = FIT_SLICED, .box = box, .border = {0.5, 0.5}};
    if (mover->kind == MOVER_SAW) {
        picture = saw_picture(appearance, box);
    } else if (mover->look == MOVER_HATCH) {
        picture.sprite = "hatch";
        picture.border.y = 0.25;
    } else if (mover->kind == MOVER_ONE_WAY) {
        box.min.y = box.max.y - 1;
        picture = appearance_looping(appearance, "lift", FIT_SLICED, box);
        picture.border.x = 0.5;
    }
    picture.layer = LAYER_MOVING;
    picture.motion = motion;
    if (mover->look != MOVER_HATCH) {
        draw_path(appearance, mover);
    }
    (mover->look == MOVER_CRUSHER ? draw_crusher : appearance_add)(appearance, picture);
}

static const Effect slam = {
    "crusher", {{&particle_heavy_puff, 10, 9, 0.45, 0.25, 0.55, TINT_DUST}}, 0.1};
static const Effect slide = {.sound = "hatch", .min_interval = 0.2};
static const Effect clunk = {.sound = "lift_stop", .min_interval = 0.2};
static const Effect ratchet = {.sound = "lift", .min_interval = 0.3};

// What a platform does between two moves, each of a tick.
static const Effect *machine_effect(const Mover *mover, Vec before, Vec after) {
    bool moved = !vec_equal(before, vec(0, 0)), moves = !vec_equal(after, vec(0, 0));
    bool arrives = moved && vec_dot(before, after) <= 0;
    if (arrives) {
        return mover->look == MOVER_CRUSHER && before.y <= 0 ? &slam : &clunk;
    }
    if (mover->look == MOVER_HATCH) {
        return moves && !moved ? &slide : NULL;
    }
    return moves ? &ratchet : NULL;
}

static RaisedEffect make_noise(const Sim *sim, guint index) {
    const Mover *mover = level_entity(sim->level, index)->settings;
    Box box = powered_collider(sim, index, sim->state.time).box;
    if (mover->kind == MOVER_SAW) {
        return saw_whirr(sim, box);
    }
    Vec last = powered_collider(sim, index, fmax(sim->state.time - sim->dt, 0)).box.min;
    Vec first = powered_collider(sim, index, fmax(sim->state.time - 2 * sim->dt, 0)).box.min;
    const Effect *effect = machine_effect(mover, vec_sub(last, first), vec_sub(box.min, last));
    bool is_loud = effect == &slam || effect == &slide;
    return effect_near(sim, effect, box, is_loud ? EFFECT_AMBIENT_RANGE : 6);
}

static const char *check(const Entity *entity) {
    const Mover *mover = entity->settings;
    if (mover->look == MOVER_CRUSHER && mover->kind != MOVER_SOLID) {
        return "a crusher needs \"kind = solid\"";
    }
    return NULL;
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
    {.key = "look",
     .type = PROPERTY_CHOICE,
     .offset = offsetof(Mover, look),
     .choices = (const char *const[]){"block", "crusher", "hatch", NULL},
     .hashing = HASHED_NEVER,
     .help = "its picture and sound; a crusher must be solid"},
    {0},
};

const EntityKind entity_mover = {
    .name = "mover",
    .help = "A platform or saw that travels a path. A platform that pins the hero crushes them. "
            "If a switch or plate is linked to it, it moves only while powered.",
    .map_names = "movingplatform lift elevator",
    .sprite = "lift",
    .properties = properties,
    .defaults = &(const Mover){.speed = 3},
    .settings_size = sizeof(Mover),
    .bounds = bounds,
    .check = check,
    .collider = collider,
    .moves = true,
    .ticks = true,
    .takes_power = true,
    .needs_link = true,
    .hash = hash,
    .period = period,
    .draw = draw,
    .ambient_effect = make_noise,
    .behaviour = &(const EntityBehaviour){.tick = tick, .collider = powered_collider, .hint = hint},
};
