#include "editor/preview.h"

#include "level/mover.h"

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

// The entities of the header, which the document's level has before it is finished.
static void copy_entities(Level *part, const Level *level, Box box) {
    for (guint i = 0; i < level->entities->len; i++) {
        if (box_overlaps(level_entity(level, i)->box, box)) {
            Entity copy = entity_copy(level_entity(level, i));
            entity_move(&copy, vec_scale(box.min, -1));
            level_add_entity(part, copy);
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
    copy_entities(part, level, box);
    level_finish(part);
    return part;
}

Preview *preview_create(Document *document, Box visible) {
    Box box = cells_around(document->level, visible, MARGIN);
    Preview *preview = g_new(Preview, 1);
    *preview =
        (Preview){crop_level(document->level, box), box.min, *document->level, document->revision};
    GArray *entities = preview->whole.entities = g_array_new(false, false, sizeof(Entity));
    for (guint i = 0; i < preview->part->entities->len; i++) {
        Entity copy = entity_copy(level_entity(preview->part, i));
        entity_move(&copy, box.min);
        g_array_append_val(entities, copy);
    }
    level_index(&preview->whole);
    return preview;
}

void preview_destroy(Preview *preview) {
    level_destroy(preview->part);
    for (guint i = 0; i < preview->whole.entities->len; i++) {
        entity_clear(level_entity(&preview->whole, i));
    }
    g_array_unref(preview->whole.entities);
    level_clear_indexes(&preview->whole);
    g_free(preview);
}

bool preview_is_current(const Preview *preview, const Document *document, Box visible) {
    Box needed = box_move(cells_around(document->level, visible, MIN_MARGIN),
                          vec_scale(preview->corner, -1));
    return preview->revision == document->revision && needed.min.x >= 0 && needed.min.y >= 0 &&
           needed.max.x <= preview->part->width && needed.max.y <= preview->part->height;
}
