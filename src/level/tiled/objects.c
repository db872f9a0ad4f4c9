// Objects, with their templates and properties.
#include <math.h>
#include <string.h>

#include "level/tiled/reader.h"

// An object merged with its templates.
typedef struct ResolvedObject {
    json_t *node; // NULL while a template is being read
    MapTags tags;
    const GArray *tileset_refs; // for its gid
    MapShapeKind shape_kind;
    const GArray *points;
    int templates; // the length of its template chain
} ResolvedObject;

MapTags tiled_read_tags(MapFile source, const json_t *node, bool typed) {
    const char *class = map_file_string(node, "class");
    return (MapTags){.class = *class || !typed ? class : map_file_string(node, "type"),
                     .name = map_file_string(node, "name"),
                     .properties =
                         tiled_read_properties(source, json_object_get(node, "properties"))};
}

// "x,y x,y", as XML has them.
static bool parse_points(const char *text, GArray *points) {
    for (text += strspn(text, " "); *text && points->len <= MAP_MAX_POINTS;
         text += strspn(text, " ")) {
        char *comma = NULL, *end = NULL;
        Vec point = {g_ascii_strtod(text, &comma), 0};
        if (comma == text || *comma != ',') {
            return false;
        }
        point.y = g_ascii_strtod(comma + 1, &end);
        if (end == comma + 1 || !(fabs(point.x) + fabs(point.y) <= MAP_MAX_COORDINATE)) {
            return false;
        }
        g_array_append_val(points, point);
        text = end;
    }
    return true;
}

static const GArray *read_points(MapFile source, const json_t *node) {
    json_t *list = json_object_get(node, json_object_get(node, "polygon") ? "polygon" : "polyline");
    if (!list) {
        return NULL;
    }
    GArray *points = map_new_array(source.map, sizeof(Vec));
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(list, i, item) {
        Vec point = map_file_point(source, item, "x", "y");
        g_array_append_val(points, point);
    }
    if (!parse_points(map_file_string(list, "points"), points) || points->len > MAP_MAX_POINTS) {
        map_fail(source.map, map_file_location(source, node),
                 "a shape must be at most %d points, each x,y and within %d pixels", MAP_MAX_POINTS,
                 MAP_MAX_COORDINATE);
    }
    return g_array_set_size(points, MAX(points->len, 1));
}

static ResolvedObject resolve_templates(TiledReader *tiled, MapFile source, json_t *node,
                                        const GArray *tileset_refs, int depth);

static const ResolvedObject *open_template(TiledReader *tiled, MapFile source, const json_t *node,
                                           int depth) {
    const char *path = map_file_resolve_path(source, map_file_string(node, "template"));
    ResolvedObject *template = g_hash_table_lookup(tiled->templates, path);
    if ((template && !template->node) ||
        depth + (template ? template->templates : 0) >= MAP_MAX_DEPTH) {
        map_fail(source.map, map_file_location(source, node),
                 "its templates form a cycle, or are more than %d deep", MAP_MAX_DEPTH);
    } else if (!template) {
        template = g_new0(ResolvedObject, 1);
        g_hash_table_insert(tiled->templates, (char *)path, template);
        MapFile file = map_file_read_referenced(source, node, "template");
        json_t *object = json_object_get(file.root, "object");
        json_t *tileset = json_object_get(file.root, "tileset");
        GArray *tileset_refs = map_new_array(source.map, sizeof(TilesetRef));
        if (tileset) {
            TilesetRef ref = tiled_open_tileset(tiled, file, tileset);
            g_array_append_val(tileset_refs, ref);
        }
        if (!json_is_object(object)) {
            map_fail(source.map, (FileLocation){path, 0},
                     "is used as a template, but contains no object");
        } else {
            *template = resolve_templates(tiled, file, object, tileset_refs, depth + 1);
        }
    }
    return source.map->error ? NULL : template;
}

static MapShapeKind read_shape_kind(const json_t *node) {
    static const char *const keys[] = {[MAP_ELLIPSE] = "ellipse",
                                       [MAP_CAPSULE] = "capsule",
                                       [MAP_POINT] = "point",
                                       [MAP_POLYGON] = "polygon",
                                       [MAP_POLYLINE] = "polyline"};
    for (MapShapeKind shape_kind = MAP_ELLIPSE; shape_kind <= MAP_POLYLINE; shape_kind++) {
        const json_t *value = json_object_get(node, keys[shape_kind]);
        if (value && !json_is_false(value)) {
            return shape_kind;
        }
    }
    return MAP_RECTANGLE;
}

static ResolvedObject resolve_templates(TiledReader *tiled, MapFile source, json_t *node,
                                        const GArray *tileset_refs, int depth) {
    static const char *const inherited[] = {"width",   "height", "rotation", "visible",
                                            "opacity", "gid",    "text"};
    MapTags tags = tiled_read_tags(source, node, true);
    ResolvedObject own = {
        node, tags, tileset_refs, read_shape_kind(node), read_points(source, node), 0};
    const ResolvedObject *template =
        *map_file_string(node, "template") ? open_template(tiled, source, node, depth) : NULL;
    if (!template) {
        return own;
    }
    own.tileset_refs = json_object_get(node, "gid") ? tileset_refs : template->tileset_refs;
    own.templates = template->templates + 1;
    own.tags.class = *tags.class ? tags.class : template->tags.class;
    own.tags.name = *tags.name ? tags.name : template->tags.name;
    own.tags.properties = map_inherit_properties(tags.properties, template->tags.properties);
    if (own.shape_kind == MAP_RECTANGLE) {
        own.shape_kind = template->shape_kind;
        own.points = template->points;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(inherited); i++) {
        if (!json_object_get(node, inherited[i])) {
            json_object_set(node, inherited[i], json_object_get(template->node, inherited[i]));
        }
    }
    return own;
}

