#include "level/map/build.h"

#include <math.h>
#include <string.h>

#include "base/folders.h"
#include "base/text.h"
#include "level/map/site.h"
#include "level/mover.h"

// Room above the highest tile of an infinite map.
enum { HEADROOM = 4 };

// A map with no pictures of its own is drawn with the game's, and so is one of plain colours that
// names a theme.
static bool is_themed(const Map *map) {
    for (guint i = 1; i < map->tiles->len; i++) {
        bool colour = art_tile(map->art, i)->image == ART_NO_IMAGE;
        if (colour ? !map_property(map->properties, "theme") : !map_tile(map, i)->themed) {
            return false;
        }
    }
    return true;
}

static Box object_bounds(const Map *map, guint layer, const MapObject *object, GArray *scratch) {
    map_outline(object, scratch);
    return box_move(map_bounds(scratch), art_layer(map->art, layer)->offset);
}

// A tile is a cell of the grid, or several where the map's own hero is that much larger.
static double find_unit(Site *site) {
    Map *map = site->map;
    double cell = fmax(map->cell.x, map->cell.y), cells = 0;
    for (guint i = 0; i < map->layers->len && !site->themed; i++) {
        const GArray *objects = map_layer(map, i)->objects;
        for (guint j = 0; j < objects->len && cells == 0; j++) {
            if (map_object(objects, j)->role == CELL_START) {
                Vec size = box_size(object_bounds(map, i, map_object(objects, j), site->outline));
                cells = fmin(size.x / 0.75, size.y) / cell;
            }
        }
    }
    double guess = fmin(cell * fmax(floor(cells), 1), MAP_MOST_TILE_SIDE);
    return map_number(map, map->properties, 0, "tile_size", guess, 1, MAP_MOST_TILE_SIDE);
}

// What an infinite map holds, leaving out scenery far off and zones that only kill.
static Box find_bounds(Site *site) {
    const Map *map = site->map;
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
                box = object_bounds(map, i, object, site->outline);
                bounds = found ? box_union(bounds, box) : box;
                found = true;
            }
        }
    }
    bounds.min.y -= HEADROOM * map->art->unit;
    return map_round_outward(bounds, map->cell);
}

