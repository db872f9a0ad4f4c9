#include "render/collider_overlay.h"

#include <math.h>

#include "sim/appearance.h"

static void draw_box(const ColliderOverlay *overlay, Box box, OutlineKind kind) {
    Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min};
    overlay->draw_line(overlay->context, corners, G_N_ELEMENTS(corners), kind);
}

static void draw_circle(const ColliderOverlay *overlay, Box box, OutlineKind kind) {
    double radius = fmin(box_size(box).x, box_size(box).y) / 2;
    enum { SIDES = OUTLINE_MAX_POINTS - 1 };
    Vec points[SIDES + 1];
    for (int i = 0; i <= SIDES; i++) {
        Vec direction = {cos(2 * G_PI * i / SIDES), sin(2 * G_PI * i / SIDES)};
        points[i] = vec_add(box_centre(box), vec_scale(direction, radius));
    }
    overlay->draw_line(overlay->context, points, SIDES + 1, kind);
}

static void draw_terrain(const ColliderOverlay *overlay, GArray *found) {
    const Level *level = overlay->level;
    spatial_index_find(&level->stretch_index, overlay->region, found);
    for (guint i = 0; i < found->len; i++) {
        const Stretch *stretch =
            &g_array_index(level->stretches, Stretch, g_array_index(found, guint, i));
        const Chain *chain = &g_array_index(level->chains, Chain, stretch->chain);
        for (guint edge = stretch->first; edge < stretch->first + stretch->edges; edge++) {
            Vec ends[] = {level_corner(level, chain, edge), level_corner(level, chain, edge + 1)};
            Box box = box_between(ends[0], ends[1]);
            // The far sides of the level's walls and floor only close their outline.
            bool is_outside = box.max.x < 0 || box.min.x > level->width || box.max.y <= 0;
            if (!is_outside && box_overlaps(box, overlay->region)) {
                overlay->draw_line(overlay->context, ends, 2,
                                   chain->one_way ? OUTLINE_ONE_WAY : OUTLINE_SOLID);
            }
        }
    }
}

static void draw_path(const ColliderOverlay *overlay, const Entity *entity, OutlineKind kind) {
    g_autoptr(GArray) pictures = g_array_new(false, false, sizeof(Picture));
    appearance_add_entity(
        &(Appearance){.level = overlay->level, .entity = entity, .pictures = pictures});
    for (guint i = 0; i < pictures->len; i++) {
        const Picture *picture = &g_array_index(pictures, Picture, i);
        if (picture->fit == FIT_LINE && !picture->sprite) {
            overlay->draw_line(overlay->context, (Vec[]){picture->box.min, picture->box.max}, 2,
                               kind);
        }
    }
}

// An entity with no collider that changes the ground, such as ice, shows its box.
static void draw_entities(const ColliderOverlay *overlay, GArray *found) {
    static const OutlineKind kinds[] = {[COLLIDER_NONE] = OUTLINE_SENSOR,
                                        [COLLIDER_TRIGGER] = OUTLINE_SENSOR,
                                        [COLLIDER_HAZARD] = OUTLINE_HAZARD,
                                        [COLLIDER_ONE_WAY] = OUTLINE_ONE_WAY,
                                        [COLLIDER_SOLID] = OUTLINE_SOLID};
    const Sim *sim = overlay->sim;
    level_find_entities(overlay->level, box_grow(overlay->region, ENTITY_MAX_OVERHANG), found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        const Entity *entity = level_entity(overlay->level, index);
        const EntityKind *kind = entity_kind(entity);
        Collider collider = sim ? sim_entity_collider(sim, index, sim_state(sim)->time)
                                : entity_collider(entity, 0);
        if ((collider.type == COLLIDER_NONE && (kind->build || !kind->behaviour)) ||
            (sim && sim_is_taken(sim, index))) {
            continue;
        }
        if (overlay->show_paths && kind->moves && !kind->build) {
            draw_path(overlay, entity, kinds[collider.type]);
        }
        (collider.round ? draw_circle : draw_box)(overlay, collider.box, kinds[collider.type]);
    }
}

// A round body has a spoke, to show how it has turned.
static void draw_body(const ColliderOverlay *overlay, guint index) {
    const LevelBody *body = level_body(overlay->level, index);
    BodyPose pose = appearance_body_pose(overlay->level, overlay->sim, index, 1);
    Vec half = vec_scale(body->size, 0.5);
    Vec points[] = {
        {-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}, {-half.x, -half.y}};
    if (body->round) {
        draw_circle(overlay, box_around(pose.centre, body->size), OUTLINE_SOLID);
        points[0] = vec(0, 0);
        points[1] = vec(half.x, 0);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
        points[i] = vec_add(pose.centre, vec_rotate(points[i], pose.rotation));
    }
    overlay->draw_line(overlay->context, points, body->round ? 2 : 5, OUTLINE_SOLID);
}

static void draw_bodies(const ColliderOverlay *overlay, GArray *found) {
    appearance_find_assemblies(overlay->level, overlay->sim, overlay->region, found);
    for (guint i = 0; i < found->len; i++) {
        const Assembly *assembly =
            &g_array_index(overlay->level->assemblies, Assembly, g_array_index(found, guint, i));
        for (guint body = 0; body < assembly->body_count; body++) {
            draw_body(overlay, assembly->first_body + body);
        }
    }
}

void collider_overlay_draw(const ColliderOverlay *overlay) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    draw_terrain(overlay, found);
    draw_entities(overlay, found);
    draw_bodies(overlay, found);
    bool is_ball = overlay->sim && sim_state(overlay->sim)->tumbling;
    (is_ball ? draw_circle : draw_box)(overlay, overlay->player, OUTLINE_PLAYER);
}
