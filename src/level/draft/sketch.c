#include "level/draft/sketch.h"

#include "level/mover.h"

// In tiles. The spare room lets the view move, and a jump leave it and come back.
enum { SPARE = 32, LEAST_SPARE = 12 };

// Whole cells of the level, and at least one.
static Box cells_round(const Level *level, Box seen, int spare) {
    Box box = box_grow(seen, spare);
    Vec low = vec((int)CLAMP(box.min.x, 0, level->width - 1),
                  (int)CLAMP(box.min.y, 0, level->height - 1));
    return (Box){low, vec((int)CLAMP(box.max.x, low.x + 1, level->width),
                          (int)CLAMP(box.max.y, low.y + 1, level->height))};
}

static void copy_movers(Level *part, const Level *level, Box box) {
    for (guint i = 0; i < level->movers->len; i++) {
        Mover *mover = &g_array_index(level->movers, Mover, i);
        mover_finish(mover);
        if (!box_overlaps(mover->reach, box)) {
            continue;
        }
        Mover copy = *mover;
        copy.path = g_array_copy(mover->path);
        for (guint k = 0; k < copy.path->len; k++) {
            Vec *place = &g_array_index(copy.path, Vec, k);
            *place = vec_sub(*place, box.min);
        }
        g_array_append_val(part->movers, copy);
    }
}

static Level *cut_out(const Level *level, Box box) {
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
    copy_movers(part, level, box);
    level_finish(part);
    return part;
}

Sketch *sketch_create(Draft *draft, Box seen) {
    Box box = cells_round(draft->level, seen, SPARE);
    Sketch *sketch = g_new(Sketch, 1);
    *sketch = (Sketch){cut_out(draft->level, box), box.min, *draft->level, draft->revision};
    GArray *things = sketch->whole.things = g_array_copy(sketch->part->things);
    for (guint i = 0; i < things->len; i++) {
        Thing *thing = &g_array_index(things, Thing, i);
        thing->box = box_move(thing->box, box.min);
    }
    level_index(&sketch->whole);
    return sketch;
}

void sketch_destroy(Sketch *sketch) {
    level_destroy(sketch->part);
    g_array_unref(sketch->whole.things);
    level_clear_indexes(&sketch->whole);
    g_free(sketch);
}

bool sketch_is_current(const Sketch *sketch, const Draft *draft, Box seen) {
    Box needed =
        box_move(cells_round(draft->level, seen, LEAST_SPARE), vec_scale(sketch->corner, -1));
    return sketch->revision == draft->revision && needed.min.x >= 0 && needed.min.y >= 0 &&
           needed.max.x <= sketch->part->width && needed.max.y <= sketch->part->height;
}
