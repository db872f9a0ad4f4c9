// Objects, with their templates and properties.
#include <math.h>
#include <string.h>

#include "level/tiled/reader.h"

// An object with all that its templates lend it.
typedef struct Resolved {
    json_t *node; // NULL while a template is being read
    MapMarks marks;
    const GArray *numbering; // for its gid
    MapForm form;
    const GArray *points;
    int templates; // how many lie behind it
} Resolved;

json_t *tiled_properties(Source source, json_t *list) {
    json_t *properties = list ? map_keep(source.map, json_object()) : NULL;
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(list, i, item) {
        const char *type = source_text(item, "type");
        const char *value = g_str_equal(type, "class")
                                ? "true"
                                : source_scalar(source, json_object_get(item, "value"));
        if (value && g_str_equal(type, "object")) {
            value = g_str_equal(value, "0") ? NULL : map_print(source.map, "#%s", value);
        }
        if (value) {
            map_set_property(properties, source_text(item, "name"), value);
        }
    }
    // Before Tiled 1.2 they are members.
    const char *name = NULL;
    json_object_foreach(list, name, item) {
        const char *value = source_scalar(source, item);
        map_set_property(properties, name, value ? value : "true");
    }
    return properties;
}

MapMarks tiled_marks(Source source, const json_t *node, bool typed) {
    const char *class = source_text(node, "class");
    return (MapMarks){.class = *class || !typed ? class : source_text(node, "type"),
                      .name = source_text(node, "name"),
                      .properties = tiled_properties(source, json_object_get(node, "properties"))};
}

// "x,y x,y", as XML has them.
static bool parse_points(const char *text, GArray *points) {
    for (text += strspn(text, " "); *text && points->len <= MAP_MOST_POINTS;
         text += strspn(text, " ")) {
        char *comma = NULL, *end = NULL;
        Vec point = {g_ascii_strtod(text, &comma), 0};
        if (comma == text || *comma != ',') {
            return false;
        }
        point.y = g_ascii_strtod(comma + 1, &end);
        if (end == comma + 1 || !(fabs(point.x) + fabs(point.y) <= MAP_MOST_COORDINATE)) {
            return false;
        }
        g_array_append_val(points, point);
        text = end;
    }
    return true;
}

static const GArray *read_points(Source source, const json_t *node) {
    json_t *list = json_object_get(node, json_object_get(node, "polygon") ? "polygon" : "polyline");
    if (!list) {
        return NULL;
    }
    GArray *points = map_new_array(source.map, sizeof(Vec));
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(list, i, item) {
        Vec point = source_point(source, item, "x", "y");
        g_array_append_val(points, point);
    }
    if (!parse_points(source_text(list, "points"), points) || points->len > MAP_MOST_POINTS) {
        map_fail(source.map, source_place(source, node),
                 "a shape must be at most %d points, each x,y and within %d pixels",
                 MAP_MOST_POINTS, MAP_MOST_COORDINATE);
    }
    return g_array_set_size(points, MAX(points->len, 1));
}

static Resolved resolve(Tiled *tiled, Source source, json_t *node, const GArray *numbering,
                        int depth);

static const Resolved *open_template(Tiled *tiled, Source source, const json_t *node, int depth) {
    const char *path = source_path(source, source_text(node, "template"));
    Resolved *template = g_hash_table_lookup(tiled->templates, path);
    if ((template && !template->node) ||
        depth + (template ? template->templates : 0) >= MAP_MOST_DEPTH) {
        map_fail(source.map, source_place(source, node),
                 "its templates form a cycle, or are more than %d deep", MAP_MOST_DEPTH);
    } else if (!template) {
        template = g_new0(Resolved, 1);
        g_hash_table_insert(tiled->templates, (char *)path, template);
        Source file = source_follow(source, node, "template");
        json_t *object = json_object_get(file.root, "object");
        json_t *tileset = json_object_get(file.root, "tileset");
        GArray *numbering = map_new_array(source.map, sizeof(Numbered));
        if (tileset) {
            Numbered numbered = tiled_open_tileset(tiled, file, tileset);
            g_array_append_val(numbering, numbered);
        }
        if (!json_is_object(object)) {
            map_fail(source.map, (Place){path, 0}, "is used as a template, but holds no object");
        } else {
            *template = resolve(tiled, file, object, numbering, depth + 1);
        }
    }
    return source.map->error ? NULL : template;
}

static MapForm read_form(const json_t *node) {
    static const char *const keys[] = {[MAP_ELLIPSE] = "ellipse",
                                       [MAP_CAPSULE] = "capsule",
                                       [MAP_POINT] = "point",
                                       [MAP_POLYGON] = "polygon",
                                       [MAP_POLYLINE] = "polyline"};
    for (MapForm form = MAP_ELLIPSE; form <= MAP_POLYLINE; form++) {
        const json_t *value = json_object_get(node, keys[form]);
        if (value && !json_is_false(value)) {
            return form;
        }
    }
    return MAP_RECTANGLE;
}

