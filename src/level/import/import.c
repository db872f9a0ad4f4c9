#include "level/import/import.h"

#include <math.h>

#include "base/asset_path.h"
#include "base/text.h"
#include "level/ground_patches.h"
#include "level/import/level_builder.h"
#include "level/links.h"
#include "level/mover.h"
#include "level/overlap_limit.h"

// Room above the highest tile of an infinite map.
enum { HEADROOM = 4 };
enum { PADDED_HERO_CELLS = 3 };

static Box object_bounds(const Map *map, guint layer, const MapObject *object, GArray *scratch) {
    map_object_polygon(object, scratch);
    return box_move(map_points_bounds(scratch), art_layer(map->art, layer)->offset);
}

// How many of the map's cells its own hero takes up. Its hitbox says so if it has one. A large
// picture among tiles is mostly padding for its animations.
static double hero_cells(LevelBuilder *builder, guint layer, const MapObject *hero) {
    const Map *map = builder->map;
    const GArray *shapes = map_tile(map, hero->tile)->shapes;
    Vec size = box_size(object_bounds(map, layer, hero, builder->outline));
    if (shapes) {
        ArtRect source = art_tile(map->art, hero->tile)->source;
        Box hitbox = object_bounds(map, layer, map_object(shapes, 0), builder->outline);
        for (guint i = 1; i < shapes->len; i++) {
            hitbox = box_union(hitbox,
                               object_bounds(map, layer, map_object(shapes, i), builder->outline));
        }
        size = vec(size.x * box_size(hitbox).x / source.width,
                   size.y * box_size(hitbox).y / source.height);
    }
    double cells = fmin(size.x / 0.75, size.y) / fmax(map->cell.x, map->cell.y);
    return !shapes && map->cells > 0 && cells >= PADDED_HERO_CELLS ? cells / 2 : cells;
}

// A tile is a cell of the grid, or several where the map's own hero is that much larger.
static double pixels_per_tile(LevelBuilder *builder) {
    Map *map = builder->map;
    double cell = fmax(map->cell.x, map->cell.y), cells = 0;
    for (guint i = 0; i < map->layers->len && !map->themed; i++) {
        const GArray *objects = map_layer(map, i)->objects;
        for (guint j = 0; j < objects->len && cells == 0; j++) {
            if (map_object(objects, j)->role == CELL_START) {
                cells = hero_cells(builder, i, map_object(objects, j));
            }
        }
    }
    double given =
        map_number_property(map, map->properties, 0, "tile_size", 0, 1, MAP_MAX_TILE_SIDE);
    double guess = fmin(cell * fmax(floor(cells), 1), MAP_MAX_TILE_SIDE);
    builder->summary->cell_size = cell;
    builder->summary->tile_size_guessed = given == 0 && guess != cell;
    if (builder->summary->tile_size_guessed) {
        map_warn(map, (FileLocation){map->path, 0},
                 "guessed from the start's size: a tile is %.0f pixels, not the grid's %.0f", guess,
                 cell);
    }
    return given > 0 ? given : guess;
}

// The bounds of an infinite map's contents, ignoring parallax layers, scenery objects and hazard
// objects.
static Box find_bounds(LevelBuilder *builder) {
    const Map *map = builder->map;
    Box bounds = map->bounds, box;
    bool found = false;
    for (guint i = 0; i < map->layers->len; i++) {
        const ArtLayer *art = art_layer(map->art, i);
        const MapLayer *layer = map_layer(map, i);
        if (art->parallax.x == 1 && art->parallax.y == 1 && map_grid_bounds(&art->grid, &box)) {
            bounds =
                found ? box_union(bounds, box_move(box, art->offset)) : box_move(box, art->offset);
            found = true;
        }
        for (guint j = 0; j < layer->objects->len; j++) {
            const MapObject *object = map_object(layer->objects, j);
            if (object->role != ROLE_NONE && object->role != CELL_SPIKES) {
                box = object_bounds(map, i, object, builder->outline);
                bounds = found ? box_union(bounds, box) : box;
                found = true;
            }
        }
    }
    bounds.min.y -= HEADROOM * map->art->unit;
    return map_round_outward(bounds, map->cell);
}

