#include "sim/hero_contacts.h"

#include "sim/sim_internal.h"

// A corner that overlaps the hero by less than this is slipped past. Without it, the joins in a
// wall of crates would catch the hero's own corners.
static const double graze = 0.03;
// Any hero walks on to a step of this height. Both versions of Box2D agree that a higher one is a
// wall.
static const double low_step = HERO_HOVER + 0.02;
// Shapes that are this close are touching.
static const double touching = 0.019;
// A normal whose larger part is above this lies along that axis.
static const double on_axis = 0.95;
// In tiles a second squared. A soft contact gives by 0.007 under this.
static const double max_soft_force = 1000;
// How far two things must overlap the hero between them to crush. Contacts are soft, so a heavy
// load sinks in further than a platform has to.
static const double platform_crush = 0.025, body_crush = 0.14;

double hero_contacts_step_height(const Sim *sim, const Shape *shape) {
    if (!sim->hero.following) {
        return low_step;
    }
    // On to a plank, or off one.
    int body = shape_is_dynamic(shape) ? (int)shape_id_index(shape->id) : sim->state.ground.body;
    if (body >= 0 && !bodies_is_loose(sim, (guint)body)) {
        return BODY_PLANK_THICKNESS + 0.05;
    }
    return shape_is_dynamic(shape) || sim->state.ground.body >= 0 ? 0.15 : low_step;
}

bool hero_contacts_is_above(const Sim *sim, const Shape *platform) {
    const SimState *state = &sim->state;
    Vec normal = platform->normal, corner = platform->hull.points[0];
    if (sim->hero.drop_through || normal.y < 0.05) {
        return false;
    }
    double x = state->position.x - copysign(state->size.x / 2, normal.x);
    x = CLAMP(x, platform->bounds.min.x, platform->bounds.max.x);
    double top = corner.y - (x - corner.x) * normal.x / normal.y;
    // A hero who already stands on one may be pressed into it, or be climbing to its next edge.
    double tolerance = 0.002;
    if (sim->hero.following && (state->ground.one_way || state->ground.body >= 0)) {
        Vec ground = state->ground.normal;
        tolerance = 0.2 + fabs(sim->hero.velocity.x * ground.x / ground.y) * sim->dt;
    }
    return state->position.y > top - tolerance;
}

// The top of the side that faces this way.
static double side_top(const Sim *sim, const Shape *shape, Vec normal) {
    // A floor that slopes is met from the side only at its near end.
    if (shape_is_edge(shape) && hero_can_stand_on(sim, shape->normal)) {
        const Vec *ends = shape->hull.points;
        return (ends[0].x - ends[1].x) * normal.x > 0 ? ends[0].y : ends[1].y;
    }
    if (shape->hull.count < 4) {
        return shape->bounds.max.y;
    }
    // The two corners that are further along the normal than the centre bound that side.
    double top = -INFINITY;
    for (int i = 0; i < 4; i++) {
        Vec corner = shape->hull.points[i];
        if (vec_dot(vec_sub(corner, shape->centre), normal) > 0) {
            top = fmax(top, corner.y);
        }
    }
    return top;
}

// How far each would have to move along each axis to be clear of the other.
static Vec overlap_of(Box a, Box b) {
    return vec(MIN(a.max.x - b.min.x, b.max.x - a.min.x),
               MIN(a.max.y - b.min.y, b.max.y - a.min.y));
}

bool hero_contacts_is_step(const Sim *sim, const Shape *shape, Vec normal, double feet) {
    bool is_side = !hero_can_stand_on(sim, normal) && fabs(normal.y) < 0.4;
    // Box2D 3 gives two corners a slanting normal that belongs to no face of either.
    double across = fabs(vec_cross(normal, shape->normal));
    bool is_corner = shape->hull.count == 4 && normal.y > 0 && fabs(normal.x) > 0.01 &&
                     across > 0.01 && across < 0.9999;
    return (is_side || is_corner) && side_top(sim, shape, vec(copysign(1, normal.x), 0)) <
                                         feet + hero_contacts_step_height(sim, shape);
}

bool hero_contacts_blocks(const Sim *sim, const Shape *shape, Vec normal, Box box, Vec move) {
    if (shape->one_way && (vec_dot(normal, shape->normal) < 0.3 || normal.y < 0.05 ||
                           !hero_contacts_is_above(sim, shape))) {
        return false;
    }
    if (hero_contacts_is_step(sim, shape, normal, box.min.y) &&
        ((sim->hero.following && shape_is_dynamic(shape)) ||
         side_top(sim, shape, normal) < box.min.y + move.y + low_step)) {
        return false;
    }
    Vec start = overlap_of(box, shape->bounds),
        end = overlap_of(box_move(box, move), shape->bounds);
    if (MAX(start.x, end.x) < graze) {
        return fabs(normal.x) > on_axis && start.y > graze;
    }
    if (MAX(start.y, end.y) < graze) {
        return fabs(normal.y) > on_axis && start.x > graze;
    }
    return true;
}

