// The reference page of entities.
#include <stdio.h>

#include "base/text.h"
#include "entity_files.h"

bool property_follows_box(EntityType type, const EntityProperty *property) {
    if (property->type != PROPERTY_NUMBER) {
        return property->type == PROPERTY_POINT ||
               (property->type == PROPERTY_SIZE && g_str_equal(property->key, "size"));
    }
    Entity small = entity_create(type), large = entity_create(type);
    entity_fit_box(&small, (Box){{0, 0}, {3, 3}});
    entity_fit_box(&large, (Box){{1, 1}, {7, 7}});
    bool differs = *(double *)entity_property(&small, property) !=
                   *(double *)entity_property(&large, property);
    entity_clear(&small);
    entity_clear(&large);
    return differs;
}

static char *describe_range(const EntityProperty *property) {
    switch (property->type) {
    case PROPERTY_NUMBER:
    case PROPERTY_SIZE:
        return g_strdup_printf("%s to %s", text_from_number(property->min).text,
                               text_from_number(property->max).text);
    case PROPERTY_CHOICE:
        return g_strjoinv(", ", (char **)property->choices);
    case PROPERTY_FLAG:
        return g_strdup("true, false");
    case PROPERTY_POINT:
        return g_strdup("a point");
    case PROPERTY_PATH:
        return g_strdup("a path");
    case PROPERTY_LINK:
        return g_strdup("a link");
    default:
        return g_strdup("text");
    }
}

static void print_properties(EntityType type) {
    const EntityKind *kind = entity_kinds[type];
    puts("\n| property | default | range | meaning |\n|---|---|---|---|");
    for (const EntityProperty *property = kind->properties; property->key; property++) {
        g_autofree char *value = entity_property_default_text(kind, property);
        g_autofree char *range = describe_range(property);
        printf("| `%s`%s | %s | %s | %s |\n", property->key,
               property_follows_box(type, property) ? " †" : "",
               property->required ? "required" : value, range, property->help);
    }
}

static void print_glyphs(EntityType type) {
    for (Cell cell = CELL_SOLID; cell < CELL_KINDS; cell++) {
        char glyph = cell_kinds[cell].glyph;
        if (glyph && cell_entity_type(cell) == (int)type) {
            printf(" `%s%c`", glyph == '|' ? "\\" : "", glyph);
        }
    }
}

static void print_index_row(EntityType type) {
    const EntityKind *kind = entity_kinds[type];
    printf(kind->properties ? "| [%s](#%s) |" : "| %s |", kind->name, kind->name);
    print_glyphs(type);
    g_auto(GStrv) aliases = g_strsplit(role_aliases(role_of_entity(type)), " ", 0);
    g_autofree char *list = g_strjoinv(", ", aliases);
    printf(" | %s | %s | ", kind->bounds ? "yes" : "", kind->help);
    printf(kind->map_class ? "only `%s` |\n" : "%s |\n", kind->map_class ? kind->map_class : list);
}

void print_entity_reference(void) {
    puts("# Entities\n\n"
         "Everything that a level can hold besides its ground. `make docs` writes this page from\n"
         "`src/level/entities.def` and the files in `src/sim/entities/`.\n\n"
         "A [text level](levels.md#in-text) places one by its glyph, or by a section `[KIND NAME]` "
         "that holds its\n"
         "properties. A [map](maps.md) places one by its kind's name or any of its other names. In "
         "a map, the\n"
         "object's position and size set the properties that are marked †. Lengths are in tiles, "
         "and times in seconds.\n\n"
         "| kind | glyph | section | what it does | other names in maps |\n|---|---|---|---|---|");
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        print_index_row(type);
    }
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (entity_kinds[type]->properties) {
            printf("\n## %s\n", entity_kinds[type]->name);
            print_properties(type);
        }
    }
}