static void copy_string_property(const Map *map, const char *key, char **text) {
    const char *value = map_property(map->properties, key);
    if (value && *value) {
        g_free(*text);
        *text = g_strdup(value);
    }
}

static bool has_own_backdrop(const Map *map) {
    const ArtLayer *back = map->layers->len > 0 ? art_layer(map->art, 0) : NULL;
    return back && back->visible && back->sprites->len == 1 && map_layer(map, 0)->objects->len == 0;
}

static Level *create_level(LevelBuilder *builder, const char *path) {
    Map *map = builder->map;
    map->art->unit = pixels_per_tile(builder);
    Box bounds = map->infinite ? find_bounds(builder) : map->bounds;
    map->art->origin = vec(bounds.min.x, bounds.max.y);
    Vec size = vec_scale(box_size(bounds), 1 / map->art->unit);
    Level *level = level_create(path, (int64_t)fmax(ceil(size.x - 1e-6), 1),
                                (int64_t)fmax(ceil(size.y - 1e-6), 1), &map->error);
    if (!level) {
        return NULL;
    }
    if (map->level) {
        g_autofree char *project = asset_path_stem(map->path);
        bool first = g_str_equal(map->level, map->levels->pdata[0]);
        g_free(level->name);
        level->name = g_strconcat(project, first ? NULL : "#", map->level, NULL);
        g_free(level->title);
        level->title = g_strdelimit(g_strdup(map->level), "_", ' ');
    }
    copy_string_property(map, "title", &level->title);
    copy_string_property(map, "theme", &level->theme);
    copy_string_property(map, "feel", &level->feel);
    level_set_music(level, map_property(map->properties, "music"));
    if (level->theme) {
        char *typed = level->theme;
        level->theme = g_ascii_strdown(typed, -1);
        g_free(typed);
    }
    const char *backdrop = map_property(map->properties, "backdrop");
    level_set_backdrop(level, backdrop ? backdrop : has_own_backdrop(map) ? "none" : "theme");
    level->spring_height = map_number_property(map, map->properties, 0, "spring_height",
                                               level->spring_height, 0.5, 100);
    level->conveyor_speed = map_number_property(map, map->properties, 0, "conveyor_speed",
                                                level->conveyor_speed, 0, MOVER_MAX_SPEED);
    return level;
}

// Whether a tile's shape is exactly its cell, so that it can be merged with its neighbours.
static bool fills_cell(const LevelBuilder *builder, const ArtGrid *grid, uint32_t tile_ref,
                       MapRole role) {
    const ArtTile *picture = art_tile(builder->map->art, tile_ref);
    const GArray *shapes = map_tile(builder->map, tile_ref)->shapes;
    if (role != CELL_SOLID && role != CELL_ONE_WAY && role != CELL_SPIKES) {
        return false;
    }
    if (shapes) {
        const MapObject *shape = map_object(shapes, 0);
        Box inner = box_grow((Box){{0, 0}, {picture->source.width, picture->source.height}}, -0.5);
        Box box = {shape->transform.origin, art_transform_point(shape->transform, vec(1, 1))};
        if (shapes->len > 1 || shape->shape_kind != MAP_RECTANGLE || shape->role > CELL_SOLID ||
            shape->transform.across.y != 0 || !box_contains(box, inner) ||
            !box_contains(box_grow(inner, 1), box)) {
            return false;
        }
    }
    return picture->size.x == grid->cell.x && picture->size.y == grid->cell.y &&
           picture->offset.x == 0 && picture->offset.y == 0 &&
           (grid->cell.x == grid->cell.y || !(tile_ref & ART_FLIP_DIAGONAL));
}

// A picture that can leave its cell is taken out of the grid, and becomes a sprite.
static void set_cell_owner(const Level *level, ArtLayer *art, int position, const MapItem *item,
                           ArtOwner owner) {
    const Entity *entity = owner.kind == ART_ENTITY ? level_entity(level, owner.index) : NULL;
    if (entity && (entity_kind(entity)->build || entity_kind(entity)->collider)) {
        ArtSprite sprite = {item->transform, item->tile & ART_INDEX_MASK, 1, owner};
        g_array_append_val(art->sprites, sprite);
        art->grid.tiles[position] = 0;
    } else if (owner.kind != ART_SCENERY) {
        art->owners = art->owners ? art->owners : g_hash_table_new_full(NULL, NULL, NULL, g_free);
        g_hash_table_insert(art->owners, GINT_TO_POINTER(position),
                            g_memdup2(&owner, sizeof owner));
        art->grid.tiles[position] |= ART_HAS_OWNER;
    }
}

