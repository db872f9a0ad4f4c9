#include "level/entity_defaults.h"

#include "base/text.h"

char *entity_property_default_text(const EntityKind *kind, const EntityProperty *property) {
    const void *value = (const char *)kind->defaults + property->offset;
    const Vec *pair = value;
    switch (property->type) {
    case PROPERTY_NUMBER:
        return g_strdup(text_from_number(*(const double *)value).text);
    case PROPERTY_SIZE:
        return pair->x == 0 && pair->y == 0 ? g_strdup("")
                                            : g_strjoin(" ", text_from_number(pair->x).text,
                                                        text_from_number(pair->y).text, NULL);
    case PROPERTY_FLAG:
        return g_strdup(*(const bool *)value ? "true" : "false");
    case PROPERTY_CHOICE:
        return g_strdup(property->choices[*(const int *)value]);
    default:
        return g_strdup("");
    }
}
