#include "level/level.h"

#include "base/asset_path.h"
#include "base/text.h"
#include "level/cells.h"
#include "level/ground_patches.h"
#include "level/hash.h"
#include "level/links.h"
#include "level/outline.h"

static void clear_entity(void *entity) {
    entity_clear(entity);
}

static GArray *new_array(size_t element_size, GDestroyNotify clear) {
    GArray *array = g_array_new(false, false, (guint)element_size);
    g_array_set_clear_func(array, clear);
    return array;
}

Level *level_create(const char *path, int64_t width, int64_t height, GError **error) {
    if (width < 1 || height < 1 || width > LEVEL_MAX_SIDE || height > LEVEL_MAX_SIDE ||
        width * height > LEVEL_MAX_CELLS) {
        error_set(error, (FileLocation){path, 0},
                  "the level is %" G_GINT64_FORMAT " by %" G_GINT64_FORMAT
                  " tiles; the limit is 1 to %d a side and %d cells in all",
                  width, height, LEVEL_MAX_SIDE, LEVEL_MAX_CELLS);
        return NULL;
    }
    Level *level = g_new(Level, 1);
    *level = (Level){
        .path = g_strdup(path),
        .name = asset_path_stem(path),
        .title = asset_path_stem(path),
        .backdrop = true,
        .spring_height = 6.5,
        .conveyor_speed = 4,
        .width = (int)width,
        .height = (int)height,
        .cells = g_malloc0((size_t)(width * height)),
        .entities = new_array(sizeof(Entity), clear_entity),
        .assemblies = new_array(sizeof(Assembly), NULL),
        .bodies = new_array(sizeof(LevelBody), NULL),
        .joints = new_array(sizeof(LevelJoint), NULL),
        .actors = new_array(sizeof(EntityRef), NULL),
        .chains = new_array(sizeof(Chain), NULL),
        .corners = new_array(sizeof(Vec), NULL),
        .stretches = new_array(sizeof(Stretch), NULL),
        .files = g_ptr_array_new_with_free_func(g_free),
        .warnings = g_ptr_array_new_with_free_func(g_free),
    };
    g_ptr_array_add(level->files, g_strdup(path));
    return level;
}

void level_destroy(Level *level) {
    if (!level) {
        return;
    }
    if (level->art) {
        level->destroy_art(level->art);
    }
    g_clear_pointer(&level->ground_patches, ground_patches_destroy);
    GArray *arrays[] = {level->entities, level->assemblies, level->bodies,  level->joints,
                        level->actors,   level->chains,     level->corners, level->stretches};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    level_clear_indexes(level);
    g_ptr_array_unref(level->files);
    g_ptr_array_unref(level->warnings);
    void *blocks[] = {level->path, level->name,  level->title, level->theme,
                      level->feel, level->cells, level};
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++) {
        g_free(blocks[i]);
    }
}

guint level_add_entity(Level *level, Entity entity) {
    g_array_append_val(level->entities, entity);
    return level->entities->len - 1;
}

// A source is known by its place among the entities that are not scenery. `places` holds those.
static void hash_sources(const Entity *entity, const guint *places, uint64_t *hash) {
    for (guint i = 0; entity->sources && i < entity->sources->len; i++) {
        HASH_NUMBERS(hash, places[g_array_index(entity->sources, guint, i)]);
    }
}

static void set_hash(Level *level) {
    uint64_t hash = HASH_START;
    HASH_NUMBERS(&hash, level->width, level->height, level->start.x, level->start.y);
    hash_points(&hash, level->corners);
    for (guint i = 0; i < level->chains->len; i++) {
        const Chain *chain = &g_array_index(level->chains, Chain, i);
        HASH_NUMBERS(&hash, chain->count, chain->one_way);
    }
    guint *places = g_new0(guint, level->entities->len + 1);
    for (guint i = 0; i < level->entities->len; i++) {
        places[i + 1] = places[i] + !entity_kind(level_entity(level, i))->is_scenery;
    }
    // Those that follow a path come last, wherever the file lists them.
    for (int moving = 0; moving < 2; moving++) {
        for (guint i = 0; i < level->entities->len; i++) {
            if (entity_kind(level_entity(level, i))->moves == moving) {
                hash_sources(level_entity(level, i), places, &hash);
                entity_hash(level_entity(level, i), &hash);
            }
        }
    }
    g_free(places);
    g_snprintf(level->hash, sizeof level->hash, "%016" G_GINT64_MODIFIER "x", hash);
}