// A kind that has no glyph, such as a bridge, is larger than a cell. A row of its tiles is one of
// them, and the first tile is its picture.
static int join_entity_tiles(const LevelBuilder *builder, guint index, int position, int max,
                             MapItem *item) {
    ArtGrid *grid = &art_layer(builder->map->art, index)->grid;
    uint32_t *tiles = grid->tiles + position;
    int length = 1;
    if (item->role <= CELL_START || cell_kinds[item->role].glyph) {
        return length;
    }
    const MapLayer *layer = map_layer(builder->map, index);
    while (length < max && tiles[length] &&
           classify_tile(builder->map, layer, tiles[length]) == item->role) {
        tiles[length++] = 0;
    }
    if (length > 1) {
        Box box = art_transform_bounds(item->transform);
        box.max.x += (length - 1) * grid->cell.x;
        item->transform = art_transform_from_box(box);
    }
    return length;
}

// Places the tile at a position, with any run that it starts. Returns how many cells that is.
static int add_tile_run(LevelBuilder *builder, guint index, int row, int column, MapRole role) {
    const Map *map = builder->map;
    ArtLayer *art = art_layer(map->art, index);
    const ArtGrid *grid = &art->grid;
    int position = row * grid->columns + column, length = 1;
    const uint32_t *tiles = grid->tiles + position;
    Vec corner = vec((grid->left + column) * grid->cell.x, (grid->top + row + 1) * grid->cell.y);
    if (!fills_cell(builder, grid, *tiles, role)) {
        MapItem item = {role, art_transform_on_grid(map->art, *tiles, corner), *tiles, NULL,
                        art->visible && art_tile(map->art, *tiles)->image != ART_NO_IMAGE};
        length = join_entity_tiles(builder, index, position, grid->columns - column, &item);
        set_cell_owner(builder->level, art, position, &item, level_builder_add(builder, item));
        return length;
    }
    while (column + length < grid->columns && tiles[length] &&
           (tiles[length] == tiles[length - 1] ||
            (classify_tile(map, map_layer(map, index), tiles[length]) == role &&
             fills_cell(builder, grid, tiles[length], role)))) {
        length++;
    }
    Box box = box_between(corner, vec(corner.x + length * grid->cell.x, corner.y - grid->cell.y));
    level_builder_add(builder, (MapItem){.role = role, .transform = art_transform_from_box(box)});
    return length;
}

static void add_sprite_tiles(LevelBuilder *builder, guint index, guint count) {
    const ArtLayer *art = art_layer(builder->map->art, index);
    for (guint i = 0; i < count && !builder->map->error; i++) {
        ArtSprite *sprite = &g_array_index(art->sprites, ArtSprite, i);
        MapRole role = classify_sprite_tile(builder->map, index, sprite->tile);
        if (role != ROLE_NONE) {
            sprite->owner = level_builder_add(
                builder, (MapItem){role, sprite->transform, sprite->tile, NULL, art->visible});
            level_builder_note_tiles(builder, sprite->tile, role,
                                     art_transform_bounds(sprite->transform), 1);
        }
    }
}

