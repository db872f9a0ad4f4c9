#include "level/tiled/xml_to_json.h"

#include <expat.h>
#include <string.h>

#include "level/import/map_file.h"

enum { MAX_ELEMENT_DEPTH = 2 * MAP_MAX_DEPTH };

// How an element joins its parent.
typedef enum AttachMode {
    ATTACH_ITEM,   // at the end of the array `key`
    ATTACH_MEMBER, // as `key`
    ATTACH_MERGE,  // its attributes and children are added to the parent
    ATTACH_CELL,   // its gid is one more cell of the parent's text
} AttachMode;

typedef struct ElementRule {
    const char *element;
    const char *parent; // or NULL for any
    AttachMode mode;
    const char *key;
    const char *type; // for "type", or NULL
    const char *text; // the member that takes its text, or NULL
} ElementRule;

// The first matching rule is used. Any other element is skipped, with its children.
static const ElementRule rules[] = {
    {"tile", "data", ATTACH_CELL, NULL, NULL, NULL},
    {"tile", "chunk", ATTACH_CELL, NULL, NULL, NULL},
    {"tile", "tileset", ATTACH_ITEM, "tiles", NULL, NULL},
    {"object", "template", ATTACH_MEMBER, "object", NULL, NULL},
    {"object", NULL, ATTACH_ITEM, "objects", NULL, NULL},
    {"properties", NULL, ATTACH_MERGE, NULL, NULL, NULL},
    {"property", NULL, ATTACH_ITEM, "properties", NULL, "value"},
    {"item", "property", ATTACH_ITEM, "items", NULL, "value"},
    {"objecttype", NULL, ATTACH_ITEM, "objecttypes", NULL, NULL},
    {"tileset", "template", ATTACH_MEMBER, "tileset", NULL, NULL},
    {"tileset", NULL, ATTACH_ITEM, "tilesets", NULL, NULL},
    {"tileoffset", NULL, ATTACH_MEMBER, "tileoffset", NULL, NULL},
    {"image", NULL, ATTACH_MERGE, NULL, NULL, NULL},
    {"animation", NULL, ATTACH_MERGE, NULL, NULL, NULL},
    {"frame", NULL, ATTACH_ITEM, "animation", NULL, NULL},
    {"objectgroup", "tile", ATTACH_MEMBER, "objectgroup", NULL, NULL},
    {"objectgroup", NULL, ATTACH_ITEM, "layers", "objectgroup", NULL},
    {"layer", NULL, ATTACH_ITEM, "layers", "tilelayer", NULL},
    {"imagelayer", NULL, ATTACH_ITEM, "layers", "imagelayer", NULL},
    {"group", NULL, ATTACH_ITEM, "layers", "group", NULL},
    {"data", "layer", ATTACH_MERGE, NULL, NULL, "data"},
    {"chunk", NULL, ATTACH_ITEM, "chunks", NULL, "data"},
    {"ellipse", NULL, ATTACH_MEMBER, "ellipse", NULL, NULL},
    {"capsule", NULL, ATTACH_MEMBER, "capsule", NULL, NULL},
    {"point", NULL, ATTACH_MEMBER, "point", NULL, NULL},
    {"polygon", NULL, ATTACH_MEMBER, "polygon", NULL, NULL},
    {"polyline", NULL, ATTACH_MEMBER, "polyline", NULL, NULL},
    {"text", NULL, ATTACH_MEMBER, "text", NULL, "text"},
};

// JSON's names for an image's attributes.
static const char *const image_keys[][2] = {{"source", "image"},
                                            {"width", "imagewidth"},
                                            {"height", "imageheight"},
                                            {"trans", "transparentcolor"}};

typedef struct OpenElement {
    const ElementRule *rule;
    json_t *node; // NULL while it is skipped
} OpenElement;

typedef struct XmlReader {
    Map *map;
    const char *path;
    XML_Parser parser;
    json_t *root;
    ElementRule root_rule;
    OpenElement open[MAX_ELEMENT_DEPTH];
    int depth;
    GString *text;
} XmlReader;

static FileLocation current_location(const XmlReader *reader) {
    return (FileLocation){reader->path, (int)XML_GetCurrentLineNumber(reader->parser)};
}

static const ElementRule *find_rule(const char *element, const char *parent) {
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        if (g_str_equal(rules[i].element, element) &&
            (!rules[i].parent || g_str_equal(rules[i].parent, parent))) {
            return &rules[i];
        }
    }
    return NULL;
}

