// Custom properties, as one flat table of texts.
#include "level/tiled/reader.h"

// A member is known by its own name, unless a plain property has that, and by its owner's and its
// own together.
static void set_property(MapFile source, json_t *properties, const char *owner, const char *name,
                         const char *value) {
    g_autofree char *key = map_normalize_name(name);
    if (value && (!owner || !json_object_get(properties, key))) {
        map_set_property(properties, name, value);
    }
    if (value && owner) {
        map_set_property(properties, map_printf(source.map, "%s %s", owner, name), value);
    }
}

// NULL for a reference to no object, or for a value that is not plain.
static const char *plain_value(MapFile source, const json_t *node) {
    const json_t *value =
        json_object_get(node, json_object_get(node, "default") ? "default" : "value");
    const char *text = map_file_scalar(source, value);
    if (text && g_str_equal(map_file_string(node, "type"), "object")) {
        return g_str_equal(text, "0") ? NULL
                                      : map_printf(source.map, "%c%s", MAP_OBJECT_PREFIX, text);
    }
    return text;
}

// A list's value is its items with spaces between. A word in it is also a mark, as in "tags".
static const char *read_items(MapFile source, json_t *items, const char *name, json_t *properties) {
    g_autoptr(GString) all = g_string_new(NULL);
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(items, i, item) {
        const char *text = plain_value(source, item);
        if (text && all->len < MAP_MAX_TEXT_BYTES) {
            g_string_append_printf(all, "%s%s", all->len > 0 ? " " : "", text);
            set_property(source, properties, name, text, g_ascii_isalpha(*text) ? "true" : NULL);
        }
    }
    return map_printf(source.map, "%s", all->str);
}

// XML nests a class's members or a list's items in the property, and JSON has them as its value.
static json_t *children_of(const json_t *node, const char *xml_key) {
    json_t *nested = json_object_get(node, xml_key);
    return nested ? nested : json_object_get(node, "value");
}

static void read_list(MapFile source, json_t *list, const char *owner, json_t *properties) {
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(list, i, item) {
        const char *type = map_file_string(item, "type"), *name = map_file_string(item, "name");
        const char *value = plain_value(source, item);
        if (g_str_equal(type, "class")) {
            value = "true";
            read_list(source, children_of(item, "properties"), name, properties);
        } else if (g_str_equal(type, "list")) {
            value = read_items(source, children_of(item, "items"), name, properties);
        }
        set_property(source, properties, owner, name, value);
    }
    // A class's members in JSON, and all properties before Tiled 1.2, are the members of an object.
    const char *name = NULL;
    json_object_foreach(list, name, item) {
        const char *value = map_file_scalar(source, item);
        set_property(source, properties, owner, name, value ? value : "true");
        read_list(source, json_is_object(item) ? item : NULL, name, properties);
    }
}

json_t *tiled_read_properties(MapFile source, json_t *list) {
    json_t *properties = list ? map_keep(source.map, json_object()) : NULL;
    read_list(source, list, NULL, properties);
    return properties;
}
