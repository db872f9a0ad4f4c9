#include "editor/handles.h"

// In tiles: how far outside the entity the handles for a link and for a longer path are.
static const double LINK_GAP = 0.6, PATH_GAP = 0.7;

// How fast each edge of the entity's box moves as the number at `offset` in its settings grows.
static Box edge_rates(const Entity *entity, size_t offset) {
    const double step = 1.0 / 1024;
    g_auto(Entity) grown = entity_copy(entity);
    *(double *)(void *)((char *)grown.settings + offset) += step;
    entity_update_box(&grown);
    return (Box){vec_scale(vec_sub(grown.box.min, entity->box.min), 1 / step),
                 vec_scale(vec_sub(grown.box.max, entity->box.max), 1 / step)};
}

static void add_length(GArray *handles, const Entity *entity, const EntityProperty *property,
                       Box body) {
    Box rates = edge_rates(entity, property->offset);
    Vec centre = box_centre(body);
    const struct {
        Vec at, rate;
    } edges[] = {{{body.max.x, centre.y}, {rates.max.x, 0}},
                 {{centre.x, body.min.y}, {0, rates.min.y}},
                 {{centre.x, body.max.y}, {0, rates.max.y}},
                 {{body.min.x, centre.y}, {rates.min.x, 0}}};
    const double noise = 1e-3;
    Handle handle = {.type = HANDLE_LENGTH, .property = property};
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++) {
        if (vec_length(edges[i].rate) > vec_length(handle.rate) + noise) {
            handle.at = edges[i].at;
            handle.rate = edges[i].rate;
        }
    }
    if (vec_length(handle.rate) > 0) {
        g_array_append_val(handles, handle);
    }
}

// It is at the corner that moves.
static void add_size(GArray *handles, const Entity *entity, const EntityProperty *property,
                     Box body) {
    Box across = edge_rates(entity, property->offset + offsetof(Vec, x));
    Box up = edge_rates(entity, property->offset + offsetof(Vec, y));
    bool right = across.max.x != 0, top = up.max.y != 0;
    Handle handle = {.type = HANDLE_SIZE,
                     .property = property,
                     .at = {right ? body.max.x : body.min.x, top ? body.max.y : body.min.y},
                     .rate = {right ? across.max.x : across.min.x, top ? up.max.y : up.min.y}};
    if (handle.rate.x != 0 && handle.rate.y != 0) {
        g_array_append_val(handles, handle);
    }
}

static void add_waypoints(GArray *handles, const Entity *entity, const EntityProperty *property) {
    guint count = properties_path(entity)->len;
    Vec heading = {1, 0};
    for (guint i = 0; i < count; i++) {
        Box box = item_waypoint_box(entity, i);
        Handle waypoint = {HANDLE_WAYPOINT, property, box_centre(box), i, {0, 0}};
        Handle added = {HANDLE_NEW_WAYPOINT, property, waypoint.at, i + 1, {0, 0}};
        if (i + 1 < count) {
            Vec leg = vec_sub(box_centre(item_waypoint_box(entity, i + 1)), waypoint.at);
            heading = vec_length(leg) > 0 ? vec_scale(leg, 1 / vec_length(leg)) : heading;
            added.at = vec_add(added.at, vec_scale(leg, 0.5));
        } else {
            Vec reach = vec_scale(box_size(box_grow(box, PATH_GAP)), 0.5);
            added.at = vec_add(added.at, vec(heading.x * reach.x, heading.y * reach.y));
        }
        g_array_append_val(handles, waypoint);
        g_array_append_val(handles, added);
    }
}

GArray *handles_list(const Entity *entity) {
    GArray *handles = g_array_new(false, false, sizeof(Handle));
    const GArray *path = properties_path(entity);
    Box body = path ? item_waypoint_box(entity, 0) : entity->box;
    Vec link = {box_centre(body).x, body.max.y + LINK_GAP};
    ENTITY_FOR_EACH_PROPERTY(entity) {
        if (property->type == PROPERTY_POINT && properties_find(entity, PROPERTY_POINT, 1)) {
            Handle handle = {.type = HANDLE_POINT,
                             .property = property,
                             .at = *(Vec *)entity_property(entity, property)};
            g_array_append_val(handles, handle);
        } else if (property->type == PROPERTY_PATH && path) {
            add_waypoints(handles, entity, property);
        } else if (property->type == PROPERTY_SIZE) {
            add_size(handles, entity, property, body);
        } else if (property->type == PROPERTY_NUMBER) {
            add_length(handles, entity, property, body);
        } else if (property->type == PROPERTY_LINK) {
            Handle handle = {.type = HANDLE_LINK, .property = property, .at = link};
            g_array_append_val(handles, handle);
        }
    }
    return handles;
}

static double grown_value(const EntityProperty *property, double value, double change) {
    return change == 0 ? value
                       : CLAMP(round((value + change) * 1000) / 1000, property->min, property->max);
}

// A new waypoint starts at its handle, to the nearest half tile from the waypoint before it.
static Vec new_waypoint(const Entity *entity, const Handle *handle) {
    guint before = handle->waypoint - 1;
    Vec offset = vec_sub(handle->at, box_centre(item_waypoint_box(entity, before)));
    return vec_add(g_array_index(properties_path(entity), Vec, before),
                   vec(round(offset.x * 2) / 2, round(offset.y * 2) / 2));
}

void handles_drag(Entity *entity, const Handle *handle, Vec by) {
    const EntityProperty *property = handle->property;
    void *value = entity_property(entity, property);
    Vec rate = handle->rate;
    switch (handle->type) {
    case HANDLE_POINT:
        *(Vec *)value = vec_add(*(Vec *)value, by);
        break;
    case HANDLE_WAYPOINT: {
        Vec *waypoint = &g_array_index(properties_path(entity), Vec, handle->waypoint);
        *waypoint = vec_add(*waypoint, by);
        break;
    }
    case HANDLE_NEW_WAYPOINT: {
        Vec waypoint = vec_add(new_waypoint(entity, handle), by);
        g_array_insert_val(properties_path(entity), handle->waypoint, waypoint);
        break;
    }
    case HANDLE_SIZE:
        *(Vec *)value = vec(grown_value(property, ((Vec *)value)->x, by.x / rate.x),
                            grown_value(property, ((Vec *)value)->y, by.y / rate.y));
        break;
    case HANDLE_LENGTH:
        *(double *)value =
            grown_value(property, *(double *)value, vec_dot(by, rate) / vec_dot(rate, rate));
        break;
    case HANDLE_LINK:
        g_assert_not_reached();
    }
}
