#include "level/import/level_builder.h"

#include <math.h>
#include <string.h>

// Where an item's property can be set, from the lowest precedence to the highest.
enum { SCOPE_CLASS, SCOPE_TILESET, SCOPE_TILE, SCOPE_OBJECT, SCOPE_COUNT };

static const json_t *properties_of(const LevelBuilder *builder, const MapItem *item, int scope) {
    const MapTags *tile = &map_tile(builder->map, item->tile)->tags;
    const MapTags *tags[SCOPE_COUNT] = {item->object ? item->object->tags.group : NULL, tile->group,
                                        tile, item->object ? &item->object->tags : NULL};
    return tags[scope] ? tags[scope]->properties : NULL;
}

const char *level_builder_property(const LevelBuilder *builder, const MapItem *item,
                                   const char *key) {
    g_autofree char *plain = strchr(key, '_') ? map_normalize_name(key) : NULL;
    const char *value = NULL;
    for (int scope = SCOPE_COUNT - 1; !value && scope >= 0; scope--) {
        value = map_property(properties_of(builder, item, scope), plain ? plain : key);
    }
    return value;
}

double level_builder_number(LevelBuilder *builder, const MapItem *item, const char *key,
                            double fallback, double min, double max) {
    double value = fallback;
    for (int scope = 0; scope < SCOPE_COUNT; scope++) {
        int line = item->object && scope == SCOPE_OBJECT ? item->object->line : 0;
        value = map_number_property(builder->map, properties_of(builder, item, scope), line, key,
                                    value, min, max);
    }
    return value;
}

static void outline_to_level_units(LevelBuilder *builder) {
    for (guint i = 0; i < builder->outline->len; i++) {
        Vec *point = &g_array_index(builder->outline, Vec, i);
        *point = art_to_level(builder->map->art, vec_add(*point, builder->offset));
    }
}

static void outline_item(LevelBuilder *builder, const MapItem *item) {
    MapObject box = {.transform = item->transform};
    map_object_polygon(item->object && !item->tile ? item->object : &box, builder->outline);
    outline_to_level_units(builder);
}

// A tile's collision shape is flipped, scaled and rotated with its image.
static void outline_tile_shape(LevelBuilder *builder, const MapItem *item, const MapObject *shape) {
    ArtRect source = art_tile(builder->map->art, item->tile)->source;
    map_object_polygon(shape, builder->outline);
    if ((builder->tile_corners += builder->outline->len) > MAP_MAX_TILE_CORNERS) {
        map_fail(builder->map, (FileLocation){builder->map->path, 0},
                 "its tiles have too many shapes; the limit is %d corners in all",
                 MAP_MAX_TILE_CORNERS);
    }
    for (guint i = 0; i < builder->outline->len; i++) {
        Vec *point = &g_array_index(builder->outline, Vec, i);
        *point = art_transform_point(item->transform,
                                     vec(point->x / source.width, point->y / source.height));
    }
    outline_to_level_units(builder);
}

static void outline_slope(LevelBuilder *builder, const MapItem *item) {
    const CellKind *kind = &cell_kinds[item->role];
    const Vec uvs[] = {{0, 1}, {1, 1}, {1, 1 - kind->right / 2.0}, {0, 1 - kind->left / 2.0}};
    g_array_set_size(builder->outline, G_N_ELEMENTS(uvs));
    for (guint i = 0; i < builder->outline->len; i++) {
        g_array_index(builder->outline, Vec, i) = art_transform_point(item->transform, uvs[i]);
    }
    outline_to_level_units(builder);
}

Box level_builder_item_bounds(LevelBuilder *builder, const MapItem *item) {
    outline_item(builder, item);
    return map_points_bounds(builder->outline);
}

// A polyline that ends where it began is a polygon.
static bool is_closed(const LevelBuilder *builder, const MapObject *object) {
    if (!object || object->shape_kind != MAP_POLYLINE) {
        return true;
    }
    const Vec *points = &g_array_index(builder->outline, Vec, 0);
    Vec gap = vec_sub(points[0], points[builder->outline->len - 1]);
    return builder->outline->len > 3 && hypot(gap.x, gap.y) < 0.1;
}