// Running into a steep slope would lift the hero up it. This finds the vertical speed at which the
// contact leaves only the rise or fall that there was.
static void keep_from_climbing(Hero *hero, const Shape *shape, Vec normal) {
    Vec own = vec_sub(hero->velocity, shape->velocity);
    Vec uphill = vec(-copysign(normal.y, normal.x), fabs(normal.x));
    double wanted = own.y > 0 ? own.y / uphill.y : own.y * uphill.y;
    if (own.x * normal.x < 0 && vec_dot(own, uphill) > wanted) {
        hero->velocity.y = shape->velocity.y + (wanted - own.x * uphill.x) / uphill.y;
    }
}

static Vec velocity_along(Vec velocity, const Shape *shape, Vec normal, Vec point) {
    Vec own = vec_sub(velocity, shape_outline_velocity(shape, point));
    return vec_sub(velocity, vec_scale(normal, MIN(vec_dot(own, normal), 0)));
}

// How close the shape has to be for Box2D to stop the hero at it on the coming step.
static double contact_gap(const Shape *shape, Vec normal) {
    double rounding = physics_traits.corner_radius * (fabs(normal.x) + fabs(normal.y) - 1);
    return shape_is_dynamic(shape) ? touching : 0.95 * physics_traits.contact_range - rounding;
}

static bool is_fixed_floor(const Sim *sim, const Shape *shape, Vec normal) {
    return !shape_is_dynamic(shape) && hero_can_stand_on(sim, normal);
}

Vec hero_contacts_expect_velocity(Sim *sim) {
    Hero *hero = &sim->hero;
    Box box = hero_box(sim);
    Vec unhindered = hero->expected = hero->velocity;
    NEARBY_FOR_EACH(shape, sim) {
        Box collider = hero_collider(box, shape);
        if (!box_overlaps(box_grow(collider, touching), shape->bounds)) {
            continue;
        }
        Vec normal;
        double gap = shape_gap(shape, collider, &normal);
        if (gap > contact_gap(shape, normal) ||
            (shape_is_edge(shape) && vec_dot(normal, shape->normal) <= 0) ||
            hero_contacts_is_step(sim, shape, normal, box.min.y) ||
            !hero_contacts_blocks(sim, shape, normal, box, vec(0, 0))) {
            continue;
        }
        hero->ignore_floors &= is_fixed_floor(sim, shape, normal);
        if (!shape_is_dynamic(shape)) {
            if (normal.y > 0.02 && !hero_can_stand_on(sim, normal)) {
                keep_from_climbing(hero, shape, normal);
                unhindered = hero->expected = hero->velocity;
            }
            unhindered = velocity_along(unhindered, shape, normal, box_centre(box));
        }
        hero->expected = velocity_along(hero->expected, shape, normal, box_centre(box));
    }
    return unhindered;
}

// The fraction of the move after which the step should end, for the contact at this hit to be made
// in time; or 1.
static double fraction_for_contact(const Shape *shape, Box box, Vec move, ShapeHit hit) {
    const double corner_depth = 0.02;
    double closing = -vec_dot(move, hit.normal), gap = hit.fraction * closing;
    // Neither version makes a contact between two corners until they overlap.
    Vec overlap = overlap_of(box_move(box, vec_scale(move, fmax(hit.fraction, 0))), shape->bounds);
    bool is_corner = fmax(overlap.x, overlap.y) < graze + HERO_HOVER;
    if (is_corner) {
        return gap > -touching && closing - gap > 2 * corner_depth
                   ? fmax(gap + corner_depth, corner_depth / 2) / closing
                   : 1;
    }
    if (shape_is_dynamic(shape) && physics_traits.sweeps_bodies) {
        return 1;
    }
    // The step ends within the range at which there is a contact.
    double range = contact_gap(shape, hit.normal),
           stop = range - fmin(0.01, 0.95 * physics_traits.contact_range);
    return gap > range && closing - gap > fmax(-stop, 0) ? (gap - stop) / closing : 1;
}