// A tile object's box, from its position.
static Box tile_box(const Tileset *tileset, const ArtTile *tile, Vec size) {
    size =
        vec(size.x != 0 ? size.x : tile->source.width, size.y != 0 ? size.y : tile->source.height);
    Vec corner = vec(-tileset->anchor.x * size.x, -tileset->anchor.y * size.y);
    Box box = {corner, vec_add(corner, size)};
    box = tileset->keeps_aspect ? map_fit_box(box, tile->source) : box;
    Vec offset =
        map_file_point(tileset->source, json_object_get(tileset->node, "tileoffset"), "x", "y");
    return box_move(box, vec(offset.x * box_size(box).x / tile->source.width,
                             offset.y * box_size(box).y / tile->source.height));
}

// Turns a box clockwise about 0, 0 and moves that point to `position`.
static ArtTransform rotate_box(Box box, double degrees, Vec position) {
    Vec right = vec(cos(degrees * G_PI / 180), sin(degrees * G_PI / 180));
    if (fmod(degrees, 90) == 0) {
        right = vec(round(right.x), round(right.y));
    }
    ArtTransform axes = {position, right, {-right.y, right.x}};
    return (ArtTransform){art_transform_point(axes, box.min),
                          vec_scale(axes.across, box_size(box).x),
                          vec_scale(axes.down, box_size(box).y)};
}

// `tileset_refs` is NULL for a tile's shapes, which are never tiles themselves.
static MapObject read_object(TiledReader *tiled, MapFile source, json_t *node,
                             const GArray *tileset_refs) {
    Map *map = source.map;
    ResolvedObject resolved = resolve_templates(tiled, source, node, tileset_refs, 0);
    FileLocation location = map_file_location(source, node);
    MapObject object = {.tags = resolved.tags,
                        .id = map_file_int(source, node, "id", 0, G_MAXINT),
                        .line = location.line,
                        .shape_kind = resolved.shape_kind,
                        .is_text = json_object_get(node, "text"),
                        .points = resolved.points};
    object.tags.group = tiled_class_defaults(tiled, object.tags.class);
    const char *text = map_file_string(json_object_get(node, "text"), "text");
    if (*text && !map_property(object.tags.properties, "text")) {
        object.tags.properties = map_inherit_properties(
            map_keep(map, json_pack("{ss}", "text", text)), object.tags.properties);
    }
    Box box = {{0, 0}, object.points ? vec(1, 1) : map_file_point(source, node, "width", "height")};
    uint32_t gid =
        tileset_refs ? (uint32_t)map_file_number(source, node, "gid", 0, 0, UINT32_MAX) : 0;
    if (gid & ART_INDEX_MASK) {
        TilesetRef owner =
            tiled_find_tileset(map, resolved.tileset_refs, gid & ART_INDEX_MASK, location);
        guint index = tiled_get_tile(tiled, owner, gid & ART_INDEX_MASK, location);
        if (index) {
            object.tile = index | (gid & ART_FLIP_MASK);
            box = tile_box(owner.tileset, art_tile(map->art, index), box.max);
        }
    }
    object.transform = rotate_box(box, map_file_number(source, node, "rotation", 0, -1e6, 1e6),
                                  map_file_point(source, node, "x", "y"));
    return object;
}

GArray *tiled_read_shapes(TiledReader *tiled, MapFile source, const json_t *group) {
    GArray *shapes = NULL;
    json_t *node = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(group, "objects"), i, node) {
        MapObject shape = read_object(tiled, source, node, NULL);
        if (vec_cross(shape.transform.across, shape.transform.down) != 0) {
            shapes = shapes ? shapes : map_new_array(source.map, sizeof(MapObject));
            g_array_append_val(shapes, shape);
        }
    }
    return shapes;
}

typedef struct SortedObject {
    double y;
    json_t *node;
} SortedObject;

static int compare_y(const void *a, const void *b) {
    double first = ((const SortedObject *)a)->y, second = ((const SortedObject *)b)->y;
    return (first > second) - (first < second);
}

void tiled_read_objects(TiledReader *tiled, const json_t *layer) {
    MapFile source = tiled->source;
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(SortedObject));
    json_t *node = NULL;
    size_t index = 0;
    json_array_foreach(json_object_get(layer, "objects"), index, node) {
        SortedObject entry = {map_file_point(source, node, "x", "y").y, node};
        g_array_append_val(order, entry);
    }
    if (!g_str_equal(map_file_string(layer, "draworder"), "index")) {
        g_array_sort(order, compare_y);
    }
    for (guint i = 0; i < order->len && !source.map->error; i++) {
        node = g_array_index(order, SortedObject, i).node;
        MapObject object = read_object(tiled, source, node, tiled->tileset_refs);
        double opacity = map_file_number(source, node, "opacity", 1, 0, 1);
        map_add_object(source.map, object, map_file_bool(node, "visible", true) ? opacity : 0,
                       map_file_location(source, node));
    }
}