// Adds a layer's tiles. Returns whether any of them is solid.
static bool add_tiles(LevelBuilder *builder, guint index) {
    Map *map = builder->map;
    const MapLayer *layer = map_layer(map, index);
    const ArtGrid *grid = &art_layer(map->art, index)->grid;
    guint sprite_count = art_layer(map->art, index)->sprites->len;
    bool has_solid = false;
    for (MapRun run = {0}; map_next_run(grid, &run);) {
        MapRole role = classify_tile(map, layer, run.tile);
        level_builder_note_tiles(builder, run.tile, role, map_run_box(grid, run), run.length);
        has_solid |= role == CELL_SOLID;
    }
    for (int row = 0; row < grid->rows && !map->error; row++) {
        for (int column = 0, length = 1; column < grid->columns && !map->error; column += length) {
            uint32_t tile_ref = grid->tiles[row * grid->columns + column];
            MapRole role = tile_ref ? classify_tile(map, layer, tile_ref) : ROLE_NONE;
            length = role != ROLE_NONE ? add_tile_run(builder, index, row, column, role) : 1;
        }
    }
    if (layer->objects->len == 0) {
        add_sprite_tiles(builder, index, sprite_count);
    }
    return has_solid;
}

static void add_objects(LevelBuilder *builder, guint index) {
    const MapLayer *layer = map_layer(builder->map, index);
    const ArtLayer *art = art_layer(builder->map->art, index);
    for (guint i = 0; i < layer->objects->len && !builder->map->error; i++) {
        const MapObject *object = map_object(layer->objects, i);
        MapItem item = {object->role, art_transform_flipped(object->transform, object->tile),
                        object->tile, object, art->visible && object->sprite >= 0};
        ArtOwner owner = object->role != ROLE_NONE
                             ? level_builder_add(builder, item)
                             : (ArtOwner){.kind = object->is_marker ? ART_MARKER : ART_SCENERY};
        if (object->sprite >= 0) {
            g_array_index(art->sprites, ArtSprite, object->sprite).owner = owner;
        }
        level_builder_note_object(builder, &item);
    }
}

static void add_layers(LevelBuilder *builder) {
    LevelArt *art = builder->map->art;
    art->first_foreground = art->layers->len;
    for (guint i = 0; i < art->layers->len; i++) {
        const ArtLayer *layer = art_layer(art, i);
        level_builder_begin_layer(builder, i);
        bool ground = add_tiles(builder, i);
        add_objects(builder, i);
        // Only the last layers that show anything can cover the hero.
        if (!ground && classify_is_foreground_name(map_layer(builder->map, i))) {
            art->first_foreground = MIN(art->first_foreground, i);
        } else if (layer->visible && (layer->grid.tiles || layer->sprites->len > 0)) {
            art->first_foreground = art->layers->len;
        }
    }
}

static void warn_of_ignored_objects(LevelBuilder *builder) {
    enum { MAX_NAMES = 4 };
    Map *map = builder->map;
    const char *names[MAX_NAMES + 2] = {0};
    int ignored = 0, named = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        const MapLayer *layer = map_layer(map, i);
        for (guint j = 0; j < layer->objects->len; j++) {
            const MapObject *object = map_object(layer->objects, j);
            if (!object->ignored || level_builder_is_referenced(builder, object)) {
                continue;
            }
            ignored++;
            const char *name = map_object_label(object);
            name = *name ? name : layer->tags.name;
            if (name && *name && named <= MAX_NAMES && !g_strv_contains(names, name)) {
                names[named] = named < MAX_NAMES ? name : "and more";
                named++;
            }
        }
    }
    if (ignored > 0) {
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        map_warn(map, (FileLocation){map->path, 0},
                 "%d of %d objects %s ignored (%s); give each a class that feelkit knows, such as "
                 "coin, spikes or decor",
                 ignored, map->objects, ignored == 1 ? "is" : "are", named ? list : "no name");
    }
}

// The default feel has no dash, and could not get past a breakable block.
static void choose_feel(Map *map, Level *level) {
    for (guint i = 0; !map->themed && !level->feel && i < level->entities->len; i++) {
        if (level_entity(level, i)->type == ENTITY_BREAKABLE) {
            level->feel = g_strdup("explorer");
            map_warn(map, (FileLocation){map->path, 0},
                     "guessed from its breakable blocks: its feel is %s, which can dash",
                     level->feel);
        }
    }
}

