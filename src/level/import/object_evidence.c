#include "level/import/object_evidence.h"

#include <math.h>
#include <string.h>

#include "level/import/classify.h"
#include "level/import/object_cursor.h"

// An enemy that is fewer hero's heights than this from the start would reach it at once.
enum { NEAR_START = 8 };

static bool fills_solid_tile(ObjectCursor at, const Occupancy *ground) {
    const Map *map = at.map;
    Box box = object_cursor_box(at);
    if (!at.object->tile || at.object->by_user || occupancy_drop(ground, box_centre(box)) > 0) {
        return false;
    }
    for (guint i = 0; i < map->layers->len; i++) {
        const ArtLayer *art = art_layer(map->art, i);
        const ArtGrid *grid = &art->grid;
        if (!grid->tiles || !vec_equal(box_size(box), grid->cell)) {
            continue;
        }
        double column = (box.min.x - art->offset.x) / grid->cell.x - grid->left;
        double row = (box.min.y - art->offset.y) / grid->cell.y - grid->top;
        if (column != floor(column) || row != floor(row) || column < 0 || row < 0 ||
            column >= grid->columns || row >= grid->rows) {
            continue;
        }
        uint32_t tile = grid->tiles[(int)row * grid->columns + (int)column];
        if (tile && !map_tile(map, tile)->shapes &&
            classify_tile(map, map_layer(map, i), tile) == CELL_SOLID) {
            return true;
        }
    }
    return false;
}

// A coin that exactly covers a solid tile says what that block holds, and cannot be reached. So do
// the other pictures on solid tiles in its layer.
static void hide_block_contents(const Map *map, const Occupancy *ground) {
    bool has_contents[MAP_MAX_LAYERS] = {0};
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        has_contents[at.layer_index] |=
            at.object->role == CELL_COIN && !at.layer->by_user && fills_solid_tile(at, ground);
    }
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        MapObject *object = at.object;
        if (has_contents[at.layer_index] &&
            (object->role == CELL_COIN || object->role == ROLE_NONE) &&
            fills_solid_tile(at, ground)) {
            object->role = ROLE_NONE;
            object->guessed = object->is_marker = true;
            object->ignored = false;
        }
    }
}

// The first word of its name, in small letters, which the caller frees. `rest` is what follows.
static char *first_word(const MapObject *object, const char **rest) {
    const char *name = map_object_label(object);
    size_t length = *name != '\0';
    while (g_ascii_islower(name[length])) {
        length++;
    }
    *rest = name + length;
    return g_ascii_strdown(name, (gssize)length);
}

// Where "palm_bg" is named as background, an unknown "palm" is one that the hero can stand on.
static void find_foreground_twins(const Map *map) {
    g_autoptr(GHashTable) backgrounds =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char *rest = NULL;
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        if (at.object->tile && at.object->role == ROLE_NONE && !at.object->ignored) {
            g_autofree char *word = first_word(at.object, &rest), *tail = map_normalize_name(rest);
            if (g_str_has_prefix(tail, "bg") || g_str_has_prefix(tail, "back")) {
                g_hash_table_add(backgrounds, g_steal_pointer(&word));
            }
        }
    }
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        g_autofree char *word =
            at.object->ignored && at.object->tile ? first_word(at.object, &rest) : NULL;
        if (word && g_hash_table_contains(backgrounds, word)) {
            at.object->role = CELL_ONE_WAY;
            at.object->guessed = true;
            at.object->ignored = false;
        }
    }
}

// Walkers set off to the left. One that would walk straight into the start sets off to the right.
static void turn_walkers_from_start(Map *map) {
    ObjectCursor start = {.map = map};
    bool has_start = false;
    while (!has_start && object_cursor_next(&start)) {
        has_start = start.object->role == CELL_START;
    }
    Box hero = has_start ? object_cursor_box(start) : (Box){0};
    double height = fmax(box_size(hero).y, map->cell.y);
    for (ObjectCursor at = {.map = map}; has_start && object_cursor_next(&at);) {
        MapObject *object = at.object;
        Vec away = vec_sub(box_centre(object_cursor_box(at)), box_centre(hero));
        if (object->role == CELL_WALKER && !map_tile(map, object->tile)->themed && away.x > 0 &&
            away.x < NEAR_START * height && fabs(away.y) < 2 * height &&
            !map_property(object->tags.properties, "facing")) {
            object->faces_right = true;
            object->guessed |= !object->by_user && !at.layer->by_user;
        }
    }
}

void object_evidence_apply(Map *map, const Occupancy *ground) {
    if (!map->themed) {
        hide_block_contents(map, ground);
        find_foreground_twins(map);
        turn_walkers_from_start(map);
    }
}
