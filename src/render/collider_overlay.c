#include "render/collider_overlay.h"

#include <math.h>

#include "level/mover.h"

static void draw_box(const ColliderOverlay *overlay, Box box, OutlineKind kind) {
    Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min};
    overlay->draw_line(overlay->context, corners, G_N_ELEMENTS(corners), kind);
}

static void draw_circle(const ColliderOverlay *overlay, Box box, OutlineKind kind) {
    enum { SIDES = OUTLINE_MAX_POINTS - 1 };
    Vec points[SIDES + 1];
    for (int i = 0; i <= SIDES; i++) {
        Vec direction = {cos(2 * G_PI * i / SIDES), sin(2 * G_PI * i / SIDES)};
        points[i] = vec_add(box_centre(box), vec_scale(direction, box_size(box).x / 2));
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
            if (box_overlaps(box_between(ends[0], ends[1]), overlay->region)) {
                overlay->draw_line(overlay->context, ends, 2,
                                   chain->one_way ? OUTLINE_ONE_WAY : OUTLINE_SOLID);
            }
        }
    }
}

static void draw_entities(const ColliderOverlay *overlay, GArray *found) {
    const Level *level = overlay->level;
    const Sim *sim = overlay->sim;
    level_find_entities(level, overlay->region, found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        const Entity *thing = level_entity(level, index);
        if (entity_kind(thing)->bounds) {
            continue;
        }
        if (thing->type == ENTITY_SAW) {
            draw_circle(overlay, thing->box, OUTLINE_HAZARD);
        } else if (thing->type != ENTITY_COIN || !sim || !sim_is_taken(sim, index)) {
            draw_box(overlay, thing->box,
                     thing->type == ENTITY_SPIKES ? OUTLINE_HAZARD : OUTLINE_SENSOR);
        }
    }
    for (guint i = 0; i < found->len; i++) {
        const Mover *mover = mover_of(level_entity(level, g_array_index(found, guint, i)));
        if (!mover) {
            continue;
        }
        OutlineKind kind = mover->kind == MOVER_SAW       ? OUTLINE_HAZARD
                           : mover->kind == MOVER_ONE_WAY ? OUTLINE_ONE_WAY
                                                          : OUTLINE_SOLID;
        const Vec *path = &g_array_index(mover->path, Vec, 0), half = vec_scale(mover->size, 0.5);
        for (guint k = 0; overlay->show_paths && k + !mover->loop < mover->path->len; k++) {
            Vec ends[] = {vec_add(path[k], half), vec_add(path[(k + 1) % mover->path->len], half)};
            overlay->draw_line(overlay->context, ends, 2, kind);
        }
        Box box = mover_box(mover, sim ? sim_state(sim)->time : 0);
        (mover->kind == MOVER_SAW ? draw_circle : draw_box)(overlay, box, kind);
    }
}

void collider_overlay_draw(const ColliderOverlay *overlay) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    draw_terrain(overlay, found);
    draw_entities(overlay, found);
    draw_box(overlay, overlay->player, OUTLINE_PLAYER);
}
