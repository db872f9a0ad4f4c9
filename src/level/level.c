#include "level/level.h"

#include <math.h>

#include "base/asset_path.h"
#include "level/cells.h"
#include "level/mover.h"
#include "level/outline.h"

static void clear_mover(void *mover) {
    g_array_unref(((Mover *)mover)->path);
}

static void clear_sign(void *sign) {
    g_free(((Sign *)sign)->text);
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
        .things = new_array(sizeof(Thing), NULL),
        .movers = new_array(sizeof(Mover), clear_mover),
        .signs = new_array(sizeof(Sign), clear_sign),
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
    GArray *arrays[] = {level->things, level->movers,  level->signs,
                        level->chains, level->corners, level->stretches};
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

// FNV-1a over whole numbers of 1/65536 tile, so that it is the same on every machine.
static void hash_values(uint64_t *hash, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        *hash = (*hash ^ (uint64_t)llround(values[i] * 65536)) * 0x100000001B3U;
        *hash ^= *hash >> 32;
    }
}

#define HASH_VALUES(hash, ...)                                                                     \
    hash_values(hash, (const double[]){__VA_ARGS__},                                               \
                sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static void hash_points(uint64_t *hash, const GArray *points) {
    for (guint i = 0; i < points->len; i++) {
        Vec point = g_array_index(points, Vec, i);
        HASH_VALUES(hash, point.x, point.y);
    }
}

static void set_hash(Level *level) {
    uint64_t hash = 0xCBF29CE484222325U;
    HASH_VALUES(&hash, level->width, level->height, level->start.x, level->start.y);
    hash_points(&hash, level->corners);
    for (guint i = 0; i < level->chains->len; i++) {
        const Chain *chain = &g_array_index(level->chains, Chain, i);
        HASH_VALUES(&hash, chain->count, chain->one_way);
    }
    for (guint i = 0; i < level->things->len; i++) {
        const Thing *thing = &g_array_index(level->things, Thing, i);
        Box box = thing->box;
        HASH_VALUES(&hash, thing->kind, box.min.x, box.min.y, box.max.x, box.max.y, thing->value);
    }
    for (guint i = 0; i < level->movers->len; i++) {
        const Mover *mover = &g_array_index(level->movers, Mover, i);
        HASH_VALUES(&hash, mover->kind, mover->size.x, mover->size.y, mover->speed, mover->wait,
                    mover->phase, mover->loop);
        hash_points(&hash, mover->path);
    }
    g_snprintf(level->hash, sizeof level->hash, "%016" G_GINT64_MODIFIER "x", hash);
}

void level_index(Level *level) {
    Box all = {{0, 0}, {level->width, level->height}};
    level->thing_index = spatial_index_create(level->things, offsetof(Thing, box), all, 8);
    level->stretch_index =
        spatial_index_create(level->stretches, offsetof(Stretch, bounds), all, 32);
    level->mover_index = spatial_index_create(level->movers, offsetof(Mover, reach), all, 32);
}

void level_clear_indexes(Level *level) {
    spatial_index_clear(&level->thing_index);
    spatial_index_clear(&level->stretch_index);
    spatial_index_clear(&level->mover_index);
}

void level_finish(Level *level) {
    outline_finish(level);
    cells_add_things(level);

    for (guint i = 0; i < level->things->len; i++) {
        level->coins += g_array_index(level->things, Thing, i).kind == THING_COIN;
    }
    for (guint i = 0; i < level->movers->len; i++) {
        mover_finish(&g_array_index(level->movers, Mover, i));
    }
    level_index(level);
    set_hash(level);
}
