#include "level/tiled/xml.h"

#include <expat.h>
#include <string.h>

#include "level/map/source.h"

enum { MOST_ELEMENT_DEPTH = 2 * MAP_MOST_DEPTH };

// How an element joins its parent.
typedef enum Joint {
    JOINT_ITEM,   // at the end of the array `key`
    JOINT_MEMBER, // as `key`
    JOINT_MERGE,  // it lends the parent its attributes and children
    JOINT_CELL,   // its gid is one more cell of the parent's text
} Joint;

typedef struct Rule {
    const char *element;
    const char *parent; // or NULL for any
    Joint joint;
    const char *key;
    const char *type; // for "type", or NULL
    const char *text; // the member that takes its text, or NULL
} Rule;

// The first that fits is used. Any other element is skipped, with all that it holds.
static const Rule rules[] = {
    {"tile", "data", JOINT_CELL, NULL, NULL, NULL},
    {"tile", "chunk", JOINT_CELL, NULL, NULL, NULL},
    {"tile", "tileset", JOINT_ITEM, "tiles", NULL, NULL},
    {"object", "template", JOINT_MEMBER, "object", NULL, NULL},
    {"object", NULL, JOINT_ITEM, "objects", NULL, NULL},
    {"properties", NULL, JOINT_MERGE, NULL, NULL, NULL},
    {"property", NULL, JOINT_ITEM, "properties", NULL, "value"},
    {"tileset", "template", JOINT_MEMBER, "tileset", NULL, NULL},
    {"tileset", NULL, JOINT_ITEM, "tilesets", NULL, NULL},
    {"tileoffset", NULL, JOINT_MEMBER, "tileoffset", NULL, NULL},
    {"image", NULL, JOINT_MERGE, NULL, NULL, NULL},
    {"animation", NULL, JOINT_MERGE, NULL, NULL, NULL},
    {"frame", NULL, JOINT_ITEM, "animation", NULL, NULL},
    {"objectgroup", "tile", JOINT_MEMBER, "objectgroup", NULL, NULL},
    {"objectgroup", NULL, JOINT_ITEM, "layers", "objectgroup", NULL},
    {"layer", NULL, JOINT_ITEM, "layers", "tilelayer", NULL},
    {"imagelayer", NULL, JOINT_ITEM, "layers", "imagelayer", NULL},
    {"group", NULL, JOINT_ITEM, "layers", "group", NULL},
    {"data", "layer", JOINT_MERGE, NULL, NULL, "data"},
    {"chunk", NULL, JOINT_ITEM, "chunks", NULL, "data"},
    {"ellipse", NULL, JOINT_MEMBER, "ellipse", NULL, NULL},
    {"capsule", NULL, JOINT_MEMBER, "capsule", NULL, NULL},
    {"point", NULL, JOINT_MEMBER, "point", NULL, NULL},
    {"polygon", NULL, JOINT_MEMBER, "polygon", NULL, NULL},
    {"polyline", NULL, JOINT_MEMBER, "polyline", NULL, NULL},
    {"text", NULL, JOINT_MEMBER, "text", NULL, "text"},
};

// JSON's names for an image's attributes.
static const char *const image_keys[][2] = {{"source", "image"},
                                            {"width", "imagewidth"},
                                            {"height", "imageheight"},
                                            {"trans", "transparentcolor"}};

typedef struct Open {
    const Rule *rule;
    json_t *node; // NULL while it is skipped
} Open;

typedef struct Parse {
    Map *map;
    const char *path;
    XML_Parser parser;
    json_t *root;
    Rule root_rule;
    Open open[MOST_ELEMENT_DEPTH];
    int depth;
    GString *text;
} Parse;

static Place here(const Parse *parse) {
    return (Place){parse->path, (int)XML_GetCurrentLineNumber(parse->parser)};
}

