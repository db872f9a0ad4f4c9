// The points by which an entity is reshaped with the mouse. They follow from its properties.
#ifndef FEELKIT_EDITOR_HANDLES_H
#define FEELKIT_EDITOR_HANDLES_H

#include "editor/item.h"

typedef enum HandleType {
    HANDLE_POINT, // of an entity that has several, such as the ends of a bridge
    HANDLE_WAYPOINT,
    HANDLE_NEW_WAYPOINT, // between two waypoints or after the last
    HANDLE_SIZE,
    HANDLE_LENGTH, // a number that moves an edge of the entity's box
    HANDLE_LINK,
} HandleType;

typedef struct Handle {
    HandleType type;
    const EntityProperty *property;
    Vec at;
    guint waypoint; // its index, or the one that a new waypoint would have
    Vec rate;       // of a size or length: how far the handle moves for each unit of the value
} Handle;

// Returns an array of Handle.
GArray *handles_list(const Entity *entity);

// Changes the entity's settings as dragging the handle that far does. Not for a link.
void handles_drag(Entity *entity, const Handle *handle, Vec by);

#endif