// A hit on a slope is measured to its line, which goes on past its low end. If that comes before
// the slope itself, the end is met from the side, and must overlap for Box2D to make a contact.
static ShapeHit meet_low_end(const Shape *shape, Box collider, Vec move, ShapeHit hit) {
    const double depth = 0.045;
    double gap = -overlap_of(collider, shape->bounds).x;
    if (shape_is_edge(shape) && hit.normal.y > 0 && hit.normal.x * move.x < 0 && gap > 0 &&
        gap + depth > hit.fraction * fabs(move.x)) {
        hit.fraction = (gap + depth) / fabs(move.x);
        hit.normal = vec(-copysign(1, move.x), 0);
    }
    return hit;
}

typedef struct Outlook {
    double floor, other; // the least fraction_for_contact() among each
} Outlook;

static void look_along(Sim *sim, Vec velocity, Outlook *outlook) {
    Hero *hero = &sim->hero;
    Box box = hero_box(sim);
    Box path = box_union(box, box_move(box, vec_scale(velocity, hero->duration)));
    NEARBY_FOR_EACH(shape, sim) {
        if (shape_id_type(shape->id) == SHAPE_EDGE && !box_overlaps(shape->bounds, path)) {
            continue;
        }
        Vec move = vec_scale(vec_sub(velocity, shape_outline_velocity(shape, box_centre(box))),
                             hero->duration);
        ShapeHit hit;
        if (shape_cast(shape, hero_collider(box, shape), move, &hit) &&
            hero_contacts_blocks(sim, shape, hit.normal,
                                 box_move(box, vec_scale(move, hit.fraction)),
                                 vec_scale(move, 1 - hit.fraction))) {
            bool is_floor = is_fixed_floor(sim, shape, hit.normal);
            double *least = is_floor ? &outlook->floor : &outlook->other;
            hit = is_floor ? hit : meet_low_end(shape, hero_collider(box, shape), move, hit);
            *least = fmin(*least, fraction_for_contact(shape, box, move, hit));
            hero->ignore_floors &= is_floor;
        }
    }
}

double hero_contacts_look_ahead(Sim *sim, double seconds, bool to_ground) {
    Hero *hero = &sim->hero;
    hero->duration = seconds;
    hero->ignore_floors = to_ground;
    Vec unhindered = hero_contacts_expect_velocity(sim);
    Outlook outlook = {1, 1};
    look_along(sim, unhindered, &outlook);
    if (!vec_equal(unhindered, hero->expected)) {
        look_along(sim, hero->expected, &outlook);
    }
    return fmin(outlook.other, hero->ignore_floors ? 1 : outlook.floor) * seconds;
}

// Box2D also sweeps a fast body, and asks about what that meets. A step that ends at its first
// contact has no need of that, and the versions would differ over it. It is needed again once
// something that moves has pushed the hero off course.
static bool is_needless_sweep(const Sim *sim, const Shape *shape, Vec feet) {
    const Hero *hero = &sim->hero;
    bool needless = hero->is_foreseen && !shape_is_dynamic(shape) &&
                    vec_length(vec_sub(feet, sim->state.position)) > 0.001;
    for (int i = 0; needless && i < hero->contact_count; i++) {
        needless = shape_id_type(hero->contacts[i].id) == SHAPE_EDGE;
    }
    return needless;
}

PhysicsResponse hero_contacts_pre_solve(Sim *sim, PhysicsId other, Vec other_centre, Vec feet,
                                        Vec normal) {
    Hero *hero = &sim->hero;
    const Shape *shape = nearby_find(sim, other);
    if (!shape) {
        return shape_id_type(other) == SHAPE_BODY ? PHYSICS_COLLIDE : PHYSICS_IGNORE;
    }
    if (is_needless_sweep(sim, shape, feet) ||
        (hero->ignore_floors && is_fixed_floor(sim, shape, normal))) {
        return PHYSICS_IGNORE;
    }
    // The shape is where the step began, so the hero is put where it is relative to that.
    if (shape_id_type(other) != SHAPE_EDGE) {
        feet = vec_sub(feet, vec_sub(other_centre, shape->centre));
    }
    Box box = box_standing(feet, sim->state.size);
    Vec own = vec_sub(hero->expected, shape_outline_velocity(shape, box_centre(box)));
    if (!hero_contacts_blocks(sim, shape, normal, box, vec_scale(own, hero->duration))) {
        return PHYSICS_IGNORE;
    }
    if (hero->contact_count < HERO_MAX_CONTACTS) {
        hero->contacts[hero->contact_count++] = (HeroContact){other, normal};
    }
    // A speed that is written into a wall on every tick is a force, and a great one would sink in.
    double force = -vec_dot(hero->velocity, normal) / sim->dt;
    // A soft landing on a body would sink in too, and be thrown back out.
    bool is_landing = shape_is_dynamic(shape) && !hero->following && hero_can_stand_on(sim, normal);
    return (is_landing || (shape_id_type(other) == SHAPE_EDGE && force > max_soft_force))
               ? PHYSICS_COLLIDE_RIGIDLY
               : PHYSICS_COLLIDE;
}

