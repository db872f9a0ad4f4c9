// Records what each layer, class of tile and object was taken for, and warns of the guesses.
#include <string.h>

#include "level/import/level_builder.h"
#include "level/import/object_roles.h"

enum { MAX_LISTED = 4 };

// The tiles that an IntGrid's rules place have no name but the IntGrid's.
static const MapTags *layer_tags(const MapLayer *layer) {
    return layer->tags.name ? &layer->tags : layer->tags.group;
}

// A name that another layer has too, or that is only punctuation, cannot pick this layer out.
static const char *layer_key(const Map *map, guint index) {
    const MapTags *tags = layer_tags(map_layer(map, index));
    g_autofree char *name = map_normalize_name(tags->name);
    bool unique = *name;
    for (guint i = 0; unique && i < map->layers->len; i++) {
        const MapTags *other = &map_layer(map, i)->tags;
        g_autofree char *other_name = map_normalize_name(other->name ? other->name : "");
        unique = other->id == tags->id || !g_str_equal(name, other_name);
    }
    return unique ? tags->name : tags->id;
}

void level_builder_begin_layer(LevelBuilder *builder, guint index) {
    builder->layer = index;
    builder->layer_key = layer_key(builder->map, index);
    builder->offset = art_layer(builder->map->art, index)->offset;
    g_hash_table_remove_all(builder->tile_entries);
}

// `key` is NULL for what has no mark of its own, and so goes with its layer.
static int find_entry(LevelBuilder *builder, LevelPart part, const char *key, MapRole role,
                      bool guessed) {
    const MapLayer *layer = map_layer(builder->map, builder->layer);
    const char *noun = layer->objects->len > 0 ? "objects" : "tiles";
    const char *name = layer_tags(layer)->name;
    g_autofree char *what = key ? g_strdup_printf("%s \"%s\" in layer \"%s\"", noun, key, name)
                                : g_strdup_printf("%s in layer \"%s\"", noun, name);
    return level_summary_find_entry(
        builder->summary, (LevelSummaryEntry){.what = what,
                                              .part = key ? part : LEVEL_PART_LAYER,
                                              .layer = (char *)name,
                                              .has_objects = layer->objects->len > 0,
                                              .key = (char *)(key ? key : builder->layer_key),
                                              .role = role,
                                              .guessed = guessed});
}

static const char *tile_key(LevelBuilder *builder, const MapTile *tile) {
    const char *key = role_names_key(builder->names, builder->map, &tile->tags);
    return key || (tile->role == ROLE_NONE && !tile->guessed) ? key : tile->tags.id;
}

static Box to_level_box(const LevelBuilder *builder, Box box) {
    box = box_move(box, builder->offset);
    return box_between(art_to_level(builder->map->art, box.min),
                       art_to_level(builder->map->art, box.max));
}

// The indexes of an entry and its member, each from -1, share one value of `tile_entries`.
enum { MEMBER_SLOTS = LEVEL_SUMMARY_MAX_MEMBERS + 1 };

void level_builder_note_tiles(LevelBuilder *builder, uint32_t tile_ref, MapRole role, Box pixels,
                              int count) {
    void *index = GUINT_TO_POINTER(tile_ref & ART_INDEX_MASK), *found = NULL;
    if (!g_hash_table_lookup_extended(builder->tile_entries, index, NULL, &found)) {
        const MapTile *tile = map_tile(builder->map, tile_ref);
        const MapLayer *layer = map_layer(builder->map, builder->layer);
        bool as_layer = (layer->role == ROLE_DECOR && role == ROLE_NONE && !tile->by_user) ||
                        (tile->inherited && role == layer->role);
        const char *key = as_layer ? NULL : tile_key(builder, tile);
        bool guessed = key && tile->role != ROLE_NONE ? tile->guessed : layer->guessed;
        // A tile with an unknown name may be more than the ground of its layer.
        guessed |= key && tile->role == ROLE_NONE && role == CELL_SOLID && !tile->shapes &&
                   !layer->by_user;
        int entry = find_entry(builder, LEVEL_PART_TILES, key,
                               role == ROLE_NONE ? ROLE_DECOR : role, guessed);
        int member = level_summary_add_member(builder->summary, entry, tile->tags.id);
        found = GINT_TO_POINTER((entry + 1) * MEMBER_SLOTS + member + 1);
        g_hash_table_insert(builder->tile_entries, index, found);
    }
    level_summary_add_place(builder->summary, GPOINTER_TO_INT(found) / MEMBER_SLOTS - 1,
                            GPOINTER_TO_INT(found) % MEMBER_SLOTS - 1,
                            to_level_box(builder, pixels), count);
}

// Whether a property suggests that the object moves in its own game.
static bool seems_to_move(const MapObject *object) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object->tags.properties, key, value) {
        for (const char *const *word = STRING_LIST("speed", "veloc", "vertical"); *word; word++) {
            if (strstr(key, *word) && g_strcmp0(json_string_value(value), "0") != 0) {
                return true;
            }
        }
    }
    return false;
}

void level_builder_note_object(LevelBuilder *builder, const MapItem *item) {
    const MapObject *object = item->object;
    const char *key = role_names_key(builder->names, builder->map, &object->tags);
    key = key || !object->tile ? key : tile_key(builder, map_tile(builder->map, object->tile));
    g_autofree char *own_key = object_roles_key(builder->map, object);
    key = role_from_tags(builder->names, &(MapTags){.id = own_key}, NULL).by_user ? own_key : key;
    bool is_unused = object->ignored && !level_builder_is_referenced(builder, object);
    MapRole role = object->role == ROLE_NONE && !is_unused ? ROLE_DECOR : object->role;
    int entry = find_entry(builder, LEVEL_PART_OBJECTS, key, role, object->guessed);
    bool is_still = (role == CELL_SAW || role == CELL_SPIKES || role == CELL_ONE_WAY) &&
                    !level_builder_is_mover(builder, item);
    if (is_still && !object->by_user && seems_to_move(object)) {
        map_warn(
            builder->map, (FileLocation){builder->map->path, 0},
            "\"%s\" seems meant to move, but has no path that feelkit can read, so it stays still",
            key ? key : builder->layer_key);
    }
    level_summary_add_place(builder->summary, entry,
                            level_summary_add_member(builder->summary, entry, own_key),
                            level_builder_item_bounds(builder, item), 1);
}

void level_builder_warn_of_guesses(LevelBuilder *builder) {
    const GArray *entries = builder->summary->entries;
    g_autoptr(GString) list = g_string_new(NULL);
    int count = 0;
    // What acts matters more than what was left as decor, so it is listed first.
    for (int decor = 0; decor < 2; decor++) {
        for (guint i = 0; i < entries->len; i++) {
            const LevelSummaryEntry *entry = level_summary_entry(builder->summary, i);
            if (entry->guessed && (entry->role == ROLE_DECOR) == decor && ++count <= MAX_LISTED) {
                g_string_append_printf(list, "%s%s as %s", count > 1 ? ", " : "", entry->what,
                                       role_name(entry->role));
            }
        }
    }
    if (count > 0) {
        map_warn(builder->map, (FileLocation){builder->map->path, 0}, "guessed: %s%s", list->str,
                 count > MAX_LISTED ? ", and more" : "");
    }
}