void level_index(Level *level) {
    Box all = {{0, 0}, {level->width, level->height}};
    level->entity_index = spatial_index_create(level->entities, offsetof(Entity, box), all, 8);
    level->actor_index = spatial_index_create(level->actors, offsetof(EntityRef, box), all, 32);
    level->stretch_index =
        spatial_index_create(level->stretches, offsetof(Stretch, bounds), all, 32);
}

void level_clear_indexes(Level *level) {
    spatial_index_clear(&level->entity_index);
    spatial_index_clear(&level->stretch_index);
    spatial_index_clear(&level->actor_index);
}

// A platform matters beyond the hero's reach only if there are bodies for it to carry.
static void list_actors(Level *level) {
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        const EntityKind *kind = entity_kind(entity);
        bool moves_bodies =
            level->bodies->len > 0 && (entity_is_platform(entity) || kind->acts_on_bodies);
        bool ticks = kind->ticks && (entity->sources || !kind->needs_link);
        if (!kind->build && (ticks || moves_bodies)) {
            g_array_append_val(level->actors, ((EntityRef){i, entity->box}));
        }
    }
}

// Ground is solid only at its outline, so a body that starts inside it falls through.
static void warn_of_buried_bodies(Level *level) {
    for (guint i = 0; i < level->bodies->len; i++) {
        const LevelBody *body = level_body(level, i);
        const Entity *entity = level_body_entity(level, i);
        if (!entity->from_cell && !body->passes_ground &&
            level_body_assembly(level, i)->joint_count == 0 &&
            level_is_solid_at(level, body->centre)) {
            g_ptr_array_add(
                level->warnings,
                g_strdup_printf(
                    "%s: the %s at %s, %s is inside the ground and will fall through it; move it",
                    level->path, entity_kind(entity)->name, text_from_fixed(body->centre.x, 1).text,
                    text_from_fixed(body->centre.y, 1).text));
            return;
        }
    }
}

void level_finish(Level *level) {
    outline_finish(level);
    cells_add_entities(level);
    for (guint i = 0; i < level->entities->len; i++) {
        level->coins += level_entity(level, i)->type == ENTITY_COIN;
    }
    links_resolve(level);
    assembly_build_all(level);
    list_actors(level);
    level_index(level);
    warn_of_buried_bodies(level);
    set_hash(level);
}

void level_remove_kind(Level *level, EntityType type) {
    // Links hold indexes, so each is replaced by a sign with no text, which does nothing.
    for (guint i = 0; i < level->entities->len; i++) {
        Entity *entity = level_entity(level, i);
        if (entity->type == type) {
            entity_clear(entity);
            *entity = entity_create(ENTITY_SIGN);
        }
    }
    GArray *derived[] = {level->assemblies, level->bodies, level->joints, level->actors};
    for (size_t i = 0; i < G_N_ELEMENTS(derived); i++) {
        g_array_set_size(derived[i], 0);
    }
    level_clear_indexes(level);
    assembly_build_all(level);
    list_actors(level);
    level_index(level);
    set_hash(level);
}

int level_count_kind(const Level *level, EntityType type) {
    int count = 0;
    for (guint i = 0; i < level->entities->len; i++) {
        count += level_entity(level, i)->type == type;
    }
    return count;
}

// Whether the hash counts it, among those that follow a path or among those that do not.
static bool is_hashed_in_group(const Level *level, guint index, bool moves) {
    const Entity *entity = level_entity(level, index);
    return !entity_kind(entity)->is_scenery && entity->type != ENTITY_SIGN &&
           entity_kind(entity)->moves == moves;
}

guint *level_match_entities(const Level *level, const Level *edited) {
    guint *matches = g_new0(guint, level->entities->len + 1);
    for (int moves = 0; moves < 2; moves++) {
        for (guint i = 0, j = 0; i < level->entities->len && j < edited->entities->len;) {
            if (!is_hashed_in_group(level, i, moves)) {
                i++;
            } else if (!is_hashed_in_group(edited, j, moves)) {
                j++;
            } else {
                matches[i++] = j++;
            }
        }
    }
    return matches;
}

void level_set_backdrop(Level *level, const char *value) {
    g_autofree char *name = g_ascii_strdown(value, -1);
    g_strstrip(name);
    level->backdrop = !g_str_equal(name, "none");
    bool is_name = level->backdrop && *name && !g_str_equal(name, "theme");
    level->backdrop_name = is_name ? g_intern_string(name) : NULL;
}

void level_set_music(Level *level, const char *name) {
    level->music = name && *name ? g_intern_string(name) : NULL;
}