// Floors have no friction for the hero, so one that slopes turns a landing sideways.
void hero_contacts_note_deflection(Sim *sim) {
    const Hero *hero = &sim->hero;
    for (int i = 0; i < hero->contact_count; i++) {
        sim->state.deflected = hero_can_stand_on(sim, hero->contacts[i].normal);
        if (!sim->state.deflected) {
            return;
        }
    }
}

bool hero_contacts_include(const Sim *sim, PhysicsId id) {
    for (int i = 0; i < sim->hero.contact_count; i++) {
        if (sim->hero.contacts[i].id == id) {
            return true;
        }
    }
    return false;
}

// How far the shape of a contact now overlaps the collider, or below 0 for a gap.
static double depth_of(const Sim *sim, const HeroContact *contact) {
    const Shape *shape = nearby_find(sim, contact->id);
    if (!shape) {
        return -INFINITY;
    }
    Box collider = hero_collider(hero_box(sim), shape);
    // A body may have turned since the contact was made, so the contact's normal is out of date.
    if (shape_is_dynamic(shape)) {
        Vec normal;
        return -shape_gap(shape, collider, &normal);
    }
    Vec overlap = overlap_of(collider, shape->bounds);
    bool has_passed =
        (fabs(contact->normal.x) > fabs(contact->normal.y) ? overlap.y : overlap.x) < 0;
    return has_passed ? -INFINITY : -shape_gap_along(shape, collider, contact->normal);
}

static bool is_moving_platform(const Sim *sim, const HeroContact *contact) {
    const Shape *shape = nearby_find(sim, contact->id);
    return shape && shape_id_type(shape->id) == SHAPE_MOVER && vec_length(shape->velocity) > 0;
}

static bool is_in_wall(const Sim *sim, const HeroContact *contact) {
    return shape_id_type(contact->id) == SHAPE_EDGE && fabs(contact->normal.x) > on_axis &&
           depth_of(sim, contact) > body_crush / 2;
}

// Whether a body that is too heavy to bear has come down on the hero and driven them into the
// floor.
static bool is_flattened_by(const Sim *sim, const HeroContact *contact, double floor_height) {
    return shape_id_type(contact->id) == SHAPE_BODY && contact->normal.y < -0.7 &&
           level_body(sim->level, shape_id_index(contact->id))->mass >
               2 * fmax(sim->feel.push_strength, sim->feel.body_mass) &&
           sim->state.position.y < floor_height - HERO_HOVER;
}

bool hero_contacts_crush(const Sim *sim, double floor_height) {
    const Hero *hero = &sim->hero;
    for (const HeroContact *a = hero->contacts; a < hero->contacts + hero->contact_count; a++) {
        if (is_flattened_by(sim, a, floor_height)) {
            return true;
        }
        for (const HeroContact *b = hero->contacts; b < a; b++) {
            bool by_platform = is_moving_platform(sim, a) || is_moving_platform(sim, b);
            bool by_body = shape_id_type(a->id) == SHAPE_BODY || shape_id_type(b->id) == SHAPE_BODY;
            double limit = by_body ? body_crush : platform_crush;
            if ((by_platform || by_body) && vec_dot(a->normal, b->normal) < -0.5 &&
                (depth_of(sim, a) + depth_of(sim, b) > limit || is_in_wall(sim, a) ||
                 is_in_wall(sim, b))) {
                return true;
            }
        }
    }
    return false;
}

bool hero_contacts_wedged(const Sim *sim) {
    const Hero *hero = &sim->hero;
    for (const HeroContact *a = hero->contacts; a < hero->contacts + hero->contact_count; a++) {
        if (hero_can_stand_on(sim, a->normal) && shape_id_type(a->id) == SHAPE_EDGE &&
            depth_of(sim, a) > -touching) {
            return true;
        }
        for (const HeroContact *b = hero->contacts; b < a; b++) {
            if (a->normal.x * b->normal.x < 0 && a->normal.y + b->normal.y > 0.02 &&
                fmin(depth_of(sim, a), depth_of(sim, b)) > -touching) {
                return true;
            }
        }
    }
    return false;
}