static Resolved resolve(Tiled *tiled, Source source, json_t *node, const GArray *numbering,
                        int depth) {
    static const char *const lent[] = {"width",   "height", "rotation", "visible",
                                       "opacity", "gid",    "text"};
    MapMarks marks = tiled_marks(source, node, true);
    Resolved own = {node, marks, numbering, read_form(node), read_points(source, node), 0};
    const Resolved *template =
        *source_text(node, "template") ? open_template(tiled, source, node, depth) : NULL;
    if (!template) {
        return own;
    }
    own.numbering = json_object_get(node, "gid") ? numbering : template->numbering;
    own.templates = template->templates + 1;
    own.marks.class = *marks.class ? marks.class : template->marks.class;
    own.marks.name = *marks.name ? marks.name : template->marks.name;
    own.marks.properties = map_lend(marks.properties, template->marks.properties);
    if (own.form == MAP_RECTANGLE) {
        own.form = template->form;
        own.points = template->points;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(lent); i++) {
        if (!json_object_get(node, lent[i])) {
            json_object_set(node, lent[i], json_object_get(template->node, lent[i]));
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
    box = tileset->keeps_shape ? map_fit(box, tile->source) : box;
    Vec offset =
        source_point(tileset->source, json_object_get(tileset->node, "tileoffset"), "x", "y");
    return box_move(box, vec(offset.x * box_size(box).x / tile->source.width,
                             offset.y * box_size(box).y / tile->source.height));
}

// Turns a box clockwise about 0, 0 and moves that point to `position`.
static ArtPlace turn(Box box, double degrees, Vec position) {
    Vec right = vec(cos(degrees * G_PI / 180), sin(degrees * G_PI / 180));
    if (fmod(degrees, 90) == 0) {
        right = vec(round(right.x), round(right.y));
    }
    ArtPlace axes = {position, right, {-right.y, right.x}};
    return (ArtPlace){art_place_point(axes, box.min), vec_scale(axes.across, box_size(box).x),
                      vec_scale(axes.down, box_size(box).y)};
}

// `numbering` is NULL for a tile's shapes, which are never tiles themselves.
static MapObject read_object(Tiled *tiled, Source source, json_t *node, const GArray *numbering) {
    Map *map = source.map;
    Resolved resolved = resolve(tiled, source, node, numbering, 0);
    Place place = source_place(source, node);
    MapObject object = {.marks = resolved.marks,
                        .id = source_count(source, node, "id", 0, G_MAXINT),
                        .line = place.line,
                        .form = resolved.form,
                        .is_text = json_object_get(node, "text"),
                        .points = resolved.points};
    const char *text = source_text(json_object_get(node, "text"), "text");
    if (*text && !map_property(object.marks.properties, "text")) {
        object.marks.properties =
            map_lend(map_keep(map, json_pack("{ss}", "text", text)), object.marks.properties);
    }
    Box box = {{0, 0}, object.points ? vec(1, 1) : source_point(source, node, "width", "height")};
    uint32_t gid = numbering ? (uint32_t)source_number(source, node, "gid", 0, 0, UINT32_MAX) : 0;
    if (gid & ART_INDEX) {
        Numbered owner = tiled_find_tileset(map, resolved.numbering, gid & ART_INDEX, place);
        guint index = tiled_use_tile(tiled, owner, gid & ART_INDEX, place);
        if (index) {
            object.tile = index | (gid & ART_FLIPS);
            box = tile_box(owner.tileset, art_tile(map->art, index), box.max);
        }
    }
    object.place = turn(box, source_number(source, node, "rotation", 0, -1e6, 1e6),
                        source_point(source, node, "x", "y"));
    return object;
}

GArray *tiled_read_shapes(Tiled *tiled, Source source, const json_t *group) {
    GArray *shapes = NULL;
    json_t *node = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(group, "objects"), i, node) {
        MapObject shape = read_object(tiled, source, node, NULL);
        if (vec_cross(shape.place.across, shape.place.down) != 0) {
            shapes = shapes ? shapes : map_new_array(source.map, sizeof(MapObject));
            g_array_append_val(shapes, shape);
        }
    }
    return shapes;
}

typedef struct Ordered {
    double y;
    json_t *node;
} Ordered;

static int compare_heights(const void *a, const void *b) {
    double first = ((const Ordered *)a)->y, second = ((const Ordered *)b)->y;
    return (first > second) - (first < second);
}

void tiled_read_objects(Tiled *tiled, const json_t *layer) {
    Source source = tiled->source;
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(Ordered));
    json_t *node = NULL;
    size_t index = 0;
    json_array_foreach(json_object_get(layer, "objects"), index, node) {
        Ordered entry = {source_point(source, node, "x", "y").y, node};
        g_array_append_val(order, entry);
    }
    if (!g_str_equal(source_text(layer, "draworder"), "index")) {
        g_array_sort(order, compare_heights);
    }
    for (guint i = 0; i < order->len && !source.map->error; i++) {
        node = g_array_index(order, Ordered, i).node;
        MapObject object = read_object(tiled, source, node, tiled->numbering);
        double opacity = source_number(source, node, "opacity", 1, 0, 1);
        map_add_object(source.map, object, source_flag(node, "visible", true) ? opacity : 0,
                       source_place(source, node));
    }
}
