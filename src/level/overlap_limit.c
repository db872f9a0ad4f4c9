#include "level/overlap_limit.h"

#include "base/text.h"

// Boxes are shrunk by this, so that those which only touch do not count.
static const double margin = 0.01;

// Counts the pairs of one of `boxes` and one of `others`, which may be the same array.
static bool check_boxes(const Level *level, const GArray *boxes, const GArray *others,
                        const char *what, GError **error) {
    if (boxes->len == 0 || others->len == 0) {
        return true;
    }
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    SpatialIndex index =
        spatial_index_create(others, 0, (Box){{0, 0}, {level->width, level->height}}, 8);
    // Within one array, a box finds itself, and each pair is counted from both sides.
    const guint own = boxes == others, limit = (1 + own) * LEVEL_MAX_OVERLAPS;
    guint count = 0, most = 0;
    Vec worst = {0, 0};
    for (guint i = 0; i < boxes->len && count <= limit; i++) {
        Box box = g_array_index(boxes, Box, i);
        spatial_index_find(&index, box, found);
        count += MAX(found->len, own) - own;
        worst = found->len > most ? box_centre(box) : worst;
        most = MAX(most, found->len);
    }
    spatial_index_clear(&index);
    return count <= limit || error_fail(error, ((FileLocation){level->path, 0}),
                                        "too many %s, with %u at %s, %s; the limit is %d pairs",
                                        what, most, text_from_fixed(worst.x, 1).text,
                                        text_from_fixed(worst.y, 1).text, LEVEL_MAX_OVERLAPS);
}

static bool meets_bodies(const EntityKind *kind) {
    return !kind->build && (kind->ticks || kind->acts_on_bodies);
}

static bool check_kind(const Level *level, EntityType type, GError **error) {
    const EntityKind *kind = entity_kinds[type];
    if (!kind->is_costly && !(level->bodies->len > 0 && meets_bodies(kind) && !kind->moves)) {
        return true;
    }
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(Box));
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        if (entity->type == type && !entity->from_cell) {
            Box box = box_grow(entity->box, -margin);
            g_array_append_val(boxes, box);
        }
    }
    g_autofree char *what = g_strconcat(kind->name, " entities overlap", NULL);
    return check_boxes(level, boxes, boxes, what, error);
}

// Heaps that are each within the limit could still be put on top of one another.
static bool check_meetings(const Level *level, const GArray *bodies, GError **error) {
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(Box));
    for (guint i = 0; bodies->len > 0 && i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        if (meets_bodies(entity_kind(entity)) && !entity->from_cell) {
            Box box = entity_kind(entity)->moves ? entity_collider(entity, 0).box : entity->box;
            g_array_append_val(boxes, box);
        }
    }
    return check_boxes(level, bodies, boxes, "entities overlap the rigid bodies that they act on",
                       error);
}

bool overlap_limit_check(const Level *level, GError **error) {
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(Box));
    for (guint i = 0; i < level->bodies->len; i++) {
        const LevelBody *body = level_body(level, i);
        Box box = box_grow(box_around(body->centre, body->size), -margin);
        // Each wheel is a shape with contacts of its own.
        for (int shapes = body->wheel_radius > 0 ? 3 : 1; shapes > 0; shapes--) {
            g_array_append_val(boxes, box);
        }
    }
    bool fits = check_boxes(level, boxes, boxes, "rigid bodies overlap", error);
    for (EntityType type = 0; fits && type < ENTITY_TYPE_COUNT; type++) {
        fits = check_kind(level, type, error);
    }
    return fits && check_meetings(level, boxes, error);
}
