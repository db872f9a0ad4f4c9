// The default values of entities' properties, as text.
#ifndef FEELKIT_LEVEL_ENTITY_DEFAULTS_H
#define FEELKIT_LEVEL_ENTITY_DEFAULTS_H

#include "level/entity.h"

// As a file would give it, or "" if it has none. The caller frees it.
char *entity_property_default_text(const EntityKind *kind, const EntityProperty *property);

#endif
