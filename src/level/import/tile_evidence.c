#include "level/import/tile_evidence.h"

#include <string.h>

// A collision layer that is painted with more different tiles than this shows art, not symbols.
enum { MAX_SYMBOLS = 12, MIN_PLATFORM_TILES = 3, MIN_POLE_TILES = 3 };

typedef struct TileUse {
    int count;
    int covered;  // with a tile above it
    int floating; // with no tile above it or below
} TileUse;

static bool is_floating(const ArtGrid *grid, int at) {
    int below = at + grid->columns;
    return (at < grid->columns || !grid->tiles[at - grid->columns]) &&
           below < grid->columns * grid->rows && !grid->tiles[below];
}

bool tile_evidence_is_thin(const ArtGrid *grid) {
    TileUse use = {0};
    for (int at = 0; at < grid->columns * grid->rows; at++) {
        use.count += grid->tiles[at] != 0;
        use.floating += grid->tiles[at] && is_floating(grid, at);
    }
    return use.floating > 0.8 * use.count;
}

static bool mostly_floats(TileUse use) {
    return use.floating > 0.7 * use.count;
}

static bool is_from_collision_tileset(const MapTile *tile) {
    g_autofree char *id = map_normalize_name(tile->tags.id ? tile->tags.id : "");
    return !tile->tags.name && strstr(id, "collision");
}

static void guess(MapTile *tile, MapRole role) {
    if (tile->role == ROLE_NONE && !tile->shapes) {
        tile->role = role;
        tile->guessed = true;
    }
}

// In ground that is painted all over, the commonest tile is the sky. In a collision layer of a few
// symbols, one that only ever floats stands for a one-way platform.
void tile_evidence_apply(Map *map, guint index) {
    const MapLayer *layer = map_layer(map, index);
    const ArtGrid *grid = &art_layer(map->art, index)->grid;
    int cells = grid->columns * grid->rows, different = 0;
    if (!grid->tiles || layer->marks_solids || layer->is_explicit ||
        (layer->role != ROLE_GROUND && layer->role != CELL_SOLID)) {
        return;
    }
    g_autoptr(GArray) storage = g_array_new(false, true, sizeof(TileUse));
    TileUse *uses = &g_array_index(g_array_set_size(storage, map->tiles->len), TileUse, 0);
    uint32_t commonest = 0;
    for (int at = 0; at < cells; at++) {
        uint32_t tile = grid->tiles[at] & ART_INDEX_MASK;
        if (tile) {
            different += uses[tile].count++ == 0;
            uses[tile].covered += at >= grid->columns && grid->tiles[at - grid->columns];
            uses[tile].floating += is_floating(grid, at);
            commonest = uses[tile].count > uses[commonest].count ? tile : commonest;
        }
    }
    if (layer->role == ROLE_GROUND) {
        if (layer->count == cells && uses[commonest].count > cells / 3 && different > 1) {
            guess(map_tile(map, commonest), ROLE_DECOR);
        }
        return;
    }
    bool has_symbols =
        different <= MAX_SYMBOLS && uses[commonest].count > 0.7 * (double)layer->count;
    art_layer(map->art, index)->is_marker =
        has_symbols && map->tile_layers > 1 && is_from_collision_tileset(map_tile(map, commonest));
    // Once one symbol is known to be a platform, so is any other that is always on top.
    bool has_platforms = false;
    for (guint tile = 1; has_symbols && tile < map->tiles->len; tile++) {
        has_platforms |= tile != commonest && uses[tile].count >= MIN_PLATFORM_TILES &&
                         mostly_floats(uses[tile]);
    }
    for (guint tile = 1; has_platforms && tile < map->tiles->len; tile++) {
        if (tile != commonest && uses[tile].count > 0 &&
            (mostly_floats(uses[tile]) || uses[tile].covered == 0)) {
            guess(map_tile(map, tile), CELL_ONE_WAY);
        }
    }
}

void tile_evidence_find_goal_poles(Map *map, guint index) {
    const ArtGrid *grid = &art_layer(map->art, index)->grid;
    if (!grid->tiles) {
        return;
    }
    int cells = grid->columns * grid->rows, top = 0, length = 0;
    while (top < cells && map_tile(map, grid->tiles[top])->role != CELL_GOAL) {
        top++;
    }
    g_autoptr(GHashTable) pole = g_hash_table_new(NULL, NULL);
    for (int at = top + grid->columns;
         at < cells && map_tile(map, grid->tiles[at])->role == ROLE_PASSABLE; at += grid->columns) {
        g_hash_table_add(pole, map_tile(map, grid->tiles[at]));
        length++;
    }
    int uses = 0;
    for (int at = 0; length >= MIN_POLE_TILES && at < cells; at++) {
        uses += g_hash_table_contains(pole, map_tile(map, grid->tiles[at]));
    }
    for (int i = 1; uses == length && i <= length; i++) {
        MapTile *tile = map_tile(map, grid->tiles[top + i * grid->columns]);
        tile->role = CELL_GOAL;
        tile->guessed = true;
    }
}
