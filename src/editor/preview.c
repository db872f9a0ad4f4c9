#include "editor/preview.h"

#include "level/links.h"

// In tiles. The margin lets the view scroll, and lets a jump arc leave the view and come back.
enum { MARGIN = 32, MIN_MARGIN = 12 };

// Returns `visible` plus the margin, in whole cells within the level. It is never empty.
static Box cells_around(const Level *level, Box visible, int margin) {
    Box box = box_grow(visible, margin);
    Vec low = vec((int)CLAMP(box.min.x, 0, level->width - 1),
                  (int)CLAMP(box.min.y, 0, level->height - 1));
    return (Box){low, vec((int)CLAMP(box.max.x, low.x + 1, level->width),
                          (int)CLAMP(box.max.y, low.y + 1, level->height))};
}

// Copies the entities that overlap `box`, moved by `offset`. Those that can have a link are
// copied from anywhere, since it decides how their targets start.
static void copy_entities(Level *to, const Level *from, Box box, Vec offset) {
    for (guint i = 0; i < from->entities->len; i++) {
        if (box_overlaps(level_entity(from, i)->box, box) || link_property(level_entity(from, i))) {
            Entity copy = entity_copy(level_entity(from, i));
            entity_move(&copy, offset);
            level_add_entity(to, copy);
        }
    }
}

static Level *crop_level(const Level *level, Box box) {
    Vec size = box_size(box);
    Level *part = level_create(level->path, (int)size.x, (int)size.y, NULL);
    part->spring_height = level->spring_height;
    part->conveyor_speed = level->conveyor_speed;
    part->start = vec(0.5, size.y); // in the open sky
    for (int y = 0; y < part->height; y++) {
        for (int x = 0; x < part->width; x++) {
            level_set_cell(part, x, y, level_cell(level, x + (int)box.min.x, y + (int)box.min.y));
        }
    }
    copy_entities(part, level, box, vec_scale(box.min, -1));
    level_finish(part);
    return part;
}

// A level that borrows the document's cells and settings, with the part's entities put back in
// their places.
static Level create_whole(const Level *level, const Level *part, Vec corner) {
    Level whole = *level;
    whole.entities = g_array_new(false, false, sizeof(Entity));
    whole.assemblies = g_array_new(false, false, sizeof(Assembly));
    whole.bodies = g_array_new(false, false, sizeof(LevelBody));
    whole.joints = g_array_new(false, false, sizeof(LevelJoint));
    copy_entities(&whole, part, (Box){{0, 0}, {part->width, part->height}}, corner);
    links_resolve(&whole);
    assembly_build_all(&whole);
    level_index(&whole);
    return whole;
}

static void clear_whole(Level *whole) {
    for (guint i = 0; i < whole->entities->len; i++) {
        entity_clear(level_entity(whole, i));
    }
    GArray *arrays[] = {whole->entities, whole->assemblies, whole->bodies, whole->joints};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    level_clear_indexes(whole);
}

Preview *preview_create(Document *document, Box visible) {
    Box box = cells_around(document->level, visible, MARGIN);
    Level *part = crop_level(document->level, box);
    Preview *preview = g_new(Preview, 1);
    *preview =
        (Preview){part, box.min, create_whole(document->level, part, box.min), document->revision};
    return preview;
}

void preview_destroy(Preview *preview) {
    level_destroy(preview->part);
    clear_whole(&preview->whole);
    g_free(preview);
}

bool preview_is_current(const Preview *preview, const Document *document, Box visible) {
    Box needed = box_move(cells_around(document->level, visible, MIN_MARGIN),
                          vec_scale(preview->corner, -1));
    return preview->revision == document->revision && needed.min.x >= 0 && needed.min.y >= 0 &&
           needed.max.x <= preview->part->width && needed.max.y <= preview->part->height;
}