static const Rule *find_rule(const char *element, const char *parent) {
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

static json_t *join(json_t *parent, const Rule *rule) {
    if (rule->joint == JOINT_MERGE) {
        return parent;
    }
    json_t *node = json_object();
    if (rule->joint == JOINT_MEMBER) {
        json_object_set_new_nocheck(parent, rule->key, node);
        return node;
    }
    if (!json_is_array(json_object_get(parent, rule->key))) {
        json_object_set_new_nocheck(parent, rule->key, json_array());
    }
    json_array_append_new(json_object_get(parent, rule->key), node);
    return node;
}

static Open open_element(Parse *parse, const char *element, const char **attributes) {
    if (parse->depth == 0) {
        const char *name = map_print(parse->map, "%s", element);
        parse->root_rule = (Rule){.element = name, .type = name};
        parse->root = json_object();
        return (Open){&parse->root_rule, parse->root};
    }
    const Open *parent = &parse->open[parse->depth - 1];
    const Rule *rule = parent->node ? find_rule(element, parent->rule->element) : NULL;
    if (rule && rule->joint == JOINT_CELL) {
        add_cell(parse->text, attributes);
        return (Open){0};
    }
    g_string_truncate(parse->text, 0);
    return (Open){rule, rule ? join(parent->node, rule) : NULL};
}

static void on_start(void *context, const char *element, const char **attributes) {
    Parse *parse = context;
    if (parse->depth == MOST_ELEMENT_DEPTH) {
        map_fail(parse->map, here(parse), "is nested too deeply; the limit is %d groups",
                 MAP_MOST_DEPTH);
        XML_StopParser(parse->parser, false);
        return;
    }
    Open open = open_element(parse, element, attributes);
    parse->open[parse->depth++] = open;
    if (!open.node) {
        return;
    }
    copy_attributes(open.node, element, attributes);
    if (open.rule->joint != JOINT_MERGE) {
        json_object_set_new_nocheck(open.node, SOURCE_LINE, json_integer(here(parse).line));
    }
    if (open.rule->type) {
        json_object_set_new_nocheck(open.node, "type", json_string_nocheck(open.rule->type));
    }
}

static void on_text(void *context, const char *text, int length) {
    Parse *parse = context;
    const Open *open = &parse->open[parse->depth - 1];
    if (open->node && open->rule->text) {
        g_string_append_len(parse->text, text, length);
    }
}

static void on_end(void *context, const char *element G_GNUC_UNUSED) {
    Parse *parse = context;
    const Open *open = &parse->open[--parse->depth];
    if (open->node && open->rule->text && !json_object_get(open->node, open->rule->text)) {
        json_object_set_new_nocheck(open->node, open->rule->text,
                                    json_stringn_nocheck(parse->text->str, parse->text->len));
        g_string_truncate(parse->text, 0);
    }
}

// Entities can make a small file expand without end, and no editor writes them.
static void on_doctype(void *context, const char *name G_GNUC_UNUSED,
                       const char *system G_GNUC_UNUSED, const char *public G_GNUC_UNUSED,
                       int has_declarations) {
    Parse *parse = context;
    if (has_declarations) {
        map_fail(parse->map, here(parse), "declares XML entities; save it again from Tiled");
        XML_StopParser(parse->parser, false);
    }
}

json_t *xml_parse(Map *map, const char *path, const char *bytes, size_t length) {
    g_autoptr(GString) text = g_string_new(NULL);
    Parse parse = {.map = map, .path = path, .parser = XML_ParserCreate(NULL), .text = text};
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, on_start, on_end);
    XML_SetCharacterDataHandler(parse.parser, on_text);
    XML_SetStartDoctypeDeclHandler(parse.parser, on_doctype);
    if (XML_Parse(parse.parser, bytes, (int)length, true) != XML_STATUS_OK) {
        map_fail(map, here(&parse), "this XML is broken or cut short: %s",
                 XML_ErrorString(XML_GetErrorCode(parse.parser)));
        g_clear_pointer(&parse.root, json_delete);
    }
    XML_ParserFree(parse.parser);
    return parse.root;
}
