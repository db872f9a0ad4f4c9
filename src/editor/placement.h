// The entity that a click or a drag makes, for a kind that is written as a section.
#ifndef FEELKIT_EDITOR_PLACEMENT_H
#define FEELKIT_EDITOR_PLACEMENT_H

#include "editor/document.h"

// A click, where `from` is `to`, gives the kind's usual size. A drag gives the ends of its path, or
// else the cells that it fills. Its box is not up to date; entity_update_box() may fill in settings
// that a file should leave out.
Entity placement_create(EntityType type, GridPoint from, GridPoint to);

#endif
