#include "editor/placement.h"

#include "editor/properties.h"

// In tiles: the length of a path or a span that is placed with a click.
enum { USUAL_SPAN = 4 };

static Box updated_box(const Entity *entity) {
    g_auto(Entity) copy = entity_copy(entity);
    entity_update_box(&copy);
    return copy.box;
}

// Stands it in the middle of the cell. A platform's top is level with the cell's instead, as
// painted ground would be.
static void move_to_cell(Entity *entity, GridPoint cell) {
    g_auto(Entity) whole = entity_copy(entity);
    entity_update_box(&whole);
    Vec size = box_size(whole.box);
    bool hangs = size.y < 1 && entity_is_platform(&whole);
    // A width of whole tiles stays on the grid.
    double left = size.x == round(size.x) ? -floor((size.x - 1) / 2) : (1 - size.x) / 2;
    Vec corner = {cell.x + left, cell.y + (hangs ? 1 - size.y : 0)};
    entity_move(entity, vec_sub(corner, whole.box.min));
}

static void lay_path(Entity *entity, const EntityProperty *property, GridPoint from, Vec span) {
    GArray *path = g_array_set_size(g_array_new(false, true, sizeof(Vec)), 1);
    *(GArray **)entity_property(entity, property) = path;
    move_to_cell(entity, from);
    Vec end = vec_add(g_array_index(path, Vec, 0), span);
    g_array_append_val(path, end);
}

Entity placement_create(EntityType type, GridPoint from, GridPoint to) {
    Entity entity = entity_create(type);
    const EntityKind *kind = entity_kinds[type];
    const EntityProperty *path = properties_find(&entity, PROPERTY_PATH, 0);
    const EntityProperty *end = properties_find(&entity, PROPERTY_POINT, 1);
    bool clicked = from.x == to.x && from.y == to.y;
    Vec span = clicked ? vec(USUAL_SPAN, 0) : vec(to.x - from.x, to.y - from.y);
    if (path && (path->required || !properties_find(&entity, PROPERTY_POINT, 0))) {
        lay_path(&entity, path, from, span);
    } else if (end && kind->fit_box) {
        entity_fit_box(&entity,
                       grid_box(from, clicked ? (GridPoint){from.x + USUAL_SPAN - 1, from.y} : to));
    } else if (end) {
        *(Vec *)entity_property(&entity, end) = span;
        entity_move(&entity, box_centre(grid_box(from, from)));
    } else if (kind->fit_box && (!clicked || vec_length(box_size(updated_box(&entity))) == 0)) {
        entity_fit_box(&entity, grid_box(from, to));
    } else {
        move_to_cell(&entity, to);
    }
    return entity;
}