// A point stands for the tile that holds it.
static Box containing_cell(Vec point) {
    Vec corner = vec(floor(point.x), floor(point.y + 0.01));
    return (Box){corner, vec_add(corner, vec(1, 1))};
}

static void add_area(LevelBuilder *builder, const MapItem *item) {
    const GArray *shapes = builder->map->themed ? NULL : map_tile(builder->map, item->tile)->shapes;
    bool slope = item->role >= CELL_SLOPE_UP && item->role <= CELL_GENTLE_DOWN_LOW;
    MapRole role = slope ? CELL_SOLID : item->role;
    for (guint i = 0; shapes && i < shapes->len && !builder->map->error; i++) {
        const MapObject *shape = map_object(shapes, i);
        outline_tile_shape(builder, item, shape);
        bool own =
            shape->role == CELL_ONE_WAY || shape->role == CELL_SPIKES || shape->role == CELL_LADDER;
        level_builder_add_area(builder, item, own ? shape->role : role, is_closed(builder, shape));
    }
    if (shapes) {
        return;
    }
    Box box = level_builder_item_bounds(builder, item);
    if (box_size(box).x == 0 && box_size(box).y == 0 && !role_is_ground(role)) {
        map_object_polygon(
            &(MapObject){.transform = art_transform_from_box(containing_cell(box.min))},
            builder->outline);
    } else if (slope && !(item->object && item->object->points)) {
        outline_slope(builder, item);
    }
    // A solid rectangle with no height is a line.
    bool is_line = role == CELL_SOLID && box_size(box).y == 0 && builder->outline->len == 4 &&
                   item->object && !item->object->points;
    g_array_set_size(builder->outline, is_line ? 2 : builder->outline->len);
    level_builder_add_area(builder, item, role, !is_line && is_closed(builder, item->object));
}

Box level_builder_hitbox(LevelBuilder *builder, const MapItem *item) {
    const GArray *shapes = map_tile(builder->map, item->tile)->shapes;
    Box box = level_builder_item_bounds(builder, item);
    for (guint i = 0; shapes && i < shapes->len; i++) {
        outline_tile_shape(builder, item, map_object(shapes, i));
        box = i == 0 ? map_points_bounds(builder->outline)
                     : box_union(box, map_points_bounds(builder->outline));
    }
    return box;
}

bool level_builder_store_as_cell(LevelBuilder *builder, MapRole role, Box box) {
    Level *level = builder->level;
    Box cell = containing_cell(box_centre(box));
    if (!builder->map->themed || !box_contains(box_grow(cell, 0.01), box) ||
        !box_contains(box_grow(box, 0.01), cell) ||
        !box_contains((Box){{0, 0}, {level->width, level->height}}, cell) ||
        level_cell(level, (int)cell.min.x, (int)cell.min.y) != CELL_EMPTY) {
        return false;
    }
    level_set_cell(level, (int)cell.min.x, (int)cell.min.y, (Cell)role);
    return true;
}

ArtOwner level_builder_add(LevelBuilder *builder, MapItem item) {
    // A belt that is painted mirrored runs the other way.
    if (item.transform.across.x < 0 && item.tile &&
        (item.role == CELL_CONVEYOR_LEFT || item.role == CELL_CONVEYOR_RIGHT)) {
        item.role = CELL_CONVEYOR_LEFT + CELL_CONVEYOR_RIGHT - item.role;
    }
    ArtOwner owner = {0};
    if (level_builder_place_entity(builder, &item, &owner)) {
        return owner;
    }
    if (role_is_area(item.role)) {
        add_area(builder, &item);
    } else if (item.role == CELL_START) {
        Box box = level_builder_hitbox(builder, &item);
        builder->level->start = builder->starts++ == 0 ? box_feet(box) : builder->level->start;
        level_builder_store_as_cell(builder, item.role, box);
        owner.kind = ART_MARKER;
    }
    return owner;
}