static void take_text(const Map *map, const char *key, char **text) {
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

static Level *create_level(Site *site, const char *path) {
    Map *map = site->map;
    map->art->unit = find_unit(site);
    Box bounds = map->infinite ? find_bounds(site) : map->bounds;
    map->art->origin = vec(bounds.min.x, bounds.max.y);
    Vec size = vec_scale(box_size(bounds), 1 / map->art->unit);
    Level *level = level_create(path, (int64_t)fmax(ceil(size.x - 1e-6), 1),
                                (int64_t)fmax(ceil(size.y - 1e-6), 1), &map->error);
    if (!level) {
        return NULL;
    }
    if (map->level) {
        g_autofree char *project = folders_name_of(map->path);
        bool first = g_str_equal(map->level, map->levels->pdata[0]);
        g_free(level->name);
        level->name = g_strconcat(project, first ? NULL : "#", map->level, NULL);
        g_free(level->title);
        level->title = g_strdelimit(g_strdup(map->level), "_", ' ');
    }
    take_text(map, "title", &level->title);
    take_text(map, "theme", &level->theme);
    take_text(map, "feel", &level->feel);
    if (level->theme) {
        char *typed = level->theme;
        level->theme = g_ascii_strdown(typed, -1);
        g_free(typed);
    }
    const char *backdrop = map_property(map->properties, "backdrop");
    level->backdrop = backdrop ? g_ascii_strcasecmp(backdrop, "none") != 0 : !has_own_backdrop(map);
    level->spring_height =
        map_number(map, map->properties, 0, "spring_height", level->spring_height, 0.5, 100);
    level->conveyor_speed = map_number(map, map->properties, 0, "conveyor_speed",
                                       level->conveyor_speed, 0, MOVER_MOST_SPEED);
    return level;
}

// Whether a tile is just its cell, so that it can join a run of its kind.
static bool fills_cell(const Site *site, const ArtGrid *grid, uint32_t placed, Role role) {
    const ArtTile *picture = art_tile(site->map->art, placed);
    const GArray *shapes = map_tile(site->map, placed)->shapes;
    if (role != CELL_SOLID && role != CELL_ONE_WAY && role != CELL_SPIKES) {
        return false;
    }
    if (shapes) {
        const MapObject *shape = map_object(shapes, 0);
        Box inner = box_grow((Box){{0, 0}, {picture->source.width, picture->source.height}}, -0.5);
        Box box = {shape->place.origin, art_place_point(shape->place, vec(1, 1))};
        if (shapes->len > 1 || shape->form != MAP_RECTANGLE || shape->role > CELL_SOLID ||
            shape->place.across.y != 0 || !box_contains(box, inner) ||
            !box_contains(box_grow(inner, 1), box)) {
            return false;
        }
    }
    return picture->size.x == grid->cell.x && picture->size.y == grid->cell.y &&
           picture->offset.x == 0 && picture->offset.y == 0 &&
           (grid->cell.x == grid->cell.y || !(placed & ART_FLIP_DIAGONAL));
}

static void own_cell(ArtLayer *art, int position, ArtOwner owner) {
    if (owner.kind != ART_SCENERY) {
        art->owners = art->owners ? art->owners : g_hash_table_new_full(NULL, NULL, NULL, g_free);
        g_hash_table_insert(art->owners, GINT_TO_POINTER(position),
                            g_memdup2(&owner, sizeof owner));
        art->grid.tiles[position] |= ART_OWNED;
    }
}

// Places the tile at a position, with any run that it starts. Returns how many cells that is.
static int place_run(Site *site, guint index, int row, int column, Role role) {
    const Map *map = site->map;
    ArtLayer *art = art_layer(map->art, index);
    const ArtGrid *grid = &art->grid;
    int position = row * grid->columns + column, length = 1;
    const uint32_t *tiles = grid->tiles + position;
    Vec corner = vec((grid->left + column) * grid->cell.x, (grid->top + row + 1) * grid->cell.y);
    if (!fills_cell(site, grid, *tiles, role)) {
        Piece piece = {role, art_place_on_grid(map->art, *tiles, corner), *tiles, NULL,
                       art->visible && art_tile(map->art, *tiles)->image != ART_NO_IMAGE};
        own_cell(art, position, site_place(site, piece));
        return 1;
    }
    while (column + length < grid->columns && tiles[length] &&
           (tiles[length] == tiles[length - 1] ||
            (survey_tile_role(map, map_layer(map, index), tiles[length]) == role &&
             fills_cell(site, grid, tiles[length], role)))) {
        length++;
    }
    Box box = box_between(corner, vec(corner.x + length * grid->cell.x, corner.y - grid->cell.y));
    site_place(site, (Piece){.role = role, .place = art_place_of_box(box)});
    return length;
}

static void place_loose_tiles(Site *site, guint index, int64_t *counts) {
    const ArtLayer *art = art_layer(site->map->art, index);
    for (guint i = 0; i < art->sprites->len && !site->map->error; i++) {
        ArtSprite *sprite = &g_array_index(art->sprites, ArtSprite, i);
        Role role = survey_loose_role(site->map, index, sprite->tile);
        if (role != ROLE_NONE) {
            sprite->owner =
                site_place(site, (Piece){role, sprite->place, sprite->tile, NULL, art->visible});
            counts[role]++;
        }
    }
}

// Whether any of the layer is ground.
static bool place_tiles(Site *site, guint index, LevelFacts *facts) {
    Map *map = site->map;
    const MapLayer *layer = map_layer(map, index);
    const ArtGrid *grid = &art_layer(map->art, index)->grid;
    int64_t counts[ROLE_KINDS] = {0};
    for (int row = 0; row < grid->rows && !map->error; row++) {
        for (int column = 0, length = 1; column < grid->columns && !map->error; column += length) {
            uint32_t placed = grid->tiles[row * grid->columns + column];
            Role role = placed ? survey_tile_role(map, layer, placed) : ROLE_NONE;
            length = role != ROLE_NONE ? place_run(site, index, row, column, role) : 1;
            counts[role != ROLE_NONE ? role : ROLE_DECOR] += placed ? length : 0;
        }
    }
    if (layer->objects->len == 0) {
        place_loose_tiles(site, index, counts);
    }
    // The tiles that an IntGrid's rules place have no name but the IntGrid's.
    const char *name = layer->marks.name ? layer->marks.name : layer->marks.group->name;
    for (Role role = 1; facts && role < ROLE_KINDS; role++) {
        facts_add(facts, map_print(map, "tiles in layer \"%s\"", name), names_of_role(role),
                  counts[role]);
    }
    return counts[CELL_SOLID] > 0;
}

static const char *object_name(const MapObject *object) {
    return *object->marks.class ? object->marks.class : object->marks.name;
}

static void describe_object(const MapLayer *layer, const MapObject *object, LevelFacts *facts) {
    const char *name = object_name(object);
    g_autofree char *what =
        name && *name ? g_strdup_printf("objects \"%s\" in layer \"%s\"", name, layer->marks.name)
                      : g_strdup_printf("objects in layer \"%s\"", layer->marks.name);
    bool scenery = object->role == ROLE_NONE && object->tile;
    facts_add(facts, what, names_of_role(scenery ? ROLE_DECOR : object->role), 1);
}

static void place_objects(Site *site, guint index, LevelFacts *facts) {
    const MapLayer *layer = map_layer(site->map, index);
    const ArtLayer *art = art_layer(site->map->art, index);
    for (guint i = 0; i < layer->objects->len && !site->map->error; i++) {
        const MapObject *object = map_object(layer->objects, i);
        Piece piece = {object->role, art_place_flipped(object->place, object->tile), object->tile,
                       object, art->visible && object->sprite >= 0};
        ArtOwner owner = object->role != ROLE_NONE ? site_place(site, piece) : (ArtOwner){0};
        if (object->sprite >= 0) {
            g_array_index(art->sprites, ArtSprite, object->sprite).owner = owner;
        }
        if (facts) {
            describe_object(layer, object, facts);
        }
    }
}

static GHashTable *index_objects(const Map *map) {
    GHashTable *anchors = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < map->layers->len; i++) {
        const GArray *objects = map_layer(map, i)->objects;
        for (guint j = 0; j < objects->len; j++) {
            SiteAnchor anchor = {map_object(objects, j), art_layer(map->art, i)->offset, false};
            g_hash_table_insert(anchors, GINT_TO_POINTER(anchor.object->id),
                                g_memdup2(&anchor, sizeof anchor));
        }
    }
    return anchors;
}