static void move_into_level(LevelBuilder *builder) {
    Map *map = builder->map;
    Level *level = builder->level;
    LevelSummary *summary = builder->summary;
    summary->format = map->format;
    summary->width = map->columns;
    summary->height = map->rows;
    summary->tile_layers = map->tile_layers;
    summary->objects = map->objects;
    summary->cells = map->cells;
    summary->map_path = g_strdup(map->path);
    summary->level = g_strdup(map->level);
    summary->tile_size = map->art->unit;
    summary->origin = map->art->origin;
    g_ptr_array_set_size(level->files, 0);
    text_array_extend(level->files, map->files);
    text_array_extend(level->warnings, map->warnings);
    if (!builder->map->themed) {
        level->art = g_steal_pointer(&map->art);
        level->destroy_art = art_destroy;
        art_finish(level);
    }
}

// The region index along an axis of `size` tiles. The outermost regions extend beyond the level.
static int region_coordinate(double position, int size) {
    return (int)CLAMP(position, 0, size) / MAP_REGION_SIDE;
}

// Box2D's time grows with the square of the edges that overlap each other.
static bool check_edge_density(Map *map, const Level *level) {
    int columns = level->width / MAP_REGION_SIDE + 1, rows = level->height / MAP_REGION_SIDE + 1;
    g_autoptr(GArray) edge_counts = g_array_new(false, true, sizeof(guint));
    g_array_set_size(edge_counts, (guint)(columns * rows));
    for (guint i = 0; i < level->stretches->len; i++) {
        const Stretch *stretch = &g_array_index(level->stretches, Stretch, i);
        Box box = stretch->bounds;
        int right = region_coordinate(box.max.x, level->width);
        int top = region_coordinate(box.max.y, level->height);
        for (int y = region_coordinate(box.min.y, level->height); y <= top; y++) {
            for (int x = region_coordinate(box.min.x, level->width); x <= right; x++) {
                guint *edge_count = &g_array_index(edge_counts, guint, y * columns + x);
                *edge_count += stretch->edges;
                if (*edge_count > MAP_MAX_REGION_EDGES) {
                    map_fail(map, (FileLocation){map->path, 0},
                             "has too many shapes near tile %d, %d; the limit is %d edges in a "
                             "square of %d tiles a side",
                             x * MAP_REGION_SIDE, y * MAP_REGION_SIDE, MAP_MAX_REGION_EDGES,
                             MAP_REGION_SIDE);
                    return false;
                }
            }
        }
    }
    return true;
}

static void warn_of_link(void *context, guint source, const char *message) {
    LevelBuilder *builder = context;
    int line = g_array_index(builder->entity_lines, int, source);
    map_warn(builder->map, (FileLocation){builder->map->path, line}, "%s", message);
}

Level *import_map(Map *map, const char *path, LevelSummary *summary) {
    g_auto(LevelSummary) unwanted = level_summary_create();
    summary = summary ? summary : &unwanted;
    text_array_extend(summary->levels, map->levels);
    g_autoptr(RoleNames) names = map->error ? NULL : role_names_create(map);
    if (map->error) {
        return NULL;
    }
    classify_map(map, names);
    g_autoptr(GArray) outline = g_array_new(false, false, sizeof(Vec));
    g_autoptr(GHashTable) objects_by_id = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) tile_entries = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) entity_lines = g_array_new(false, true, sizeof(int));
    LevelBuilder builder = {map,
                            names,
                            .summary = summary,
                            .tile_entries = tile_entries,
                            .outline = outline,
                            .objects_by_id = objects_by_id,
                            .entity_lines = entity_lines};
    level_builder_index_objects(&builder);
    g_autoptr(Level) level = builder.level = create_level(&builder, path);
    if (level) {
        add_layers(&builder);
    }
    if (!level || map->error || !assembly_check_limit(level, &map->error)) {
        return NULL;
    }
    links_check(level, warn_of_link, &builder);
    level_finish(level);
    ground_patches_finish(level);
    if (builder.patch_work >= MAP_MAX_CORNERS) {
        map_warn(map, (FileLocation){map->path, 0},
                 "it has so many shapes off the grid that some block but are not drawn");
    }
    if (!check_edge_density(map, level) || !overlap_limit_check(level, &map->error)) {
        return NULL;
    }
    level_builder_warn_of_guesses(&builder);
    level_builder_resolve_spawn(&builder);
    choose_feel(map, level);
    warn_of_ignored_objects(&builder);
    move_into_level(&builder);
    return g_steal_pointer(&level);
}
