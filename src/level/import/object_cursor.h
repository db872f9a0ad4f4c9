// Visits every object of a map, with its layer:
//
//     for (ObjectCursor at = {.map = map}; object_cursor_next(&at);)
#ifndef FEELKIT_LEVEL_IMPORT_OBJECT_CURSOR_H
#define FEELKIT_LEVEL_IMPORT_OBJECT_CURSOR_H

#include "level/import/map.h"

typedef struct ObjectCursor {
    const Map *map;
    guint layer_index, next;
    MapLayer *layer;
    MapObject *object;
} ObjectCursor;

static inline bool object_cursor_next(ObjectCursor *at) {
    for (; at->layer_index < at->map->layers->len; at->layer_index++, at->next = 0) {
        at->layer = map_layer(at->map, at->layer_index);
        if (at->next < at->layer->objects->len) {
            at->object = map_object(at->layer->objects, at->next++);
            return true;
        }
    }
    return false;
}

// The object's box in the map's pixels. It is not the bounds of a polygon or a polyline.
static inline Box object_cursor_box(ObjectCursor at) {
    return box_move(art_transform_bounds(at.object->transform),
                    art_layer(at.map->art, at.layer_index)->offset);
}

#endif