static bool is_named_front(const MapLayer *layer) {
    static const char *const words[] = {"foreground", "front", "above", "overlay"};
    g_autofree char *key = map_key(layer->marks.name ? layer->marks.name : "");
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (strstr(key, words[i])) {
            return true;
        }
    }
    return false;
}

static void place_layers(Site *site, LevelFacts *facts) {
    LevelArt *art = site->map->art;
    art->first_front = art->layers->len;
    for (guint i = 0; i < art->layers->len; i++) {
        const ArtLayer *layer = art_layer(art, i);
        site->offset = layer->offset;
        bool ground = place_tiles(site, i, facts);
        place_objects(site, i, facts);
        // Only the last layers that show anything can cover the hero.
        if (!ground && is_named_front(map_layer(site->map, i))) {
            art->first_front = MIN(art->first_front, i);
        } else if (layer->visible && (layer->grid.tiles || layer->sprites->len > 0)) {
            art->first_front = art->layers->len;
        }
    }
}

static bool is_ignored(const Site *site, const MapObject *object) {
    const SiteAnchor *anchor = g_hash_table_lookup(site->anchors, GINT_TO_POINTER(object->id));
    return object->ignored && !(anchor->object == object && anchor->followed);
}

static void warn_of_ignored_objects(Site *site) {
    enum { MAX_NAMES = 4 };
    Map *map = site->map;
    const char *names[MAX_NAMES + 2] = {0};
    int ignored = 0, named = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        const MapLayer *layer = map_layer(map, i);
        for (guint j = 0; j < layer->objects->len; j++) {
            const MapObject *object = map_object(layer->objects, j);
            if (!is_ignored(site, object)) {
                continue;
            }
            ignored++;
            const char *name = object_name(object);
            name = name && *name ? name : layer->marks.name;
            if (name && *name && named <= MAX_NAMES && !g_strv_contains(names, name)) {
                names[named] = named < MAX_NAMES ? name : "and more";
                named++;
            }
        }
    }
    if (ignored > 0) {
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        map_warn(map, (Place){map->path, 0},
                 "%d of %d objects %s ignored (%s); give each a class that feelkit knows, such as "
                 "coin, spikes or decor",
                 ignored, map->objects, ignored == 1 ? "is" : "are", named ? list : "no name");
    }
}

