#include "sim/entities/box_body.h"
#include "sim/entities/heavy_body.h"
#include "sim/power.h"

typedef struct Cart {
    BoxBody box;
    double speed;
} Cart;

// Its state's value is 1 from when the hero stands on it until they land elsewhere or leave it.

static void build(const Entity *entity, Level *level) {
    LevelBody body = box_body_of(entity);
    body.wheel_radius = fmin(5.0 / 16, fmin(body.size.x / 4, body.size.y / 3));
    body.spin_damping = 2;
    assembly_add_body(level, body);
}

static bool has_rider(const Sim *sim, guint index) {
    const double margin = 0.5;
    if (sim->state.grounded) {
        return sim->state.ground.entity == (int)index;
    }
    if (sim_entity_state(sim, index)->value == 0) {
        return false;
    }
    Box cart = bodies_shape(sim, bodies_first_of_entity(sim, index)).bounds;
    Box above = {{cart.min.x - margin, box_centre(cart).y}, {cart.max.x + margin, INFINITY}};
    return block_has_hero(sim, above);
}

static unsigned tick(Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    const Cart *cart = entity->settings;
    bool is_ridden = has_rider(sim, index);
    if (is_ridden != (sim_entity_state(sim, index)->value > 0)) {
        entity_states_edit(sim, index)->value = is_ridden;
    }
    if (cart->speed != 0) {
        heavy_body_drive(sim, index, cart->speed,
                         entity->sources ? power_is_on(sim, index) : is_ridden);
    }
    return 0;
}

// Most feels brake in the air, which would leave a rider who jumps behind. So the air over the cart
// goes along with it.
static void sense_body(const Sim *sim, guint index, ControlSenses *senses) {
    if (!sim->state.grounded && sim_entity_state(sim, index)->value > 0) {
        senses->wind.x +=
            sim_body(sim, bodies_first_of_entity(sim, index))->velocity.x / CONTROL_WIND_AIR_DRIFT;
    }
}

static void draw(const Appearance *appearance) {
    enum { WHEEL_FRAMES = 4, SPOKES = 4 };
    guint body = appearance->assembly->first_body;
    double radius = level_body(appearance->level, body)->wheel_radius;
    Box box = appearance_body_box(appearance, 0), tub = box;
    tub.min.y += 0.6 * radius;
    appearance_add_on_body(
        appearance, 0,
        (Picture){.sprite = "cart_tub", .fit = FIT_SLICED, .box = tub, .border = {0.5, 0.25}});
    double x = appearance_body_pose(appearance->level, appearance->sim, body, appearance->fraction)
                   .centre.x;
    int frame = (int)(fabs(x) / (2 * G_PI * radius) * SPOKES * WHEEL_FRAMES / 2) % WHEEL_FRAMES;
    for (int side = -1; side <= 1; side += 2) {
        Vec axle = vec(side * fmax(box.max.x - 1.6 * radius, radius), box.min.y + radius);
        appearance_add_on_body(appearance, 0,
                               (Picture){.sprite = "cart_wheel",
                                         .fit = FIT_CENTRED,
                                         .box = box_at_point(axle),
                                         .frame = frame});
    }
}

static const Effect hit = {"cart_hit", {{&particle_spark, 5, 7, 0.3, 0.25, 0.5, TINT_GOLD}}, 0.12};

// It clacks over a joint in the rails every so many tiles.
static RaisedEffect clack(const Sim *sim, guint body) {
    static const Effect effect = {
        "cart_roll", {{&particle_spark, 2, 4, 0.2, 0.25, 0.4, TINT_GOLD}}, 0.1};
    const double rail_length = 2.5;
    const SimBody *state = sim_body(sim, body);
    bool crosses =
        floor(state->centre.x / rail_length) != floor(state->previous_centre.x / rail_length);
    double off_track = vec_dot(state->velocity, vec(-state->rotation.y, state->rotation.x));
    return (RaisedEffect){&effect, box_feet(bodies_shape(sim, body).bounds),
                          crosses && fabs(off_track) < 0.5 ? sqrt(fabs(state->velocity.x) / 10) : 0,
                          -1};
}

static const EntityProperty properties[] = {
    BOX_BODY_PROPERTIES,
    HEAVY_BODY_SPEED_PROPERTY(Cart, "once it has been powered or, with no link to it, ridden"),
    {0},
};

const EntityKind entity_cart = {
    .name = "cart",
    .help = "A mine cart that rolls freely, carries the hero and crates, and knocks enemies over.",
    .map_class = "feelkit_cart",
    .sprite = "cart",
    .properties = properties,
    .defaults = &(const Cart){.box = {.block.size = {2, 1}, .mass = 1.5}},
    .settings_size = sizeof(Cart),
    .cell_box = {{0, 0}, {2, 1}},
    .fit_box = box_body_fit_box,
    .bounds = block_bounds,
    .takes_power = true,
    .build = build,
    .draw = draw,
    .hit_effect = &hit,
    .motion_effect = clack,
    .behaviour =
        &(const EntityBehaviour){.tick = tick, .sense_body = sense_body, .hint = heavy_body_hint},
};