static void copy_attributes(json_t *node, const char *element, const char **attributes) {
    bool image = g_str_equal(element, "image");
    for (; *attributes; attributes += 2) {
        const char *key = attributes[0];
        for (size_t i = 0; image && i < G_N_ELEMENTS(image_keys); i++) {
            key = g_str_equal(key, image_keys[i][0]) ? image_keys[i][1] : key;
        }
        json_object_set_new_nocheck(node, key, json_string_nocheck(attributes[1]));
    }
}

static void add_cell(GString *text, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2) {
        gid = g_str_equal(attributes[0], "gid") ? attributes[1] : gid;
    }
    g_string_append_c(g_string_append(text, gid), ',');
}

static json_t *attach(json_t *parent, const ElementRule *rule) {
    if (rule->mode == ATTACH_MERGE) {
        return parent;
    }
    json_t *node = json_object();
    if (rule->mode == ATTACH_MEMBER) {
        json_object_set_new_nocheck(parent, rule->key, node);
        return node;
    }
    if (!json_is_array(json_object_get(parent, rule->key))) {
        json_object_set_new_nocheck(parent, rule->key, json_array());
    }
    json_array_append_new(json_object_get(parent, rule->key), node);
    return node;
}

static OpenElement open_element(XmlReader *reader, const char *element, const char **attributes) {
    if (reader->depth == 0) {
        const char *name = map_printf(reader->map, "%s", element);
        reader->root_rule = (ElementRule){.element = name, .type = name};
        reader->root = json_object();
        return (OpenElement){&reader->root_rule, reader->root};
    }
    const OpenElement *parent = &reader->open[reader->depth - 1];
    const ElementRule *rule = parent->node ? find_rule(element, parent->rule->element) : NULL;
    if (rule && rule->mode == ATTACH_CELL) {
        add_cell(reader->text, attributes);
        return (OpenElement){0};
    }
    g_string_truncate(reader->text, 0);
    return (OpenElement){rule, rule ? attach(parent->node, rule) : NULL};
}

static void on_start(void *context, const char *element, const char **attributes) {
    XmlReader *reader = context;
    if (reader->depth == MAX_ELEMENT_DEPTH) {
        map_fail(reader->map, current_location(reader),
                 "is nested too deeply; the limit is %d groups", MAP_MAX_DEPTH);
        XML_StopParser(reader->parser, false);
        return;
    }
    OpenElement open = open_element(reader, element, attributes);
    reader->open[reader->depth++] = open;
    if (!open.node) {
        return;
    }
    copy_attributes(open.node, element, attributes);
    if (open.rule->mode != ATTACH_MERGE) {
        json_object_set_new_nocheck(open.node, MAP_FILE_LINE_KEY,
                                    json_integer(current_location(reader).line));
    }
    if (open.rule->type) {
        json_object_set_new_nocheck(open.node, "type", json_string_nocheck(open.rule->type));
    }
}

static void on_text(void *context, const char *text, int length) {
    XmlReader *reader = context;
    const OpenElement *open = &reader->open[reader->depth - 1];
    if (open->node && open->rule->text) {
        g_string_append_len(reader->text, text, length);
    }
}

static void on_end(void *context, const char *element G_GNUC_UNUSED) {
    XmlReader *reader = context;
    const OpenElement *open = &reader->open[--reader->depth];
    if (open->node && open->rule->text && !json_object_get(open->node, open->rule->text)) {
        json_object_set_new_nocheck(open->node, open->rule->text,
                                    json_stringn_nocheck(reader->text->str, reader->text->len));
        g_string_truncate(reader->text, 0);
    }
}

// XML entities can expand a small file without limit, and no map editor writes them.
static void on_doctype(void *context, const char *name G_GNUC_UNUSED,
                       const char *system G_GNUC_UNUSED, const char *public G_GNUC_UNUSED,
                       int has_declarations) {
    XmlReader *reader = context;
    if (has_declarations) {
        map_fail(reader->map, current_location(reader),
                 "declares XML entities; save it again from Tiled");
        XML_StopParser(reader->parser, false);
    }
}

json_t *xml_to_json(Map *map, const char *path, const char *bytes, size_t length) {
    g_autoptr(GString) text = g_string_new(NULL);
    XmlReader reader = {.map = map, .path = path, .parser = XML_ParserCreate(NULL), .text = text};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    if (XML_Parse(reader.parser, bytes, (int)length, true) != XML_STATUS_OK) {
        map_fail(map, current_location(&reader), "this XML is broken or cut short: %s",
                 XML_ErrorString(XML_GetErrorCode(reader.parser)));
        g_clear_pointer(&reader.root, json_delete);
    }
    XML_ParserFree(reader.parser);
    return reader.root;
}
