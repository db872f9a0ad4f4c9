// A link is a property by which one entity, such as a switch, names the entities that it powers.
// It holds one name, or several with commas between. Letter case is ignored.
#ifndef FEELKIT_LEVEL_LINKS_H
#define FEELKIT_LEVEL_LINKS_H

#include "level/level.h"

// Its kind's PROPERTY_LINK, or NULL. A kind has at most one.
const EntityProperty *link_property(const Entity *entity);

// The part of level_finish() that fills in each Entity.sources.
void links_resolve(Level *level);

// `source` is an index in Level.entities. The message lasts until the call returns.
typedef void LinkFaultFound(void *context, guint source, const char *message);

// Reports each link that has a name which matches nothing that takes power.
void links_check(const Level *level, LinkFaultFound *found, void *context);

#endif