static void hand_over(Site *site, LevelFacts *facts) {
    Map *map = site->map;
    Level *level = site->level;
    if (site->unseen > 0) {
        map_warn(map, (Place){map->path, 0},
                 "%d shapes do not fit the grid, so they block but are not drawn", site->unseen);
    }
    if (facts) {
        *facts = (LevelFacts){map->format,      map->columns,    map->rows,
                              map->tile_layers, map->objects,    map->cells,
                              map->art->unit,   facts->readings, facts->levels};
    }
    g_ptr_array_set_size(level->files, 0);
    text_copy_all(level->files, map->files);
    text_copy_all(level->warnings, map->warnings);
    if (!site->themed) {
        art_finish(map->art);
        level->art = g_steal_pointer(&map->art);
        level->destroy_art = art_destroy;
    }
}

// Along a side of `size` tiles. The outermost squares stand for all that lies beyond the level too.
static int square_of(double position, int size) {
    return (int)CLAMP(position, 0, size) / MAP_CROWD_SQUARE;
}

// Box2D's time grows with the square of the edges that overlap each other.
static bool check_crowding(Map *map, const Level *level) {
    int columns = level->width / MAP_CROWD_SQUARE + 1, rows = level->height / MAP_CROWD_SQUARE + 1;
    g_autoptr(GArray) crowds = g_array_new(false, true, sizeof(guint));
    g_array_set_size(crowds, (guint)(columns * rows));
    for (guint i = 0; i < level->stretches->len; i++) {
        const Stretch *stretch = &g_array_index(level->stretches, Stretch, i);
        Box box = stretch->bounds;
        int right = square_of(box.max.x, level->width);
        int top = square_of(box.max.y, level->height);
        for (int y = square_of(box.min.y, level->height); y <= top; y++) {
            for (int x = square_of(box.min.x, level->width); x <= right; x++) {
                guint *crowd = &g_array_index(crowds, guint, y * columns + x);
                *crowd += stretch->edges;
                if (*crowd > MAP_MOST_CROWD) {
                    map_fail(map, (Place){map->path, 0},
                             "has too many shapes near tile %d, %d; the limit is %d edges in a "
                             "square of %d tiles a side",
                             x * MAP_CROWD_SQUARE, y * MAP_CROWD_SQUARE, MAP_MOST_CROWD,
                             MAP_CROWD_SQUARE);
                    return false;
                }
            }
        }
    }
    return true;
}

Level *build_level(Map *map, const char *path, LevelFacts *facts) {
    if (facts) {
        text_copy_all(facts->levels, map->levels);
    }
    g_autoptr(Names) names = map->error ? NULL : names_create(map);
    if (map->error) {
        return NULL;
    }
    survey_map(map, names);
    g_autoptr(GArray) outline = g_array_new(false, false, sizeof(Vec));
    g_autoptr(GHashTable) anchors = index_objects(map);
    Site site = {map, names, .themed = is_themed(map), .outline = outline, .anchors = anchors};
    g_autoptr(Level) level = site.level = create_level(&site, path);
    if (level) {
        place_layers(&site, facts);
    }
    if (!level || map->error) {
        return NULL;
    }
    level_finish(level);
    if (!check_crowding(map, level)) {
        return NULL;
    }
    site_settle_start(&site);
    warn_of_ignored_objects(&site);
    hand_over(&site, facts);
    return g_steal_pointer(&level);
}
